package nqueens.parallel;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import nqueens.parallel.OrderedStream.Slot;
import org.jspecify.annotations.Nullable;

/**
 * One run of a plan. For each part, every thread takes the next task until none is left; the last
 * thread to finish starts the next part. The monitor guards only that bookkeeping.
 */
final class Execution<P> {
  private static final long WARM_UP_NANOS = 500_000_000;

  private final long warmNanos = System.nanoTime() + WARM_UP_NANOS;
  private final int processors = Runtime.getRuntime().availableProcessors();
  private final List<Part<P>> parts;
  private final int threads;
  private final OrderedStream<P> stream;
  private final DoubleConsumer progress;
  private final Sums sums = new Sums();

  private int partsStarted;
  private int threadsInPart;
  private int busyThreads;
  private long nextTask;
  private double totalWork;
  private double finishedWork;
  private @Nullable Throwable failure;

  Execution(List<Part<P>> parts, int threads, OrderedStream<P> stream, DoubleConsumer progress) {
    this.parts = parts;
    this.threads = threads;
    this.stream = stream;
    this.progress = progress;
    for (Part<P> part : parts) {
      totalWork += part.work(0, part.size());
    }
  }

  /** Starts the next part, or ends the stream after the last. */
  synchronized void start(Executor pool) {
    if (partsStarted == parts.size()) {
      progress.accept(1);
      stream.finish();
      return;
    }
    Part<P> part = parts.get(partsStarted++);
    nextTask = part.firstFrom(0);
    finishedWork += part.work(0, nextTask);
    threadsInPart = threads;
    for (int thread = 0; thread < threads; thread++) {
      boolean surplus = thread >= processors;
      pool.execute(() -> work(part, pool, surplus));
    }
  }

  /** The sums, once the stream has ended; or throws what ended it early. */
  synchronized Sums result() {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
    return sums;
  }

  /** After this returns, no task starts and no progress is reported. */
  synchronized void stop() {
    stream.cancel();
  }

  /** Waits, after {@link #stop}, until no thread holds a worker's memory. */
  synchronized void awaitIdle() throws InterruptedException {
    while (busyThreads > 0) {
      wait();
    }
  }

  private void work(Part<P> part, Executor pool, boolean surplus) {
    addBusy(1);
    try {
      if (surplus) {
        awaitWarmUp(part);
      }
      runTasks(part);
      leave(pool);
    } catch (RuntimeException | Error thrown) {
      fail(thrown);
    } finally {
      addBusy(-1);
    }
  }

  /** More threads than processors would starve the JIT, and run slow code for much longer. */
  private synchronized void awaitWarmUp(Part<P> part) {
    try {
      for (long left; nextTask < part.size() && (left = warmNanos - System.nanoTime()) > 0; ) {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      }
    } catch (InterruptedException e) {
      throw new CancellationException("a pool thread was interrupted");
    }
  }

  private void runTasks(Part<P> part) {
    Task task = claim(part);
    if (task != null) {
      Worker<P> worker = part.newWorker();
      for (; task != null; task = claim(part)) {
        worker.run(task.number, task);
        finish(task);
      }
    }
  }

  private synchronized void addBusy(int threads) {
    busyThreads += threads;
    notifyAll();
  }

  private synchronized @Nullable Task claim(Part<P> part) {
    stream.checkCancelled();
    long number = nextTask;
    if (number == part.size()) {
      return null;
    }
    nextTask = part.firstFrom(number + 1);
    return new Task(number, part.work(number, nextTask), stream.open());
  }

  private synchronized void finish(Task task) {
    stream.checkCancelled();
    stream.close(task.slot);
    sums.addAll(task.ownSums);
    finishedWork += task.work;
    progress.accept(Math.min(1, finishedWork / totalWork));
  }

  private synchronized void leave(Executor pool) {
    stream.checkCancelled();
    if (--threadsInPart == 0) {
      start(pool);
    }
  }

  /** Ends the run. Only the first failure counts: the rest are tasks that it cancelled. */
  synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    stream.cancel();
  }

  /** A claimed task. Its sums count only when it finishes. */
  private final class Task implements Output<P> {
    private final long number;
    private final double work;
    private final Slot<P> slot;
    private final Sums ownSums = new Sums();

    Task(long number, double work, Slot<P> slot) {
      this.number = number;
      this.work = work;
      this.slot = slot;
    }

    @Override
    public void emit(P piece) {
      stream.put(slot, piece);
    }

    @Override
    public void add(String sum, long amount) {
      ownSums.add(sum, BigInteger.valueOf(amount));
    }

    @Override
    public void checkCancelled() {
      stream.checkCancelled();
    }
  }
}
