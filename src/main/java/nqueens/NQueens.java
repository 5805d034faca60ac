package nqueens;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqueens.io.ChannelWrites;
import nqueens.io.Destination;
import nqueens.queens.ChannelListing;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.QueryPlan;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Prefix;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.queens.pipeline.BatchEncoder;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.SolutionPrinter;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner.RunningTotals;
import nqueens.tasks.Schedule;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;

/**
 * Counts and lists the solutions of one board: set any options, then call {@link #count}, {@link
 * #stream}, {@link #list}, {@link #write} or {@link #save}, as often as you like. Each call runs
 * its own pool of threads, and interrupting the calling thread cancels it. Nothing here prints or
 * exits.
 *
 * <p>A setter throws {@link IllegalArgumentException} for a value out of range, and a call throws
 * {@link IllegalStateException} for settings that do not go together. One thread at a time may set
 * the options.
 */
public final class NQueens {
  /** The largest board. */
  public static final int MAX_SIZE = Prefix.MAX_SIZE;

  /** The most threads. */
  public static final int MAX_THREADS = Pool.MAX_THREADS;

  private Query query;
  private Pool pool = new Pool(Pool.defaultThreads(), Schedule.DEFAULT);
  private DoubleConsumer progress = share -> {};

  /** For the board with {@code size} rows and columns, from 1 to {@value #MAX_SIZE}. */
  public NQueens(int size) {
    query = new Query(size);
  }

  /**
   * Gives a queen that every solution must have, on a square counted from 1 at the top left. The
   * board then has no symmetry: it has only {@link Counts#total} and {@link Counts#amazonTotal},
   * and lists {@link Selection#ALL} or {@link Selection#AMAZON_ALL}. Anything else throws {@link
   * IllegalStateException}.
   *
   * @throws IllegalArgumentException also if the square is blocked or attacked
   */
  public NQueens queen(int row, int column) {
    query = query.withBoard(copyOfBoard().queen(row - 1, column - 1).build());
    return this;
  }

  /** Keeps a square empty, which constrains the board as {@link #queen} does. */
  public NQueens block(int row, int column) {
    query = query.withBoard(copyOfBoard().block(row - 1, column - 1).build());
    return this;
  }

  private Constraints.Builder copyOfBoard() {
    Constraints.Builder board = new Constraints.Builder(query.size());
    query.board().queens().forEach(queen -> board.queen(queen.row(), queen.column()));
    query.board().blocked().forEach(square -> board.block(square.row(), square.column()));
    return board;
  }

  /** Sets the number of threads. The default is one for each processor. */
  public NQueens threads(int threads) {
    pool = new Pool(threads, Schedule.DEFAULT);
    return this;
  }

  /** The number of threads that a call may use: the tables use fewer if the heap is small. */
  public int threads() {
    return pool.threads();
  }

  /** Sets the engine. The default is {@link Engine#AUTO}. */
  public NQueens engine(Engine engine) {
    query = query.withEngine(engine);
    return this;
  }

  /**
   * Has {@link #count} use OpenCL devices, which implies {@link Engine#TABLES}. It then throws
   * {@link NoDeviceException} if they are not there, and {@link DeviceFailureException} if one
   * fails.
   *
   * @param devices {@code "gpu"} for the useful GPUs, or numbers as {@code nqueens devices} lists
   *     them, such as {@code "0,2"}
   */
  public NQueens device(String devices) {
    query = query.withDevices(Optional.of(DeviceChoice.parse(devices)));
    return this;
  }

  /** The engine that {@link #count} will use, which is never {@link Engine#AUTO}. */
  public Engine countingEngine() {
    return QueryPlan.countingMethod(query).engine();
  }

  /** The engine that the calls that give solutions will use. */
  public Engine listingEngine() {
    return QueryPlan.listingMethod(query).engine();
  }

  /** Sets which counts to compute, one or more. The default is all. */
  public NQueens only(Set<Count> counts) {
    query = query.withCounts(counts);
    return this;
  }

  /** Sets the number of rows that each task fixes: more rows make more and smaller tasks. */
  public NQueens depth(int rows) {
    query = query.withDepth(rows);
    return this;
  }

  /**
   * Sets whether to skip what symmetry implies, as by default. Without, the results are the same
   * and serve as a check: every solution is found and counted in a dictionary of all the classes. A
   * call throws {@link NotEnoughMemoryException} at once if that cannot fit the heap.
   */
  public NQueens symmetry(boolean use) {
    query = query.withSymmetry(use);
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
    QueryPlan plan = QueryPlan.toCount(query);
    plan.localDevices();
    return plan.read(pool.sum(plan.counting(), progress));
  }

  /**
   * Counts just the solutions that a half turn or a quarter turn leaves unchanged, whatever {@link
   * #only} says. With the default engine that takes seconds where {@link #count} takes days. The
   * board must be empty, and no device may be set.
   */
  public SymmetricCounts countSymmetric() throws InterruptedException {
    QueryPlan plan = QueryPlan.toCount(query.with(Setting.SYMMETRIC, true).withCounts(Set.of()));
    return plan.portable().readSymmetric(pool.sum(plan.counting(), progress)).orElseThrow();
  }

  /**
   * Counts the solutions with a queen on each square; or the amazon solutions, if {@link #only}
   * asks for {@link Count#AMAZON} alone. The result has the rows from the top, and each adds up to
   * the total. This visits the solutions, so it cannot take {@link Engine#TABLES} or a device.
   */
  public List<List<BigInteger>> countPerSquare() throws InterruptedException {
    QueryPlan plan = QueryPlan.toCount(query.with(Setting.PER_SQUARE, true));
    Sums sums = pool.sum(plan.counting(), progress);
    return Objects.requireNonNull(plan.portable().squares()).read(sums);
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
    QueryPlan plan = QueryPlan.toList(query, selection, /* saves= */ false);
    return pool.stream(plan.listing(batches(selection)), progress, BatchEncoder.reader(consumer))
        .map(plan::read);
  }

  /**
   * The solutions as a lazy stream, in lexicographic order. The search starts when the stream is
   * first read, and runs only a bounded way ahead of the reader. Close the stream to stop it:
   *
   * <pre>{@code
   * try (Stream<Solution> solutions = new NQueens(20).stream(Selection.UNIQUE)) {
   *   solutions.limit(10).forEach(System.out::println);
   * }
   * }</pre>
   *
   * <p>Do not make it {@code parallel()}. The search gains nothing, and a parallel stream reads all
   * its input for a step such as {@code distinct()}, which can exhaust the heap.
   *
   * <p>If the reading thread is interrupted, or the stream is closed while it is being read, the
   * read throws {@link CancellationException}. An interrupt stays set.
   */
  public Stream<Solution> stream(Selection selection) {
    QueryPlan plan = QueryPlan.toList(query, selection, /* saves= */ false).withoutCounts();
    return pool.elements(plan.listing(batches(selection)), progress);
  }

  private static OutputSpec<List<Solution>> batches(Selection selection) {
    return new OutputSpec<>(selection, new BatchEncoder<>(Solution::packed));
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
    QueryPlan plan = QueryPlan.toList(query, selection, /* saves= */ false);
    SolutionPrinter printer = new SolutionPrinter(selection, SolutionFormat.LINE, channel, limit);
    try {
      return run(new ChannelListing(plan, printer, null));
    } catch (ClosedByInterruptException e) {
      throw ChannelWrites.interrupted();
    }
  }

  /**
   * Stores the unique solutions for {@link SavedDictionary} to read. The file is replaced only on
   * success. The board has at most 22 rows.
   */
  public Counts save(Path file) throws IOException, InterruptedException {
    QueryPlan plan = QueryPlan.toList(query, null, /* saves= */ true);
    try (Destination destination = Destination.open(file)) {
      Counts counts = run(new ChannelListing(plan, null, destination.channel())).orElseThrow();
      destination.commit();
      return counts;
    } catch (ClosedByInterruptException e) {
      throw ChannelWrites.interrupted();
    }
  }

  private Optional<Counts> run(ChannelListing listing) throws IOException, InterruptedException {
    RunningTotals totals = new RunningTotals(progress);
    return totals.finish(listing.run(pool, Shard.WHOLE, totals)).map(listing.plan()::read);
  }
}
