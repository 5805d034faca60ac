package nqueens.tasks;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinPool.ForkJoinWorkerThreadFactory;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import nqueens.tasks.OrderedStream.Slot;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.ThreadCount;
import org.jspecify.annotations.Nullable;

/**
 * One run of a plan on a ForkJoinPool of its own, from which one thread takes the pieces in order.
 * It goes in <em>rounds</em>: a window of the {@link Schedule}, or a whole part for the shared
 * queue. The thread that finishes a round's last task starts the next round. The monitor guards
 * only that bookkeeping.
 */
final class PoolRun<P> implements AutoCloseable {
  private final Iterator<Part<P>> laterParts;
  private final boolean emits;
  private final Schedule schedule;
  private final HoldingThreadFactory factory;
  private final ForkJoinPool pool;
  private final OrderedStream<P> stream;
  private final Consumer<FinishedRange> listener;
  private final Map<Thread, Worker<P>> workers = new ConcurrentHashMap<>();
  private final Set<Thread> used = ConcurrentHashMap.newKeySet();

  /** Numbers the threads as they start, so that those held back come last. */
  private final AtomicInteger started = new AtomicInteger();

  /** Each thread's tasks in this window, where the schedule deals them out. */
  private final List<Queue<Task>> blocks = new ArrayList<>();

  private double totalWork;
  private Part<P> part;

  /** The first task of that part that has not been handed out. */
  private long nextNumber;

  private int unfinished;
  private int busyThreads;
  private boolean ended;
  private @Nullable Throwable failure;

  PoolRun(Pool settings, Plan<P> plan, Consumer<FinishedRange> listener, boolean emits) {
    List<Part<P>> parts = plan.parts();
    this.listener = listener;
    this.emits = emits;
    schedule = settings.schedule();
    stream = new OrderedStream<>(settings.budget());
    for (Part<P> each : parts) {
      totalWork += each.work();
    }
    laterParts = parts.iterator();
    part = laterParts.next();
    nextNumber = part.firstFrom(0);
    factory = new HoldingThreadFactory(settings.holdBack());
    pool =
        new ForkJoinPool(
            settings.threadsFor(parts),
            factory,
            (thread, thrown) -> fail(thrown),
            /* asyncMode= */ false);
  }

  synchronized void start() {
    startRound();
    if (schedule != Schedule.STEALING) {
      for (int i = 0; i < pool.getParallelism(); i++) {
        pool.execute(guarded(this::runOwnTasks));
      }
    }
  }

  ThreadCount threads() {
    // A ForkJoinPool replaces a thread that has idled for a minute, which is not one thread more.
    int allowed = pool.getParallelism();
    return new ThreadCount(allowed, OptionalInt.of(Math.min(allowed, used.size())));
  }

  /**
   * Waits for the next piece. It is null only once every task has finished: a run that a task's
   * failure ended throws that failure, and a closed one throws {@link CancellationException}.
   */
  @Nullable P next() throws InterruptedException {
    P piece = stream.take();
    if (piece == null) {
      throwIfFailed();
      stream.checkCancelled();
    }
    return piece;
  }

  /** Stops the tasks at their next check. Any thread may call it, any number of times. */
  @Override
  public void close() {
    stop();
    factory.release();
    pool.shutdown();
  }

  private synchronized void throwIfFailed() {
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
  }

  /** After this returns, no task starts and none is reported. */
  private synchronized void stop() {
    stream.cancel();
    ended = true;
    notifyAll();
  }

  /** Ends the run. Only the first failure counts: the rest are tasks that it cancelled. */
  private synchronized void fail(Throwable thrown) {
    if (failure == null) {
      failure = thrown;
    }
    stop();
  }

  /** Waits, after {@link #close}, until nothing holds a worker's memory. */
  synchronized void awaitIdle() throws InterruptedException {
    while (busyThreads > 0) {
      wait();
    }
    workers.clear();
  }

  private boolean partHasTasks() {
    return nextNumber < part.size();
  }

  /** Takes the next task of the current part, which must have one. */
  private Task handOut() {
    Task task = new Task(part, nextNumber);
    nextNumber = task.next;
    return task;
  }

  private void startRound() {
    notifyAll();
    while (!partHasTasks()) {
      workers.clear();
      if (!laterParts.hasNext()) {
        ended = true;
        stream.finish();
        return;
      }
      part = laterParts.next();
      nextNumber = part.firstFrom(0);
    }
    if (schedule == Schedule.DYNAMIC) {
      return;
    }
    List<Task> window = new ArrayList<>();
    int most = Schedule.window(pool.getParallelism(), emits);
    while (window.size() < most && partHasTasks()) {
      window.add(handOut());
    }
    unfinished = window.size();
    if (schedule == Schedule.STEALING) {
      pool.execute(guarded(() -> runByHalves(window)));
      return;
    }
    blocks.clear();
    for (List<Integer> places : schedule.blocks(window.size(), pool.getParallelism())) {
      blocks.add(new ArrayDeque<>(places.stream().map(window::get).toList()));
    }
  }

  /**
   * Forks all the tasks but the first, by halves, and runs the first. Nothing joins, so a thread's
   * deque holds only tasks later than the one that it runs, and the earliest is never stuck behind
   * one.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // A guarded job reports its own failure.
  private void runByHalves(List<Task> tasks) {
    stream.checkCancelled();
    for (int end = tasks.size(); end > 1; end /= 2) {
      List<Task> later = tasks.subList(end / 2, end);
      ForkJoinTask.adapt(guarded(() -> runByHalves(later))).fork();
    }
    run(tasks.get(0));
    finish(tasks.get(0));
  }

  private void runOwnTasks() {
    int thread = started.getAndIncrement();
    try {
      for (Task task = take(thread); task != null; task = finishAndTake(task, thread)) {
        run(task);
      }
    } catch (InterruptedException e) {
      throw new CancellationException("a pool thread was interrupted");
    }
  }

  /** Does both in one turn at the lock, because short tasks contend for it. */
  private synchronized @Nullable Task finishAndTake(Task task, int thread)
      throws InterruptedException {
    finish(task);
    return take(thread);
  }

  /** Waits for this thread's next task; null once the run has ended. */
  private synchronized @Nullable Task take(int thread) throws InterruptedException {
    for (; !ended; wait()) {
      if (schedule != Schedule.DYNAMIC) {
        Task task = nextBlock(thread).poll();
        if (task != null) {
          return task;
        }
      } else if (partHasTasks()) {
        unfinished++;
        return handOut();
      }
    }
    return null;
  }

  /**
   * A thread's own block, unless some threads are held back. The others then share out their
   * blocks, and take the earliest task first, so that it never waits behind a later one.
   */
  private Queue<Task> nextBlock(int thread) {
    Queue<Task> earliest = blocks.get(thread);
    int working = factory.working(blocks.size());
    for (int held = thread + working; held < blocks.size(); held += working) {
      Queue<Task> block = blocks.get(held);
      if (firstNumber(block) < firstNumber(earliest)) {
        earliest = block;
      }
    }
    return earliest;
  }

  private long firstNumber(Queue<Task> block) {
    return block.isEmpty() ? Long.MAX_VALUE : block.element().number;
  }

  private void run(Task task) {
    Worker<P> worker = workers.get(Thread.currentThread());
    if (worker == null) {
      used.add(Thread.currentThread());
      worker = task.part.newWorker();
      workers.put(Thread.currentThread(), worker);
    }
    stream.checkCancelled();
    worker.run(task.number, task);
    if (task.slot != null) {
      stream.close(task.slot);
    }
  }

  private synchronized void finish(Task task) {
    stream.checkCancelled();
    listener.accept(task.finished());
    if (--unfinished == 0 && !(schedule == Schedule.DYNAMIC && partHasTasks())) {
      startRound();
    }
  }

  private Runnable guarded(Runnable job) {
    return () -> {
      addBusy(1);
      try {
        job.run();
      } catch (Throwable thrown) {
        fail(thrown);
      } finally {
        addBusy(-1);
      }
    };
  }

  private synchronized void addBusy(int threads) {
    busyThreads += threads;
    if (ended) {
      notifyAll();
    }
  }

  /** A task that has been handed out. Its sums count only when it finishes. */
  private final class Task implements TaskOutput<P> {
    private final Part<P> part;
    private final long number;

    /** The number of the next task, which may be after a gap. */
    private final long next;

    private final @Nullable Slot<P> slot = emits ? stream.open() : null;
    private final Sums sums = new Sums();
    private long cpuNanos;
    private Set<String> devices = Set.of();

    Task(Part<P> part, long number) {
      this.part = part;
      this.number = number;
      next = part.firstFrom(number + 1);
    }

    FinishedRange finished() {
      double share = totalWork == 0 ? 0 : part.work(number, next) / totalWork;
      return new FinishedRange(number, next, sums, share, cpuNanos, devices, null);
    }

    @Override
    public void addDevice(String name) {
      devices = new HashSet<>(devices);
      devices.add(name);
    }

    @Override
    public void addCpuTime(long nanos) {
      cpuNanos += nanos;
    }

    @Override
    public void emit(P piece) {
      stream.put(Objects.requireNonNull(slot, "the run has no reader"), piece);
    }

    @Override
    public void add(String sum, BigInteger amount) {
      sums.add(sum, amount);
    }

    @Override
    public void checkCancelled() {
      stream.checkCancelled();
    }
  }

  /**
   * Makes the threads of one run. One for each processor starts at once. The others wait out the
   * pool's {@link Pool#holdBack} before they look for work, so every schedule is held back alike.
   */
  private static final class HoldingThreadFactory implements ForkJoinWorkerThreadFactory {
    private static final long FIRST_RUN_NANOS = System.nanoTime();

    private final int processors = Runtime.getRuntime().availableProcessors();
    private final AtomicInteger made = new AtomicInteger();
    private final CountDownLatch runEnded = new CountDownLatch(1);
    private final long releaseNanos;

    HoldingThreadFactory(Duration holdBack) {
      releaseNanos = FIRST_RUN_NANOS + holdBack.toNanos();
    }

    /** How many of a run's threads may work now. */
    int working(int threads) {
      return (threads > processors && nanosLeft() > 0) ? processors : threads;
    }

    /** Lets the waiting threads go, so that they end with their run. */
    void release() {
      runEnded.countDown();
    }

    private long nanosLeft() {
      return releaseNanos - System.nanoTime();
    }

    @Override
    public ForkJoinWorkerThread newThread(ForkJoinPool pool) {
      boolean held = made.incrementAndGet() > processors;
      return new ForkJoinWorkerThread(pool) {
        @Override
        protected void onStart() {
          super.onStart();
          try {
            if (held) {
              runEnded.await(nanosLeft(), TimeUnit.NANOSECONDS);
            }
          } catch (InterruptedException e) {
            // Only the pool interrupts its threads, and only when it is ending.
            interrupt();
          }
        }
      };
    }
  }
}
