package nqueens.tasks.speedup;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import nqueens.tasks.Part;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Pool;
import nqueens.tasks.Stratum;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a plan by timing a random sample of its tasks. A task that has begun always finishes,
 * or the long ones would be missed.
 *
 * @param pool has the threads that sample at once
 * @param onDevice whether the tasks wait for a device, so that only the wall clock can time them
 * @param time how long to draw tasks for, at most
 */
public record Estimator(Pool pool, boolean onDevice, Duration time, DoubleConsumer progress) {
  private static final long WARM_UP_NANOS = 1_500_000_000;
  private static final double STANDARD_ERRORS = 2;

  /** In a shorter sample, the JVM's own compiler would pass for another program. */
  private static final double LEAST_SECONDS_TO_SEE_LOAD = 4;

  public <P> Estimate estimate(List<Part<P>> parts, ToLongFunction<P> bytes)
      throws InterruptedException {
    long start = System.nanoTime();
    double totalWork = parts.stream().mapToDouble(Part::work).sum() + Double.MIN_NORMAL;
    double work = 0;
    List<StratumSample> samples = new ArrayList<>();
    double clockSeconds = 0;
    double wallSeconds = 0;
    for (Part<P> part : parts) {
      work += part.work();
      long end = start + (long) (time.toNanos() * work / totalWork);
      TaskSampler sampler = new TaskSampler(part.strata(), start + WARM_UP_NANOS, end);
      Supplier<Worker<Void>> workers = () -> timing(part.newWorker(), sampler, bytes, start);
      pool.sum(new EvenTasks<>(pool.threads(), part.bytesPerThread(), workers), share -> {});
      samples.addAll(sampler.samples());
      clockSeconds += sampler.clockSeconds;
      wallSeconds += sampler.wallSeconds;
    }
    double seconds = samples.stream().mapToDouble(StratumSample::seconds).sum();
    double error = Math.sqrt(samples.stream().mapToDouble(StratumSample::variance).sum());
    return new Estimate(
        seconds,
        seconds == 0 ? 0 : STANDARD_ERRORS * error / seconds,
        (clockSeconds == 0 || wallSeconds < LEAST_SECONDS_TO_SEE_LOAD)
            ? 1
            : Math.min(1, clockSeconds / wallSeconds),
        samples.stream().mapToDouble(StratumSample::bytes).sum(),
        samples.stream().mapToLong(StratumSample::tasks).sum());
  }

  /** A thread's one task times what the sampler picks, until there are no more. */
  private <P> Worker<Void> timing(
      Worker<P> worker, TaskSampler sampler, ToLongFunction<P> bytes, long startNanos) {
    LongSupplier clock = onDevice ? System::nanoTime : RunTrace::processorNanos;
    return (thread, output) -> {
      for (TaskSampler.Pick pick = sampler.next(); pick != null; pick = sampler.next()) {
        output.checkCancelled();
        ByteCounter<P> counter = new ByteCounter<>(bytes, output);
        long start = System.nanoTime();
        long before = clock.getAsLong();
        pick.draw().ifPresent(draw -> worker.run(draw.task(), counter));
        long nanos = clock.getAsLong() - before;
        long end = System.nanoTime();
        sampler.record(pick, start, end, nanos, counter.total);
        progress.accept(Math.min(1, (end - startNanos) / (double) time.toNanos()));
      }
    };
  }

  /** Adds up the size of a task's pieces, and drops them and its sums. */
  private static final class ByteCounter<P> implements TaskOutput<P> {
    private final ToLongFunction<P> bytes;
    private final TaskOutput<?> run;
    private long total;

    ByteCounter(ToLongFunction<P> bytes, TaskOutput<?> run) {
      this.bytes = bytes;
      this.run = run;
    }

    @Override
    public void emit(P piece) {
      total += bytes.applyAsLong(piece);
    }

    @Override
    public void add(String sum, BigInteger amount) {}

    @Override
    public void checkCancelled() {
      run.checkCancelled();
    }
  }

  /**
   * What a whole plan should take, from a sample of its tasks.
   *
   * @param taskSeconds the time of all the tasks by the clock, one after another
   * @param margin the sample's error at about 95% confidence, as a share of that time
   * @param shareOfWallTime what the clock counted of the time that the sampled tasks lasted
   * @param bytes the size of all the pieces
   * @param samples the number of tasks timed
   */
  public record Estimate(
      double taskSeconds, double margin, double shareOfWallTime, double bytes, long samples) {}

  /**
   * Chooses which tasks of a part to time, for any number of threads. Each stratum gets time in
   * proportion to its share of the cost so far. Its places start at random and step by the golden
   * ratio, which covers it more evenly than chance would.
   */
  static final class TaskSampler {
    private static final long GOLDEN_STEP = 0x4f1b_bcdc_bfa5_3e0bL;

    /**
     * Every stratum gets some time, as one may look cheap only because its few costly tasks have
     * not come up yet.
     */
    private static final double LEAST_SHARE = 0.1;

    /** Fewer draws say nothing about the error. */
    private static final int MIN_DRAWS = 30;

    /** A small stratum is known once its tasks have been drawn this many times each. */
    private static final int PASSES = 2;

    private final List<Source> sources = new ArrayList<>();
    private final long warmNanos;
    private final long endNanos;

    // These are the times of the recorded tasks: by their own clock, and as long as they lasted.
    double clockSeconds;
    double wallSeconds;

    /** A stratum, and what is known of it. */
    static final class Source {
      private final Stratum stratum;
      private final StratumSample all = new StratumSample();
      private final StratumSample warm = new StratumSample();
      private long place = ThreadLocalRandom.current().nextLong();
      private double spentSeconds;
      private double warmSeconds;

      private Source(Stratum stratum) {
        this.stratum = stratum;
      }

      private boolean isCovered() {
        return all.draws() >= Math.max(MIN_DRAWS, PASSES * all.tasksInStratum());
      }

      /**
       * Prefers the draws made after the JIT has warmed up, unless most of the time came before
       * that. Their number is no guide, as most of them may be tasks that symmetry leaves empty.
       */
      private StratumSample sample() {
        return 2 * warmSeconds > spentSeconds ? warm : all;
      }
    }

    record Pick(Source source, Optional<Stratum.Draw> draw) {}

    /** The times are by {@link System#nanoTime}. */
    TaskSampler(List<Stratum> strata, long warmNanos, long endNanos) {
      strata.forEach(stratum -> sources.add(new Source(stratum)));
      this.warmNanos = warmNanos;
      this.endNanos = endNanos;
    }

    /** The next task to time, or null when there are enough. */
    synchronized @Nullable Pick next() {
      boolean late = System.nanoTime() - endNanos > 0;
      double total = Double.MIN_NORMAL;
      for (Source source : sources) {
        total += source.sample().seconds();
      }
      Source neediest = null;
      double least = Double.POSITIVE_INFINITY;
      for (Source source : sources) {
        double served = source.spentSeconds / (source.sample().seconds() / total + LEAST_SHARE);
        if (served < least && !(late ? source.all.draws() > 1 : source.isCovered())) {
          neediest = source;
          least = served;
        }
      }
      if (neediest == null) {
        return null;
      }
      neediest.place = (neediest.place + GOLDEN_STEP) & Long.MAX_VALUE;
      return new Pick(neediest, neediest.stratum.draw(neediest.place));
    }

    /** Records a finished task: when it ran, and how long it took by its own clock. */
    synchronized void record(Pick pick, long startNanos, long stopNanos, long nanos, long bytes) {
      clockSeconds += nanos / 1e9;
      wallSeconds += (stopNanos - startNanos) / 1e9;
      double weight = pick.draw().map(Stratum.Draw::weight).orElse(0.0);
      pick.source().spentSeconds += nanos / 1e9;
      pick.source().all.add(weight, nanos / 1e9, bytes);
      if (startNanos - warmNanos > 0) {
        pick.source().warmSeconds += nanos / 1e9;
        pick.source().warm.add(weight, nanos / 1e9, bytes);
      }
    }

    synchronized List<StratumSample> samples() {
      return sources.stream().map(Source::sample).toList();
    }
  }

  /**
   * The draws from one stratum. Each draw, times its weight, is an unbiased guess at the whole
   * stratum (Horvitz and Thompson, "A generalization of sampling without replacement from a finite
   * universe", 1952), so their mean is the estimate and their spread its error.
   */
  static final class StratumSample {
    private long draws;
    private long tasks;
    private double weights;
    private double seconds;
    private double squaredSeconds;
    private double bytes;

    /** A draw that found no task has no weight. */
    void add(double weight, double taskSeconds, long taskBytes) {
      draws++;
      tasks += weight > 0 ? 1 : 0;
      weights += weight;
      seconds += weight * taskSeconds;
      squaredSeconds += weight * taskSeconds * weight * taskSeconds;
      bytes += weight * taskBytes;
    }

    long draws() {
      return draws;
    }

    /** The draws that found a task. */
    long tasks() {
      return tasks;
    }

    double tasksInStratum() {
      return mean(weights);
    }

    double seconds() {
      return mean(seconds);
    }

    double bytes() {
      return mean(bytes);
    }

    /** The variance of the estimate that {@link #seconds} gives. */
    double variance() {
      return Math.max(0, mean(squaredSeconds) - seconds() * seconds()) / Math.max(1, draws - 1);
    }

    private double mean(double sum) {
      return sum / Math.max(1, draws);
    }
  }
}
