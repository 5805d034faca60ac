package nqueens.tasks.speedup;

import static java.util.stream.Collectors.joining;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryManagerMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.speedup.SpeedupCurve.Doubt;
import nqueens.tasks.speedup.SpeedupCurve.Timings;
import nqueens.tasks.speedup.Sweep.Workload;
import org.apache.commons.csv.CSVFormat;

/**
 * A sweep's results as CSV, and as {@code report.md} with its charts. The tables in Markdown also
 * read well in a terminal.
 *
 * @param stages the names that the plans give to {@link nqueens.tasks.TaskOutput#endStage}
 */
public record SweepReport(List<SpeedupCurve> curves, List<String> stages) {
  private static final String EXACT = "%.6f";
  private static final String REPORT = "report.md";
  private static final Map<String, Function<SweepCharts, String>> CHARTS =
      Map.of(
          "speedup.svg", SweepCharts::speedup,
          "efficiency.svg", SweepCharts::efficiency,
          "time.svg", SweepCharts::timeBySize,
          "time-by-threads.svg", SweepCharts::timeByThreads,
          "task-sizes.svg", SweepCharts::taskSizes,
          "scaling.svg", SweepCharts::scaling);

  /** The names of all the files that any sweep's report may have. */
  public static List<String> fileNames() {
    List<String> names = new ArrayList<>(List.of(REPORT));
    names.addAll(CHARTS.keySet());
    Stream.of(Schedule.values()).map(SweepReport::timelineName).forEach(names::add);
    return names;
  }

  private static String timelineName(Schedule schedule) {
    return "timeline-" + schedule.name().toLowerCase(Locale.ROOT) + ".svg";
  }

  /**
   * The text of each file, by name.
   *
   * @param subject a paragraph that says what was timed, and how often
   */
  public Map<String, String> files(String program, String subject) {
    SweepCharts charts = new SweepCharts(curves, doubts().isEmpty() ? "" : "UNRELIABLE. ");
    Map<String, String> files = new LinkedHashMap<>();
    CHARTS.forEach((name, chart) -> files.put(name, chart.apply(charts)));
    StringBuilder timelines = new StringBuilder();
    for (SpeedupCurve curve : curves) {
      if (curve.timeline != null) {
        files.put(timelineName(curve.schedule), charts.timeline(curve, curve.timeline));
        timelines.append(
            "\n![" + curve.scheduleName() + "](" + timelineName(curve.schedule) + ")\n");
      }
    }
    files.put(REPORT, text(program, subject) + timelines);
    return files;
  }

  private String text(String program, String subject) {
    return """
        # Speedup sweep

        %s- Program: %s
        %s
        ## What was timed

        %s
        All runs were in one warm JVM, and agreed. [sweep.csv](sweep.csv) has every figure.

        %s
        ## Measured

        ```text
        speedup     S = T(1) / T(p)                   T(p): a method's median seconds on p threads
        efficiency  E = S / p
        Karp-Flatt  e = (1 / S - 1 / p) / (1 - 1 / p) the serial fraction that would explain S
        imbalance     = busiest thread's time / mean
        error         = predicted / S - 1
        ```

        %s
        ![Speedup](speedup.svg)

        ![Efficiency](efficiency.svg)

        ![Time against threads](time-by-threads.svg)

        ![Time against N](time.svg)

        ## The model

        The fastest run on one thread gives the serial time *s*, the time *w* to make a worker, the
        time *c* between two tasks ("µs a task"), and the time *t* of each of the *n* tasks. The
        prediction simulates the schedule on them. The last columns are each stage's share.

        ```text
        work    W  = w + n c + sum of t
        Amdahl  T >= s + W / p                        for any schedule
        Graham  T <= s + W / p + (1 - 1 / p) max t    if no core idles while a task waits
        speedup S  = (s + W) / T
        ```

        %s
        ![Task sizes](task-sizes.svg)

        ## Spread and bounds

        %s
        ## Predicted for larger machines

        These are **predictions, not measurements**. A method scales to the most cores that it
        keeps at least half busy. The model does not know that threads share a device.

        %s
        ![Scaling](scaling.svg)

        ## Timelines

        The last method's fastest run on the most threads, under each schedule.
        """
        .formatted(
            warning(),
            program,
            machine(),
            subject,
            answers(),
            measured(),
            inputs(),
            checks(),
            predicted());
  }

  private static String machine() {
    return """
        - Hardware: %s processors (%s), %s GiB of memory, %s %s
        - JVM: %s %s, with %s MiB of heap, collected by %s
        """
        .formatted(
            Pool.defaultThreads(),
            processor(),
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize()
                >> 30,
            System.getProperty("os.name"),
            System.getProperty("os.version"),
            System.getProperty("java.vm.name"),
            Runtime.version(),
            Runtime.getRuntime().maxMemory() >> 20,
            ManagementFactory.getGarbageCollectorMXBeans().stream()
                .map(MemoryManagerMXBean::getName)
                .collect(joining(" and ")));
  }

  /** Only Linux names the model, and not on every architecture. */
  private static String processor() {
    String architecture = System.getProperty("os.arch");
    try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
      return lines
          .filter(line -> line.startsWith("model name"))
          .findFirst()
          .map(line -> line.substring(line.indexOf(':') + 1).strip() + ", " + architecture)
          .orElse(architecture);
    } catch (IOException e) {
      return architecture;
    }
  }

  /** A row for each configuration that has been run. */
  public String csv() {
    return lines(eachConfiguration(this::csvRow)).stream()
        .map(cells -> CSVFormat.DEFAULT.format(cells.toArray()) + "\n")
        .collect(joining());
  }

  private Row csvRow(SpeedupCurve curve, int threads) {
    Workload<?> workload = curve.workload;
    Timings runs = curve.at(threads);
    Row row =
        new Row()
            .add("n", workload.n())
            .add("threads", threads)
            .add("depth", workload.depth())
            .add("engine", workload.engine())
            .add("schedule", curve.scheduleName())
            .add("median_seconds", EXACT, runs.median())
            .add("min_seconds", EXACT, runs.min())
            .add("max_seconds", EXACT, runs.max())
            .add("speedup", EXACT, curve.speedup(threads))
            .add("efficiency", EXACT, curve.speedup(threads) / threads)
            .add("predicted_speedup", EXACT, curve.predictedSpeedup(threads, curve.cores))
            .add("amdahl_speedup", EXACT, curve.model().amdahl(Math.min(threads, curve.cores)))
            .add("graham_speedup", EXACT, curve.model().graham(Math.min(threads, curve.cores)));
    stages.forEach(stage -> row.add(stage + "_seconds", EXACT, secondsIn(stage, runs)));
    return row.add("symmetry", workload.symmetry())
        .add("runs", runs.runs().size())
        .add("tasks", curve.model().tasks())
        .add("cores", curve.cores)
        .add("spread", EXACT, runs.spread())
        .add("cpu_share", EXACT, runs.cpuShare())
        .add("doubts", labels(curve.doubts(threads)))
        .add("karp_flatt", EXACT, curve.karpFlatt(threads))
        .add("imbalance", EXACT, runs.middle().imbalance());
  }

  private static double secondsIn(String stage, Timings runs) {
    return runs.middle().stages().getOrDefault(stage, Double.NaN);
  }

  private static String labels(Set<Doubt> doubts) {
    return doubts.stream().map(Doubt::label).collect(joining(" "));
  }

  /** Every doubt about any configuration. */
  private Set<Doubt> doubts() {
    Set<Doubt> all = EnumSet.noneOf(Doubt.class);
    for (SpeedupCurve curve : curves) {
      curve.timings.keySet().forEach(threads -> all.addAll(curve.doubts(threads)));
    }
    return all;
  }

  /** The paragraph that must come before any figure, which is empty if there is no doubt. */
  private String warning() {
    if (doubts().isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder("**These figures are unreliable.** In some rows:\n\n");
    doubts().forEach(doubt -> text.append("- " + doubt.label() + ": " + doubt.meaning + ".\n"));
    return text
        + "\nDraw no conclusions from them. Sweep an idle machine, with runs of 0.1 s or more.\n\n";
  }

  /** What the command prints. */
  public String summary() {
    return warning() + measured();
  }

  /** Prediction beside measurement. */
  private String measured() {
    boolean inDoubt = !doubts().isEmpty();
    return markdown(
        eachConfiguration(
            (curve, threads) -> {
              double speedup = curve.speedup(threads);
              double predicted = curve.predictedSpeedup(threads, curve.cores);
              double error = threads == 1 ? Double.NaN : predicted / speedup - 1;
              Row row =
                  named(curve)
                      .add("threads", threads)
                      .add("seconds", "%.3f", curve.at(threads).median())
                      .add("speedup", "%.2f", speedup)
                      .add("efficiency", "%.0f%%", 100 * speedup / threads)
                      .add("Karp-Flatt", "%.3f", curve.karpFlatt(threads))
                      .add("imbalance", "%.2f", curve.at(threads).middle().imbalance())
                      .add("predicted", "%.2f", predicted)
                      .add("error", "%+.1f%%", 100 * error);
              return inDoubt ? row.add("doubts", labels(curve.doubts(threads))) : row;
            }));
  }

  /** How steady each configuration's runs were, and its speedup between the model's bounds. */
  private String checks() {
    return markdown(
        eachConfiguration(
            (curve, threads) ->
                named(curve)
                    .add("threads", threads)
                    .add("fastest", "%.3f", curve.at(threads).min())
                    .add("slowest", "%.3f", curve.at(threads).max())
                    .add("spread", "%.0f%%", 100 * curve.at(threads).spread())
                    .add("processor", "%.0f%%", 100 * curve.at(threads).cpuShare())
                    .add("Graham", "%.2f", curve.model().graham(Math.min(threads, curve.cores)))
                    .add("speedup", "%.2f", curve.speedup(threads))
                    .add("Amdahl", "%.2f", curve.model().amdahl(Math.min(threads, curve.cores)))));
  }

  /** What the model took from the runs on one thread, and where their time went. */
  private String inputs() {
    return eachCurve(
        curve -> {
          SpeedupModel model = curve.model();
          Row row =
              named(curve)
                  .add("tasks", model.tasks())
                  .add("serial ms", "%.2f", 1e3 * model.serial())
                  .add("work ms", "%.1f", 1e3 * model.work())
                  .add("µs a task", "%.1f", 1e6 * model.perTask())
                  .add("longest ms", "%.1f", 1e3 * model.longestTask());
          for (String stage : stages) {
            row.add(stage, "%.1f%%", 100 * secondsIn(stage, curve.at(1)) / curve.at(1).median());
          }
          return row;
        });
  }

  /** The speedups predicted for larger machines. */
  private String predicted() {
    return eachCurve(
        curve -> {
          Row row = named(curve);
          for (int cores : SpeedupCurve.CORES) {
            row.add(Integer.toString(cores), "%.1f", curve.predictedSpeedup(cores, cores));
          }
          int most = curve.scalesTo();
          return row.add("scales to", most == 0 ? "under " + SpeedupCurve.CORES.get(0) : most);
        });
  }

  /** What the runs of each size found. */
  private String answers() {
    return eachCurve(curve -> new Row().add("N", curve.workload.n()).add("counts", curve.answer));
  }

  /** The cells of one row, by their headings. */
  private record Row(Map<String, String> cells) {
    Row() {
      this(new LinkedHashMap<>());
    }

    Row add(String heading, Object value) {
      cells.put(heading, value.toString());
      return this;
    }

    /** A NaN is a figure that does not apply, and leaves the cell empty. */
    Row add(String heading, String format, double value) {
      return add(heading, Double.isNaN(value) ? "" : String.format(Locale.ROOT, format, value));
    }
  }

  private static Row named(SpeedupCurve curve) {
    return new Row()
        .add("N", curve.workload.n())
        .add("method", curve.workload.method())
        .add("schedule", curve.scheduleName());
  }

  private List<Row> eachConfiguration(BiFunction<SpeedupCurve, Integer, Row> row) {
    List<Row> rows = new ArrayList<>();
    for (SpeedupCurve curve : curves) {
      curve.timings.keySet().forEach(threads -> rows.add(row.apply(curve, threads)));
    }
    return rows;
  }

  private String eachCurve(Function<SpeedupCurve, Row> row) {
    return markdown(curves.stream().map(row).distinct().toList());
  }

  /** The headings, and then the cells of each row. */
  private static List<List<String>> lines(List<Row> rows) {
    List<List<String>> lines = new ArrayList<>(List.of(List.copyOf(rows.get(0).cells().keySet())));
    rows.forEach(row -> lines.add(List.copyOf(row.cells().values())));
    return lines;
  }

  private static String markdown(List<Row> rows) {
    List<List<String>> lines = lines(rows);
    int[] widths = new int[lines.get(0).size()];
    for (List<String> cells : lines) {
      Arrays.setAll(widths, column -> Math.max(widths[column], cells.get(column).length()));
    }
    String format = IntStream.of(widths).mapToObj(width -> "| %" + width + "s ").collect(joining());
    String rule =
        IntStream.of(widths).mapToObj(width -> "|-" + "-".repeat(width) + ":").collect(joining());
    List<String> text = new ArrayList<>();
    lines.forEach(cells -> text.add(format.formatted(cells.toArray())));
    text.add(1, rule);
    return String.join("|\n", text) + "|\n";
  }
}
