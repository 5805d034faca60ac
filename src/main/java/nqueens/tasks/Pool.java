package nqueens.tasks;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs each plan on a ForkJoinPool of its own, with fewer threads if the heap cannot hold their
 * workers.
 *
 * @param budget how many emitted pieces may wait for the reader before tasks block
 * @param holdBack how long the threads beyond the processors wait, from the JVM's first run
 */
public record Pool(int threads, Schedule schedule, int budget, Duration holdBack)
    implements Runner {
  public static final int MAX_THREADS = 4096;

  /** The size that a piece should not pass. */
  public static final int PIECE_BYTES = 1 << 18;

  /** Room for the pieces of a large task, so that a thread need not wait for an earlier one. */
  private static final long WAITING_BYTES_PER_CORE = 32 << 20;

  /**
   * Early in a JVM's life, more threads than processors would starve the JIT compiler, and so run
   * slow code for longer.
   */
  private static final Duration JIT_WARM_UP = Duration.ofMillis(500);

  public Pool {
    if (threads < 1 || threads > MAX_THREADS) {
      throw new IllegalArgumentException(
          "the number of threads must be from 1 to " + MAX_THREADS + ", not " + threads);
    }
  }

  /** Takes a budget that suits the machine, and leaves the JIT compiler time to warm up. */
  public Pool(int threads, Schedule schedule) {
    this(threads, schedule, budgetFor(threads), JIT_WARM_UP);
  }

  /** The same pool with every thread at work from the start, as a measurement needs. */
  public Pool withoutHoldBack() {
    return new Pool(threads, schedule, budget, Duration.ZERO);
  }

  /** The default is one thread for each processor. */
  public static int defaultThreads() {
    return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  }

  private static int budgetFor(int threads) {
    long wanted = WAITING_BYTES_PER_CORE * Math.min(threads, defaultThreads());
    return 1 + (int) (Math.min(wanted, Runtime.getRuntime().maxMemory() / 4) / PIECE_BYTES);
  }

  /** The threads that will run these parts. */
  public int threadsFor(List<? extends Part<?>> parts) {
    long bytes = 1;
    for (Part<?> part : parts) {
      bytes = Math.max(bytes, part.bytesPerThread());
    }
    return (int) Math.max(1, Math.min(threads, Runtime.getRuntime().maxMemory() / bytes));
  }

  @Override
  public <P> RunReport run(
      Plan<P> plan, Consumer<FinishedRange> listener, @Nullable Predicate<P> reader)
      throws InterruptedException {
    PoolRun<P> run = new PoolRun<>(this, plan, listener, /* emits= */ reader != null);
    try (run) {
      run.start();
      for (P piece = run.next(); piece != null; piece = run.next()) {
        if (reader != null && !reader.test(piece)) {
          return new RunReport(/* finished= */ false, run.threads());
        }
      }
      return new RunReport(/* finished= */ true, run.threads());
    } catch (OutOfMemoryError e) {
      // Until the other tasks let go of the heap, the caller could not even report this.
      run.awaitIdle();
      throw e;
    }
  }

  /**
   * The elements of a plan's pieces, as an ordered stream. The tasks start when it is first read,
   * and stop when it is closed.
   *
   * @param progress hears the finished share of the work, from 0 to 1, on one thread at a time
   */
  public <T> Stream<T> elements(Plan<List<T>> plan, DoubleConsumer progress) {
    PieceSpliterator<T> pieces = new PieceSpliterator<>(this, plan, progress);
    return StreamSupport.stream(pieces, /* parallel= */ false).onClose(pieces::close);
  }

  /**
   * Reads the elements of a plan's pieces one at a time, for {@link Pool#elements}. It never
   * splits, as a parallel stream would then buffer the pieces without bound.
   */
  private static final class PieceSpliterator<T> extends Spliterators.AbstractSpliterator<T> {
    /** Stops the threads of a stream that was dropped without being closed. */
    private static final Cleaner CLEANER = Cleaner.create();

    private final PoolRun<List<T>> run;
    private final DoubleConsumer progress;
    private final Cleaner.Cleanable closer;
    private List<T> piece = List.of();
    private int index;
    private boolean started;
    private boolean finished;
    private volatile boolean closed;

    PieceSpliterator(Pool pool, Plan<List<T>> plan, DoubleConsumer progress) {
      super(Long.MAX_VALUE, ORDERED | NONNULL | IMMUTABLE);
      this.progress = progress;
      run = new PoolRun<>(pool, plan, new RunningTotals(progress), /* emits= */ true);
      closer = CLEANER.register(this, run::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
      if (closed && !finished) {
        // Ending quietly would pass off a part of the elements as all of them.
        throw new CancellationException("the stream is closed");
      }
      while (!finished && index == piece.size()) {
        takePiece();
      }
      if (finished) {
        return false;
      }
      action.accept(piece.get(index++));
      return true;
    }

    private void takePiece() {
      List<T> next = null;
      try {
        if (!started) {
          started = true;
          run.start();
        }
        next = run.next();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the stream's reader was interrupted");
      } finally {
        if (next == null) {
          close();
        }
        // The cleaner must not stop the run while this thread waits for it.
        Reference.reachabilityFence(this);
      }
      finished = next == null;
      piece = next == null ? List.of() : next;
      index = 0;
      if (finished) {
        progress.accept(1);
      }
    }

    void close() {
      closed = true;
      closer.clean();
    }

    @Override
    public @Nullable Spliterator<T> trySplit() {
      return null;
    }
  }
}
