package nqueens.tasks.speedup;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryManagerMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;

/** The complete rounds of a sweep as {@code report.md} and its charts. */
public final class SweepReport {
  private static final String REPORT = "report.md";
  private static final Map<String, Function<SweepCharts, String>> CHARTS =
      Map.of(
          "speedup.svg", SweepCharts::speedup,
          "efficiency.svg", SweepCharts::efficiency,
          "time.svg", SweepCharts::timeBySize,
          "time-by-threads.svg", SweepCharts::timeByThreads,
          "task-sizes.svg", SweepCharts::taskSizes,
          "scaling.svg", SweepCharts::scaling);

  private SweepReport() {}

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
  public static Map<String, String> files(SweepTables tables, String program, String subject) {
    SweepCharts charts =
        new SweepCharts(tables.curves(), tables.doubts().isEmpty() ? "" : "UNRELIABLE. ");
    Map<String, String> files = new LinkedHashMap<>();
    CHARTS.forEach((name, chart) -> files.put(name, chart.apply(charts)));
    StringBuilder timelines = new StringBuilder();
    for (SpeedupCurve curve : tables.curves()) {
      if (curve.timeline != null) {
        files.put(timelineName(curve.schedule), charts.timeline(curve, curve.timeline));
        timelines.append(
            "\n![" + curve.scheduleName() + "](" + timelineName(curve.schedule) + ")\n");
      }
    }
    files.put(REPORT, text(tables, program, subject) + timelines);
    return files;
  }

  private static String text(SweepTables tables, String program, String subject) {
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
        speedup     S = T(1) / T(p)                   T(p): the median seconds on p threads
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
        keeps at least half busy.

        %s
        ![Scaling](scaling.svg)

        ## Timelines

        The last method's fastest run on the most threads, under each schedule.
        """
        .formatted(
            tables.warning(),
            program,
            machine(),
            subject,
            tables.answers(),
            tables.measured(),
            tables.inputs(),
            tables.checks(),
            tables.predicted());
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
                .collect(Collectors.joining(" and ")));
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
}
