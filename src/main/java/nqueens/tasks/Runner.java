package nqueens.tasks;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs plans. However a call ends, the tasks stop at their next check. Whatever a task throws is
 * thrown to the caller.
 */
public interface Runner extends AutoCloseable {
  /** The most tasks that run at once. */
  int threads();

  /**
   * Runs each task of a plan once.
   *
   * @param listener hears of finished tasks in any order, on one thread at a time
   * @param reader takes the pieces in task order on the calling thread, and returns false to stop
   *     the run; null for a plan that emits none
   */
  <P> RunReport run(Plan<P> plan, Consumer<FinishedRange> listener, @Nullable Predicate<P> reader)
      throws InterruptedException;

  /**
   * Runs a plan that emits nothing.
   *
   * @param progress hears the finished share of the work, from 0 to 1, on one thread at a time
   */
  default Sums sum(Plan<?> plan, DoubleConsumer progress) throws InterruptedException {
    return stream(plan, progress, null).orElseThrow();
  }

  /** Runs a plan, and returns its sums, or nothing if the reader stopped the run. */
  default <P> Optional<Sums> stream(
      Plan<P> plan, DoubleConsumer progress, @Nullable Predicate<P> reader)
      throws InterruptedException {
    RunningTotals totals = new RunningTotals(progress);
    return totals.finish(run(plan, totals, reader));
  }

  /** Lets go of what outlives a run, such as a cluster. */
  @Override
  default void close() {}

  /**
   * Says that the tasks in a range of one part's numbers have finished.
   *
   * @param sums what those tasks added
   * @param share their share of the whole plan's work
   * @param cpuNanos the processor time that they reported, if any
   * @param devices the devices that they reported
   * @param executor the machine of a cluster that ran them; null for this process
   */
  record FinishedRange(
      long from,
      long to,
      Sums sums,
      double share,
      long cpuNanos,
      Set<String> devices,
      @Nullable Machine executor) {}

  /**
   * What a runner did with a plan.
   *
   * @param finished false if the reader stopped the run
   */
  record RunReport(boolean finished, ThreadCount threads) {}

  /**
   * The threads of one run.
   *
   * @param allowed the most tasks that could run at once
   * @param used the threads that ran a task; empty where nobody counted, as on a cluster
   */
  record ThreadCount(int allowed, OptionalInt used) {
    public ThreadCount(int allowed) {
      this(allowed, OptionalInt.empty());
    }
  }

  /** Adds up the sums of finished tasks, and reports the finished share of the work after each. */
  final class RunningTotals implements Consumer<FinishedRange> {
    private final DoubleConsumer progress;
    private final Sums sums = new Sums();
    private final SortedSet<String> devices = new TreeSet<>();
    private double share;

    public RunningTotals(DoubleConsumer progress) {
      this.progress = progress;
    }

    @Override
    public void accept(FinishedRange range) {
      sums.addAll(range.sums());
      devices.addAll(range.devices());
      share += range.share();
      progress.accept(Math.min(1, share));
    }

    /** Reports the end of a run that finished, and returns its sums. A stopped run has none. */
    public Optional<Sums> finish(RunReport report) {
      if (!report.finished()) {
        return Optional.empty();
      }
      progress.accept(1);
      return Optional.of(sums);
    }

    /** The sums so far. */
    public Sums sums() {
      return sums;
    }

    /** The devices that the finished tasks have used. */
    public SortedSet<String> devices() {
      return devices;
    }
  }
}
