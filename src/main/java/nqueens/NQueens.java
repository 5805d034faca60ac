package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.WritableByteChannel;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import nqueens.board.Prefix;
import nqueens.count.Counting;
import nqueens.dictionary.Dictionary;
import nqueens.list.Batch;
import nqueens.list.LineEncoder;
import nqueens.list.Listing;
import nqueens.list.Printer;
import nqueens.parallel.Runner;
import nqueens.search.Method;
import nqueens.search.PrefixTree;

/**
 * Counts and lists the solutions of one board: set any options, then call {@link #count}, {@link
 * #list} or {@link #write}, as often as you like. Each call runs its own pool of threads, and
 * interrupting the calling thread cancels it. Nothing here prints or exits.
 *
 * <p>A setter throws {@link IllegalArgumentException} for a value out of range.
 */
public final class NQueens {
  /** The largest board. */
  public static final int MAX_SIZE = Prefix.MAX_SIZE;

  /** The most threads. */
  public static final int MAX_THREADS = 4096;

  /** Below this size, backtracking ends before the JIT has compiled the join. */
  private static final int JOIN_FROM_SIZE = 14;

  /** Below this size, visiting the solutions ends before the JIT has compiled the tables. */
  private static final int TABLES_FROM_SIZE = 16;

  /** Room for the lines of a large task, so that a thread need not wait for an earlier one. */
  private static final long WAITING_BYTES_PER_CORE = 32 << 20;

  private final int size;
  private int threads = Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
  private Engine engine = Engine.AUTO;
  private Set<Count> asked = EnumSet.allOf(Count.class);
  private OptionalInt depth = OptionalInt.empty();
  private boolean useSymmetry = true;
  private DoubleConsumer progress = share -> {};

  /** For the board with {@code size} rows and columns, from 1 to {@value #MAX_SIZE}. */
  public NQueens(int size) {
    this.size = (int) inRange("N", size, MAX_SIZE);
  }

  /** Sets the number of threads. The default is one for each processor. */
  public NQueens threads(int threads) {
    this.threads = (int) inRange("the number of threads", threads, MAX_THREADS);
    return this;
  }

  /** The number of threads that a call may use: the tables use fewer if the heap is small. */
  public int threads() {
    return threads;
  }

  /** Sets the engine. The default is {@link Engine#AUTO}. */
  public NQueens engine(Engine engine) {
    this.engine = Objects.requireNonNull(engine);
    return this;
  }

  /** The engine that {@link #count} will use, which is never {@link Engine#AUTO}. */
  public Engine countingEngine() {
    boolean tablesWin = size >= TABLES_FROM_SIZE && !needsStages();
    return engine == Engine.AUTO && tablesWin ? Engine.TABLES : listingEngine();
  }

  /** The engine that {@link #list} and {@link #write} will use. */
  public Engine listingEngine() {
    if (engine != Engine.AUTO) {
      return engine;
    }
    return size < JOIN_FROM_SIZE ? Engine.BACKTRACK : Engine.JOIN;
  }

  /** Sets which counts to compute, one or more. The default is all. */
  public NQueens only(Set<Count> counts) {
    if (counts.isEmpty()) {
      throw new IllegalArgumentException("no count is asked for");
    }
    asked = EnumSet.copyOf(counts);
    return this;
  }

  /** Sets the number of rows that each task fixes: more rows make more and smaller tasks. */
  public NQueens depth(int rows) {
    inRange("the depth for N = " + size, rows, PrefixTree.maxDepth(size));
    depth = OptionalInt.of(rows);
    return this;
  }

  /**
   * Sets whether to skip what symmetry implies, as by default. Without, the results are the same
   * and serve as a check: every solution is found and counted in a dictionary of all the classes. A
   * call throws {@link NotEnoughMemoryException} at once if that cannot fit the heap.
   */
  public NQueens symmetry(boolean use) {
    useSymmetry = use;
    return this;
  }

  /**
   * Sets a listener for the finished share of the work, from 0 to 1. It is called after each task,
   * on one pool thread at a time, and must return quickly.
   */
  public NQueens onProgress(DoubleConsumer listener) {
    progress = Objects.requireNonNull(listener);
    return this;
  }

  /** Counts the solutions. */
  public Counts count() throws InterruptedException {
    if (countingEngine() != Engine.TABLES || needsStages()) {
      return run(Printer.silent(), nothing -> true).orElseThrow();
    }
    boolean amazon = asked.contains(Count.AMAZON);
    Counting plan =
        new Counting(size, countsQueens(), amazon, amazon || asked.contains(Count.UNIQUE));
    long fit = Math.max(1, Runtime.getRuntime().maxMemory() / plan.bytesPerThread());
    Runner runner = runner((int) Math.min(threads, fit));
    return Counts.ofCounting(asked, runner.run(plan, nothing -> true).orElseThrow());
  }

  /**
   * Passes solutions to a consumer, in lexicographic order and on the calling thread. A slow
   * consumer slows the search, so memory stays bounded.
   *
   * @param consumer returns true for more, and false to stop
   * @return the counts, or nothing if the consumer stopped the search
   */
  public Optional<Counts> list(Selection selection, Predicate<? super Solution> consumer)
      throws InterruptedException {
    return run(selection.printer(Batch::encode), batch -> deliver(batch, consumer));
  }

  /**
   * Writes solutions as the command line prints them, which is much faster than spelling them in a
   * consumer. The channel stays open.
   *
   * @param limit stops the search after this many lines; {@link Long#MAX_VALUE} for no limit
   * @return the counts, or nothing if the limit stopped the search
   */
  public Optional<Counts> write(Selection selection, WritableByteChannel channel, long limit)
      throws IOException, InterruptedException {
    inRange("the limit", limit, Long.MAX_VALUE);
    LineEncoder encoder = new LineEncoder(size, !selection.wholeClasses());
    try {
      return run(selection.printer(encoder), new LineWriter(encoder, channel, limit));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private <P> Optional<Counts> run(Printer<P> printer, Predicate<P> reader)
      throws InterruptedException {
    if (engine == Engine.TABLES) {
      throw new IllegalStateException("the tables only count, with symmetry and without a depth");
    }
    if (!useSymmetry) {
      NotEnoughMemoryException.check(
          "the whole dictionary for N = " + size, Dictionary.estimatedBytes(size));
    }
    int rows = depth.orElse(Listing.defaultDepth(size));
    Listing<P> plan = new Listing<>(size, rows, method(), useSymmetry, countsQueens(), printer);
    return runner(threads).run(plan, reader).map(sums -> Counts.ofListing(asked, sums));
  }

  private boolean countsQueens() {
    return asked.contains(Count.TOTAL) || asked.contains(Count.UNIQUE);
  }

  private boolean needsStages() {
    return depth.isPresent() || !useSymmetry;
  }

  private Runner runner(int poolSize) {
    return new Runner(poolSize, chunkBudget(), progress);
  }

  private Method method() {
    if (listingEngine() == Engine.BACKTRACK) {
      return Method.BACKTRACK;
    }
    return engine == Engine.AUTO ? Method.ADAPTIVE : Method.JOIN;
  }

  private int chunkBudget() {
    Runtime runtime = Runtime.getRuntime();
    long wanted = WAITING_BYTES_PER_CORE * Math.min(threads, runtime.availableProcessors());
    return 1 + (int) (Math.min(wanted, runtime.maxMemory() / 4) / LineEncoder.CHUNK_BYTES);
  }

  private static boolean deliver(Batch batch, Predicate<? super Solution> consumer) {
    for (int i = 0; i < batch.keys().size(); i++) {
      if (!consumer.test(new Solution(batch.prefix(), batch.keys().getLong(i)))) {
        return false;
      }
    }
    return true;
  }

  private static long inRange(String name, long value, long max) {
    if (value < 1 || value > max) {
      throw new IllegalArgumentException(name + " must be from 1 to " + max + ", not " + value);
    }
    return value;
  }
}
