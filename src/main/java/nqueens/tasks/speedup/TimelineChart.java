package nqueens.tasks.speedup;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nqueens.io.SvgWriter;
import nqueens.tasks.speedup.PlotArea.ChartAxis;
import nqueens.tasks.speedup.PlotArea.ChartAxis.Scale;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;

/** Draws a run's tasks as bars along a time axis, with a row for each thread, even an idle one. */
record TimelineChart(RunTrace run, int threads) {
  private static final int LEAST_ROW_HEIGHT = 16;
  private static final int MOST_ROW_HEIGHT = 48;
  private static final int USUAL_HEIGHT = 300;

  /** The share of a row's height that its bars take. */
  private static final double BAR_SHARE = 0.75;

  /** Tasks shorter than this share of the run are drawn together with their neighbours. */
  private static final double THINNEST_BAR = 1 / 400.0;

  private static final String IDLE_COLOUR = "#e6e6e6";
  private static final double NANOS_PER_MILLI = 1e6;

  String svg(String title) {
    List<List<ThreadTrace>> rows = new ArrayList<>(run.byThread());
    rows.addAll(Collections.nCopies(Math.max(0, threads - rows.size()), List.of()));
    int rowHeight =
        Math.max(LEAST_ROW_HEIGHT, Math.min(MOST_ROW_HEIGHT, USUAL_HEIGHT / rows.size()));
    int height = rows.size() * rowHeight;
    int rightMargin = PlotArea.widthOf(rows.stream().map(this::workDone)) + (2 * PlotArea.GAP);
    SvgWriter svg = PlotArea.picture(title, 1, height, rightMargin);
    ChartAxis time =
        ChartAxis.covering("Milliseconds", Scale.FROM_ZERO, 0, run.nanos() / NANOS_PER_MILLI);
    PlotArea area = new PlotArea(svg, time, height);
    area.open(
        0, title, "Each bar is a task, or several very short ones. Grey is time outside any task.");
    for (int i = 0; i < rows.size(); i++) {
      double middle = (i + 0.5) * rowHeight;
      area.labelAtLeft(middle, "Thread " + (i + 1));
      drawBars(area, rows.get(i), middle, BAR_SHARE * rowHeight);
      svg.text(PlotArea.WIDTH + PlotArea.GAP, middle + PlotArea.TO_BASELINE)
          .close(workDone(rows.get(i)));
    }
    svg.close();
    return svg.finish();
  }

  /** The bars take two colours in turn. */
  private void drawBars(PlotArea area, List<ThreadTrace> traces, double middle, double thickness) {
    double top = middle - (thickness / 2);
    area.svg()
        .rectangle(0, top, area.x(run.nanos() / NANOS_PER_MILLI), thickness)
        .with("fill", IDLE_COLOUR);
    long thinnest = (long) (THINNEST_BAR * (double) run.nanos());
    int bars = 0;
    for (ThreadTrace trace : traces) {
      for (int task = 0; task < trace.starts.size(); task++) {
        long start = trace.starts.getLong(task);
        while (task + 1 < trace.starts.size() && trace.ends.getLong(task + 1) - start < thinnest) {
          task++;
        }
        double left = area.x(start / NANOS_PER_MILLI);
        double right = area.x(trace.ends.getLong(task) / NANOS_PER_MILLI);
        area.svg()
            .rectangle(left, top, right - left, thickness)
            .with("fill", PlotArea.COLOURS.get(bars++ % 2));
      }
    }
  }

  private String workDone(List<ThreadTrace> traces) {
    long tasks = traces.stream().mapToLong(trace -> trace.starts.size()).sum();
    long busyPercent =
        Math.round(100.0 * (double) RunTrace.busyNanos(traces) / (double) run.nanos());
    return tasks + (tasks == 1 ? " task, " : " tasks, ") + busyPercent + "% busy";
  }
}
