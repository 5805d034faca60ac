package nqueens.tasks.speedup;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import nqueens.tasks.Schedule;
import nqueens.tasks.speedup.LineChart.Point;
import nqueens.tasks.speedup.PlotArea.ChartAxis.Scale;
import nqueens.tasks.speedup.SpeedupCurve.Timings;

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
    LineChart chart = new LineChart(warning + title, SPREAD + " Dashed lines are predicted.");
    int cores = curves.get(0).cores;
    for (SpeedupCurve curve : curves) {
      chart.add(
          curve.name(),
          atEachThreadCount(threads -> speedup(curve, threads, factor.applyAsDouble(threads))),
          line(
              threads(),
              threads -> factor.applyAsDouble(threads) * curve.predictedSpeedup(threads, cores)));
    }
    // The ideal bends at the number of cores, so it needs a point there.
    TreeSet<Integer> corners = new TreeSet<>(threads());
    corners.add(Math.min(cores, corners.last()));
    chart.addGuide(
        "Ideal, on " + cores + (cores == 1 ? " core" : " cores"),
        line(corners, threads -> factor.applyAsDouble(threads) * Math.min(threads, cores)));
    return chart.svg("Threads", Scale.WHOLE_NUMBERS, unit, Scale.FROM_ZERO);
  }

  /** The speedups of the median, the slowest and the fastest run, times a factor. */
  private static Point speedup(SpeedupCurve curve, int threads, double factor) {
    double base = factor * curve.at(1).median();
    Timings runs = curve.at(threads);
    return new Point(threads, base / runs.median(), base / runs.max(), base / runs.min());
  }

  String timeByThreads() {
    LineChart chart = new LineChart(warning + "Time against threads", SPREAD);
    for (SpeedupCurve curve : curves) {
      chart.add(curve.name(), atEachThreadCount(threads -> seconds(threads, curve.at(threads))));
    }
    boolean oneSize = curves.stream().map(curve -> curve.workload.n()).distinct().count() == 1;
    return chart.svg(
        "Threads", Scale.WHOLE_NUMBERS, "Seconds", oneSize ? Scale.FROM_ZERO : Scale.POWERS_OF_TEN);
  }

  String timeBySize() {
    Map<String, List<Point>> lines = new LinkedHashMap<>();
    for (SpeedupCurve curve : curves) {
      for (int threads : threads()) {
        String name =
            acrossSizes(curve.workload) + ", " + curve.scheduleName() + ", p = " + threads;
        lines
            .computeIfAbsent(name, none -> new ArrayList<>())
            .add(seconds(curve.workload.n(), curve.at(threads)));
      }
    }
    LineChart chart = new LineChart(warning + "Time against N", SPREAD);
    lines.forEach(
        (name, points) ->
            chart.add(name, points.stream().sorted(Comparator.comparingDouble(Point::x)).toList()));
    return chart.svg("N", Scale.WHOLE_NUMBERS, "Seconds", Scale.POWERS_OF_TEN);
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
    LineChart chart =
        new LineChart(
            warning + "Task sizes", "The times of the tasks on one thread, from the shortest.");
    Schedule first = curves.get(0).schedule;
    for (SpeedupCurve curve : curves) {
      if (curve.schedule == first && curve.model().tasks() > 0) {
        double[] millis =
            curve.model().parts().stream()
                .flatMapToDouble(part -> part.seconds().doubleStream())
                .map(seconds -> 1e3 * Math.max(LEAST_SECONDS, seconds))
                .sorted()
                .toArray();
        chart.add(
            curve.workload.name(),
            line(
                IntStream.rangeClosed(0, PERCENT).boxed().toList(),
                percent -> millis[((millis.length - 1) * percent) / PERCENT]));
      }
    }
    return chart.svg("Percentile", Scale.FROM_ZERO, "Milliseconds", Scale.POWERS_OF_TEN);
  }

  String scaling() {
    LineChart chart =
        new LineChart(warning + "Speedup on larger machines", "Predicted, not measured.");
    for (SpeedupCurve curve : curves) {
      chart.add(
          curve.name(), line(SpeedupCurve.CORES, cores -> curve.predictedSpeedup(cores, cores)));
    }
    chart.addGuide("Ideal", line(SpeedupCurve.CORES, cores -> cores));
    return chart.svg("Cores", Scale.POWERS_OF_TWO, "Speedup", Scale.POWERS_OF_TWO);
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
}
