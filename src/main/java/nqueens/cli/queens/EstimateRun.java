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
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.TextEncoder;
import nqueens.tasks.Part;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner.ThreadCount;
import nqueens.tasks.Shard;
import nqueens.tasks.speedup.Estimator;
import nqueens.tasks.speedup.Estimator.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * {@code --estimate}: what the same command would take, in place of its counts.
 *
 * @param sampling how long to sample for
 */
record EstimateRun(
    Pool pool, Shard shard, Duration sampling, Summary summary, DoubleConsumer progress) {
  /** The JVM's own memory, and its nursery. */
  private static final long BASE_BYTES = 80 << 20;

  /**
   * The least relative error, as a sample cannot show how the machine's speed varies over a run.
   */
  private static final double LEAST_MARGIN = 0.1;

  /** A sample that got less than this share of its processors had to wait for other programs. */
  private static final double BUSY_BELOW = 0.8;

  /** Estimates a count, or with a selection the listing of those solutions. */
  void of(QueryPlan whole, @Nullable Selection selection, SolutionFormat format)
      throws InterruptedException {
    QueryPlan plan = whole.finelyCut();
    if (selection == null) {
      estimate(plan, plan.counting().parts(), null);
    } else {
      OutputSpec<Integer> lengths = TextEncoder.measuring(plan.query().size(), selection, format);
      estimate(plan, plan.listing(lengths).parts(), Integer::longValue);
    }
  }

  private <P> void estimate(QueryPlan plan, List<Part<P>> parts, @Nullable ToLongFunction<P> bytes)
      throws InterruptedException {
    int threads = pool.threadsFor(parts);
    // A task waits for its device, and for longer the more threads share it. So only the wall clock
    // can time it, and only among as many threads as the run would have.
    boolean onDevices = plan.query().devices().isPresent();
    int atOnce = onDevices ? threads : Math.min(threads, Pool.defaultThreads());
    Pool timed = new Pool(atOnce, pool.schedule()).withoutHoldBack();
    Estimate estimate =
        new Estimator(timed, onDevices, sampling, progress)
            .estimate(parts, bytes == null ? nothing -> 0 : bytes);
    double taskSeconds = estimate.taskSeconds() / shard.count();
    addTime(taskSeconds / atOnce, estimate.margin());
    if (estimate.shareOfWallTime() < BUSY_BELOW) {
      double busy = taskSeconds / atOnce / estimate.shareOfWallTime();
      addSeconds("estimated_busy_seconds", "If as busy as now", busy);
    }
    if (!onDevices) {
      addSeconds("estimated_cpu_seconds", "On one core", taskSeconds);
    }
    double memory = BASE_BYTES + (double) threads * parts.get(0).bytesPerThread();
    double waiting = Math.min(estimate.bytes(), (double) pool.budget() * Pool.PIECE_BYTES);
    addBytes("estimated_memory_bytes", "Memory, at most about", memory + waiting);
    if (bytes != null) {
      addBytes("estimated_output_bytes", "Estimated output", estimate.bytes() / shard.count());
    }
    summary
        .about("samples", estimate.samples(), estimate.samples() + " tasks sampled")
        .engine(plan.engine())
        .threads(new ThreadCount(threads));
  }

  private void addTime(double seconds, double margin) {
    double factor = 1 + Math.hypot(LEAST_MARGIN, margin);
    List<BigDecimal> interval = List.of(round(seconds / factor), round(seconds * factor));
    String between = time(seconds / factor) + " to " + time(seconds * factor);
    addSeconds("estimated_seconds", "Estimated time", seconds);
    summary.result(
        "estimated_seconds_interval", interval, Summary.line("Likely interval", between));
  }

  private void addSeconds(String key, String label, double seconds) {
    summary.result(key, round(seconds), Summary.line(label, time(seconds)));
  }

  private void addBytes(String key, String label, double bytes) {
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
