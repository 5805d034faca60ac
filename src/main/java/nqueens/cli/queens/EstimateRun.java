package nqueens.cli.queens;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToLongFunction;
import nqueens.Selection;
import nqueens.cli.terminal.Summary;
import nqueens.cli.terminal.Units;
import nqueens.queens.QueryPlan;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.TextEncoder;
import nqueens.tasks.Part;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner.ThreadCount;
import nqueens.tasks.Shard;
import nqueens.tasks.speedup.Estimator;
import nqueens.tasks.speedup.Estimator.Estimate;
import org.jspecify.annotations.Nullable;

/** {@code --estimate}: what the same command would take, in place of its counts. */
record EstimateRun(
    QueryPlan plan, @Nullable Selection selection, SolutionFormat format, Pool pool, Shard shard) {
  private static final Duration SAMPLING = Duration.ofSeconds(10);

  /** The JVM's own memory, and its nursery. */
  private static final long BASE_BYTES = 80 << 20;

  /**
   * The least relative error, as a sample cannot show how the machine's speed varies over a run.
   */
  private static final double LEAST_MARGIN = 0.1;

  /** A sample that got less than this share of its processors had to wait for other programs. */
  private static final double BUSY_BELOW = 0.8;

  /** Samples for the given time, or by default for ten seconds. */
  void addTo(Summary summary, @Nullable Duration time, DoubleConsumer progress)
      throws InterruptedException {
    QueryPlan fine = plan.finelyCut();
    Duration sampling = time == null ? SAMPLING : time;
    if (selection == null) {
      estimate(fine.counting().parts(), nothing -> 0, summary, sampling, progress);
    } else {
      estimate(
          fine.listing(TextEncoder.measuring(plan.query().size(), selection, format)).parts(),
          Integer::longValue,
          summary,
          sampling,
          progress);
    }
  }

  private <P> void estimate(
      List<Part<P>> parts,
      ToLongFunction<P> bytes,
      Summary summary,
      Duration time,
      DoubleConsumer progress)
      throws InterruptedException {
    int threads = pool.threadsFor(parts);
    // A task waits for its device, and for longer the more threads share it. So only the wall clock
    // can time it, and only among as many threads as the run would have.
    boolean onDevices = plan.query().devices().isPresent();
    int atOnce = onDevices ? threads : Math.min(threads, Pool.defaultThreads());
    Pool sampling = new Pool(atOnce, pool.schedule()).withoutHoldBack();
    Estimate estimate = new Estimator(sampling, onDevices, time, progress).estimate(parts, bytes);
    double taskSeconds = estimate.taskSeconds() / shard.count();
    addTime(taskSeconds / atOnce, estimate.margin(), summary);
    if (estimate.shareOfWallTime() < BUSY_BELOW) {
      double busy = taskSeconds / atOnce / estimate.shareOfWallTime();
      addSeconds("estimated_busy_seconds", "If as busy as now", busy, summary);
    }
    if (!onDevices) {
      addSeconds("estimated_cpu_seconds", "On one core", taskSeconds, summary);
    }
    double memory = BASE_BYTES + (double) threads * parts.get(0).bytesPerThread();
    double waiting =
        selection == null
            ? 0
            : Math.min(estimate.bytes(), (double) pool.budget() * Pool.PIECE_BYTES);
    addBytes("estimated_memory_bytes", "Memory, at most about", memory + waiting, summary);
    if (selection != null) {
      addBytes(
          "estimated_output_bytes", "Estimated output", estimate.bytes() / shard.count(), summary);
    }
    summary
        .about("samples", estimate.samples(), estimate.samples() + " tasks sampled")
        .engine(plan.engine())
        .threads(new ThreadCount(threads));
  }

  private static void addTime(double seconds, double margin, Summary summary) {
    double factor = 1 + Math.hypot(LEAST_MARGIN, margin);
    List<BigDecimal> interval = List.of(round(seconds / factor), round(seconds * factor));
    String between = time(seconds / factor) + " to " + time(seconds * factor);
    addSeconds("estimated_seconds", "Estimated time", seconds, summary);
    summary.result(
        "estimated_seconds_interval", interval, Summary.line("Likely interval", between));
  }

  private static void addSeconds(String key, String label, double seconds, Summary summary) {
    summary.result(key, round(seconds), Summary.line(label, time(seconds)));
  }

  private static void addBytes(String key, String label, double bytes, Summary summary) {
    summary.result(key, round(bytes).toBigInteger(), Summary.line(label, Units.bytes(bytes)));
  }

  private static String time(double seconds) {
    return seconds < 10 ? round(seconds).toPlainString() + " s" : Units.time(seconds);
  }

  /** Rounds to three digits, and with no exponent where it is large. */
  private static BigDecimal round(double value) {
    BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
    return rounded.setScale(Math.max(0, rounded.scale()));
  }
}
