package nqueens.tasks.checkpoint;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.io.FailureReason;
import nqueens.tasks.Machine;
import nqueens.tasks.Part;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.RunningTotals;
import nqueens.tasks.Runner.ThreadCount;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import nqueens.tasks.Worker;
import nqueens.tasks.WrappedPart;
import nqueens.tasks.WrongResultException;
import nqueens.tasks.checkpoint.Checkpoint.Fault;
import nqueens.tasks.checkpoint.Checkpoint.LastSave;
import nqueens.tasks.checkpoint.WorkHistory.Contribution;
import org.jspecify.annotations.Nullable;

/**
 * Runs what is left of a job, and records what has finished. A task's range and its sums are
 * recorded together, so a snapshot from any thread, at any moment, counts each task once or not at
 * all.
 */
public final class ResumableRun<T extends PortablePlan<Void>> {
  /** A shorter run may be mostly warming up, so the pace of earlier runs that did more stays. */
  private static final double LEAST_PACE_SECONDS = 30;

  private final Job<T> job;
  private final Part<Void> tasks;
  private final PortablePlan<Void> placed;
  private final String program;
  private final Checkpoint start;
  private final TaskRanges finished;
  private final RunningTotals totals;
  private final WorkHistory history;
  private final List<Fault> caught;
  private final double shareAtStart;
  private final long startNanos = System.nanoTime();

  /** The share of the shard's work that this run has finished. */
  private double shareGained;

  private long cpuNanos;
  private ThreadCount threads = new ThreadCount(0);
  private @Nullable String distrusted;

  /**
   * Resumes a job with the plan of a stored checkpoint, or begins it if there is none.
   *
   * @param progress hears the finished share of what is left now
   */
  public ResumableRun(
      Job<T> job, @Nullable Checkpoint stored, String program, DoubleConsumer progress) {
    this.job = job;
    this.program = program;
    tasks = job.plan().part();
    placed = job.placement().apply(job.plan());
    start = stored == null ? job.unstarted(program, tasks.size()) : stored;
    finished = new TaskRanges(start.finished());
    totals = new RunningTotals(progress);
    history = new WorkHistory(start.contributions());
    caught = new ArrayList<>(start.faults());
    shareAtStart = shareOf(start);
  }

  /** The plan that the sums belong to. */
  public T plan() {
    return job.plan();
  }

  /** The share of the job's work that was finished before this run. */
  public double shareAtStart() {
    return shareAtStart;
  }

  /** The share of the job's work that a snapshot of this run holds. */
  double shareOf(Checkpoint snapshot) {
    return snapshot.share(tasks);
  }

  /** Runs the remaining tasks, with a check after each that may throw to end the run. */
  public void run(Runner runner, Runnable check) throws InterruptedException {
    if (start.isFinished()) {
      threads = new ThreadCount(runner.threads(), OptionalInt.of(0));
      return;
    }
    try {
      Consumer<FinishedRange> listener =
          range -> {
            record(range);
            check.run();
          };
      Remainder left = new Remainder(placed, start.shard(), new TaskRanges(start.finished()));
      threads = runner.run(left, listener, null).threads();
    } catch (RuntimeException e) {
      FailureReason.behind(e, WrongResultException.class).ifPresent(this::distrust);
      throw e;
    }
    synchronized (this) {
      finished.add(0, start.tasks());
      credit(Machine.LOCAL, Set.of());
    }
  }

  /** Records the device even if it added nothing here, as it may have added to other shards. */
  private synchronized void distrust(WrongResultException wrong) {
    Fault fault = new Fault(wrong.machine().host(), wrong.device(), null);
    if (wrong.wasInUse() || history.toStore().stream().anyMatch(fault::taints)) {
      distrusted = wrong.getMessage();
      caught.add(fault);
    } else {
      caught.add(new Fault(fault.host(), fault.device(), Instant.now()));
    }
  }

  /** The threads that the finished run had. */
  public ThreadCount threads() {
    return threads;
  }

  private synchronized void record(FinishedRange range) {
    finished.add(range.from(), range.to());
    cpuNanos += range.cpuNanos();
    shareGained += range.share() * (1 - shareAtStart);
    credit(Objects.requireNonNullElse(range.executor(), Machine.LOCAL), range.devices());
    // On a cluster the driver adds up the sums, so the count depends on it too.
    credit(Machine.LOCAL, Set.of());
    totals.accept(range);
  }

  private void credit(Machine machine, Set<String> devices) {
    history.add(Contribution.of(program, machine, devices, Instant.now()));
  }

  private @Nullable Long paceSeconds() {
    LastSave before = start.lastSave();
    Long earlier = before == null ? null : before.paceSeconds();
    double seconds = (System.nanoTime() - startNanos) / 1e9;
    boolean tooShort = seconds < LEAST_PACE_SECONDS && shareGained < shareAtStart;
    if (shareGained == 0 || (earlier != null && tooShort)) {
      return earlier;
    }
    return Math.round(seconds / shareGained);
  }

  public synchronized Checkpoint snapshot() {
    if (start.isFinished()) {
      return start;
    }
    Sums total = start.subtotals();
    total.addAll(totals.sums());
    BigDecimal cpuSeconds = start.cpuSeconds().add(BigDecimal.valueOf(cpuNanos / 1_000_000, 3));
    return new Checkpoint(
        program,
        start.kind(),
        start.request(),
        start.plan(),
        start.shard(),
        start.tasks(),
        finished.pairs(),
        total.byName(),
        // A tool that reformats JSON would drop trailing zeros, and so break the checksum.
        new BigDecimal(cpuSeconds.stripTrailingZeros().toPlainString()),
        history.toStore(),
        new LastSave(Instant.now(), Machine.LOCAL.host(), paceSeconds()),
        caught,
        distrusted);
  }

  /** The unfinished tasks of a shard. Each reports its processor time, wherever it runs. */
  private record Remainder(PortablePlan<Void> plan, Shard shard, TaskRanges finished)
      implements PortablePlan<Void> {
    @Override
    public Part<Void> part() {
      return new WrappedPart<>(finished.leaveOutOf(shard.ofPart(plan.part()))) {
        @Override
        public Worker<Void> newWorker() {
          Worker<Void> worker = super.newWorker();
          ThreadMXBean clock = ManagementFactory.getThreadMXBean();
          return (task, output) -> {
            long before = clock.getCurrentThreadCpuTime();
            worker.run(task, output);
            output.addCpuTime(clock.getCurrentThreadCpuTime() - before);
          };
        }
      };
    }
  }
}
