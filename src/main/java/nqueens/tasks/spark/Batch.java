package nqueens.tasks.spark;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import nqueens.io.FailureReason;
import nqueens.tasks.Machine;
import nqueens.tasks.Part;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Sums;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import nqueens.tasks.WrongResultException;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.broadcast.Broadcast;

/**
 * A range of a plan's tasks, which is one Spark task. It changes nothing but its result, so Spark
 * may run it any number of times.
 *
 * @param run tells one run's workers from another's
 * @param plan travels once to each executor, as it may be tens of megabytes
 * @param from the number of its first task
 */
record Batch<P>(UUID run, Broadcast<PortablePlan<P>> plan, long from, long to)
    implements Serializable {
  /** An executor's idle workers, whose memory serves the next batch of their run. */
  private static final Queue<Idle<?>> IDLE = new ConcurrentLinkedQueue<>();

  private record Idle<P>(UUID run, Part<P> part, Worker<P> worker) {}

  /** What a batch came to. */
  interface Outcome<P> extends Serializable {
    Result<P> get();
  }

  /** Collects the output of a batch's tasks on an executor, and carries it to the driver. */
  static final class Result<P> implements Outcome<P>, TaskOutput<P> {
    private static final long serialVersionUID = 1;

    private final long from;
    private final long to;
    private final Sums sums = new Sums();
    private final HashSet<String> devices = new HashSet<>();
    private final Machine executor = Machine.LOCAL;
    private long cpuNanos;
    final ArrayList<P> pieces = new ArrayList<>();
    long tasks;
    long nanos;

    private Result(long from, long to) {
      this.from = from;
      this.to = to;
    }

    /** The batch's range, with its share of the work of a part. */
    FinishedRange range(Part<P> part, double totalWork) {
      double share = totalWork == 0 ? 0 : part.work(from, to) / totalWork;
      return new FinishedRange(from, to, sums, share, cpuNanos, devices, executor);
    }

    @Override
    public Result<P> get() {
      return this;
    }

    @Override
    public void emit(P piece) {
      pieces.add(piece);
    }

    @Override
    public void add(String sum, BigInteger amount) {
      sums.add(sum, amount);
    }

    @Override
    public void addCpuTime(long nanos) {
      cpuNanos += nanos;
    }

    @Override
    public void addDevice(String name) {
      devices.add(name);
    }

    @Override
    public void checkCancelled() {
      if (TaskContext.get().isInterrupted()) {
        throw new TaskKilledException();
      }
    }
  }

  /** Spark would retry a task that threw this, and the retry might hide the faulty device. */
  private record Mismatch<P>(String executor, WrongResultException cause) implements Outcome<P> {
    @Override
    public Result<P> get() {
      throw new ClusterException("on executor " + executor + ", ", cause);
    }
  }

  /** Runs on an executor. */
  Outcome<P> execute() {
    try {
      return runTasks();
    } catch (RuntimeException e) {
      WrongResultException wrong =
          FailureReason.behind(e, WrongResultException.class).orElseThrow(() -> e);
      return new Mismatch<>(SparkEnv.get().executorId(), wrong);
    }
  }

  private Result<P> runTasks() {
    Idle<P> own = takeIdle();
    Result<P> result = new Result<>(from, to);
    long start = System.nanoTime();
    for (long task = from; task < to; task = own.part().firstFrom(task + 1), result.tasks++) {
      result.checkCancelled();
      own.worker().run(task, result);
    }
    result.nanos = System.nanoTime() - start;
    IDLE.add(own);
    return result;
  }

  @SuppressWarnings("unchecked") // A run has one plan.
  private Idle<P> takeIdle() {
    for (Idle<?> idle = IDLE.poll(); idle != null; idle = IDLE.poll()) {
      if (idle.run().equals(run)) {
        return (Idle<P>) idle;
      }
    }
    Part<P> part = plan.value().part();
    return new Idle<>(run, part, part.newWorker());
  }
}
