package nqueens.tasks.speedup;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import nqueens.io.SvgWriter;
import nqueens.tasks.speedup.LineChart.Point;
import nqueens.tasks.speedup.LineChart.Series;
import nqueens.tasks.speedup.PlotArea.ChartAxis;
import nqueens.tasks.speedup.PlotArea.ChartAxis.Scale;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;
import nqueens.tasks.speedup.SpeedupCurve.Timings;
import nqueens.tasks.speedup.Sweep.Workload;

/**
 * The complete rounds of a sweep as SVG.
 *
 * @param warning starts each title, as a chart may be shown without its report
 */
record SweepCharts(List<SpeedupCurve> curves, String warning) {
  /** A logarithmic axis has no place for a task that was too quick for the clock. */
  private static final double LEAST_SECONDS = 1e-9;

  private static final int PERCENT = 100;
  private static final String SPREAD = "Points are medians. Bars span the runs.";

  String speedup() {
    return speedups("Speedup", "Speedup", threads -> 1);
  }

  String efficiency() {
    return speedups(
        "Efficiency: speedup for each thread", "Percent", threads -> PERCENT / (double) threads);
  }

  /** Draws the measured, predicted and ideal speedups, each times a factor for its threads. */
  private String speedups(String title, String unit, IntToDoubleFunction factor) {
    int cores = curves.get(0).cores;
    List<Series> lines = new ArrayList<>();
    for (SpeedupCurve curve : curves) {
      IntToDoubleFunction predicted =
          p -> factor.applyAsDouble(p) * curve.predictedSpeedup(p, cores);
      List<Point> measured = atEachThreadCount(p -> speedup(curve, p, factor.applyAsDouble(p)));
      lines.add(new Series(curve.name(), measured, line(threads(), predicted)));
    }
    // The ideal bends at the number of cores, so it needs a point there.
    TreeSet<Integer> corners = new TreeSet<>(threads());
    corners.add(Math.min(cores, corners.last()));
    Series ideal =
        new Series(
            "Ideal, on " + cores + (cores == 1 ? " core" : " cores"),
            line(corners, p -> factor.applyAsDouble(p) * Math.min(p, cores)));
    return chart(title, SPREAD + " Dashed lines are predicted.", lines, ideal)
        .svg("Threads", Scale.WHOLE_NUMBERS, unit, Scale.FROM_ZERO);
  }

  /** The speedups of the median, the slowest and the fastest run, times a factor. */
  private static Point speedup(SpeedupCurve curve, int threads, double factor) {
    double base = factor * curve.at(1).median();
    Timings runs = curve.at(threads);
    return new Point(threads, base / runs.median(), base / runs.max(), base / runs.min());
  }

  String timeByThreads() {
    boolean oneSize = curves.stream().map(curve -> curve.workload.n()).distinct().count() == 1;
    List<Series> lines = eachCurve(curve -> atEachThreadCount(p -> seconds(p, curve.at(p))));
    return chart("Time against threads", SPREAD, lines)
        .svg(
            "Threads",
            Scale.WHOLE_NUMBERS,
            "Seconds",
            oneSize ? Scale.FROM_ZERO : Scale.POWERS_OF_TEN);
  }

  String timeBySize() {
    Map<String, Series> lines = new LinkedHashMap<>();
    for (SpeedupCurve curve : curves) {
      for (int p : threads()) {
        String name = acrossSizes(curve.workload) + ", " + curve.scheduleName() + ", p = " + p;
        Series line = lines.computeIfAbsent(name, none -> new Series(name, new ArrayList<>()));
        line.points().add(seconds(curve.workload.n(), curve.at(p)));
        line.points().sort(Comparator.comparingDouble(Point::x));
      }
    }
    return chart("Time against N", SPREAD, List.copyOf(lines.values()))
        .svg("N", Scale.WHOLE_NUMBERS, "Seconds", Scale.POWERS_OF_TEN);
  }

  private static Point seconds(int x, Timings runs) {
    return new Point(x, runs.median(), runs.min(), runs.max());
  }

  /** Names a method without its depth where that only grows with N, so that it stays one line. */
  private String acrossSizes(Workload<?> workload) {
    boolean depthsDiffer =
        curves.stream()
            .map(curve -> curve.workload)
            .anyMatch(
                other ->
                    other.n() == workload.n()
                        && other.methodAtAnyDepth().equals(workload.methodAtAnyDepth())
                        && !other.depth().equals(workload.depth()));
    return depthsDiffer ? workload.method() : workload.methodAtAnyDepth();
  }

  /** The tasks are the same under every schedule, so only the first is drawn. */
  String taskSizes() {
    List<Integer> percents = IntStream.rangeClosed(0, PERCENT).boxed().toList();
    List<Series> lines = new ArrayList<>();
    for (SpeedupCurve curve : curves) {
      if (curve.schedule == curves.get(0).schedule && curve.model().tasks() > 0) {
        double[] millis =
            curve.model().parts().stream()
                .flatMapToDouble(part -> part.seconds().doubleStream())
                .map(seconds -> 1e3 * Math.max(LEAST_SECONDS, seconds))
                .sorted()
                .toArray();
        IntToDoubleFunction percentile = percent -> millis[(millis.length - 1) * percent / PERCENT];
        lines.add(new Series(curve.workload.name(), line(percents, percentile)));
      }
    }
    return chart("Task sizes", "The times of the tasks on one thread, from the shortest.", lines)
        .svg("Percentile", Scale.FROM_ZERO, "Milliseconds", Scale.POWERS_OF_TEN);
  }

  String scaling() {
    List<Series> lines =
        eachCurve(curve -> line(SpeedupCurve.CORES, p -> curve.predictedSpeedup(p, p)));
    Series ideal = new Series("Ideal", line(SpeedupCurve.CORES, cores -> cores));
    return chart("Speedup on larger machines", "Predicted, not measured.", lines, ideal)
        .svg("Cores", Scale.POWERS_OF_TWO, "Speedup", Scale.POWERS_OF_TWO);
  }

  private LineChart chart(String title, String note, List<Series> lines, Series... guides) {
    return new LineChart(warning + title, note, lines, List.of(guides));
  }

  private List<Series> eachCurve(Function<SpeedupCurve, List<Point>> points) {
    return curves.stream().map(curve -> new Series(curve.name(), points.apply(curve))).toList();
  }

  String timeline(SpeedupCurve curve, RunTrace run) {
    return new TimelineChart(run, curve.timings.lastKey())
        .svg(warning + "Tasks by thread: " + curve.name());
  }

  private Collection<Integer> threads() {
    return curves.get(0).timings.keySet();
  }

  private List<Point> atEachThreadCount(IntFunction<Point> point) {
    return threads().stream().map(point::apply).toList();
  }

  private static List<Point> line(Collection<Integer> xs, IntToDoubleFunction y) {
    return xs.stream().map(x -> new Point(x, y.applyAsDouble(x))).toList();
  }

  /**
   * Draws a run's tasks as bars along a time axis, with a row for each thread, even an idle one.
   */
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
          0,
          title,
          "Each bar is a task, or several very short ones. Grey is time outside any task.");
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
    private void drawBars(
        PlotArea area, List<ThreadTrace> traces, double middle, double thickness) {
      double top = middle - (thickness / 2);
      area.svg()
          .rectangle(0, top, area.x(run.nanos() / NANOS_PER_MILLI), thickness)
          .with("fill", IDLE_COLOUR);
      long thinnest = (long) (THINNEST_BAR * (double) run.nanos());
      int bars = 0;
      for (ThreadTrace trace : traces) {
        for (int task = 0; task < trace.starts.size(); task++) {
          long start = trace.starts.getLong(task);
          while (task + 1 < trace.starts.size()
              && trace.ends.getLong(task + 1) - start < thinnest) {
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
}
