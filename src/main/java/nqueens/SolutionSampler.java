package nqueens;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import nqueens.queens.board.Constraints;
import nqueens.queens.sample.Annealing;
import nqueens.queens.sample.Sampling;
import nqueens.tasks.Deadline;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;

/**
 * Draws uniformly random solutions of an empty board, and estimates how many there are: set any
 * options, then call {@link #sample} or {@link #approximate}. Interrupting the calling thread
 * cancels either. A value out of range throws {@link IllegalArgumentException}. One thread at a
 * time may use a sampler.
 */
public final class SolutionSampler {
  /** The largest board. */
  public static final int MAX_SIZE = 100_000;

  /** The largest board for {@link #approximate}. */
  public static final int MAX_APPROXIMATE_SIZE = 1000;

  /**
   * An estimate of a number of solutions, from so many independent runs. The true number is from
   * {@code low} to {@code high} about 95 times in 100.
   */
  public record Approximation(BigDecimal estimate, BigDecimal low, BigDecimal high, long runs) {}

  private final int size;
  private boolean amazons;

  /** A new seed is short enough for any reader of JSON to keep it whole. */
  private long seed = ThreadLocalRandom.current().nextLong(1L << 48);

  private Pool pool = new Pool(Pool.defaultThreads(), Schedule.DEFAULT);
  private DoubleConsumer progress = share -> {};

  /** For the board with {@code size} rows and columns, from 1 to {@value #MAX_SIZE}. */
  public SolutionSampler(int size) {
    this.size = Constraints.checkRange("N", size, MAX_SIZE);
  }

  /** Sets whether no two queens may be a knight's move apart either. The default is false. */
  public SolutionSampler amazons(boolean amazons) {
    this.amazons = amazons;
    return this;
  }

  /** Sets the seed. Each sampler starts with a new one. */
  public SolutionSampler seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** The seed that the calls use. */
  public long seed() {
    return seed;
  }

  /** Sets the number of threads. The default is one for each processor. */
  public SolutionSampler threads(int threads) {
    pool = new Pool(threads, Schedule.DEFAULT);
    return this;
  }

  /** Sets a listener for the finished share of a call, from 0 to 1. It must return quickly. */
  public SolutionSampler onProgress(DoubleConsumer listener) {
    progress = Objects.requireNonNull(listener);
    return this;
  }

  /**
   * Draws independent, verified solutions, which may repeat. A seed gives the same ones at any
   * number of threads, and the same as {@code nqueens sample}. Close the stream, as that of {@link
   * NQueens#stream}.
   *
   * @return {@code count} solutions, or none if the board has none
   */
  public Stream<Solution> sample(long count) throws InterruptedException {
    if (count < 1) {
      throw new IllegalArgumentException("the count must be at least 1, not " + count);
    }
    List<Solution> listing = new ArrayList<>();
    // Up to these sizes, a listing takes about a second at most.
    if (size <= (amazons ? 16 : 14)) {
      Selection all = amazons ? Selection.AMAZON_ALL : Selection.ALL;
      new NQueens(size).threads(pool.threads()).list(all, listing::add);
      if (listing.isEmpty()) {
        return Stream.empty();
      }
    }
    return pool.elements(new Sampling(size, amazons, seed, count, listing).plan(), progress);
  }

  /**
   * Estimates the number of solutions, from as many runs as fit in a time above zero. The board has
   * at most {@value #MAX_APPROXIMATE_SIZE} rows.
   *
   * @return the estimate, or nothing if a complete search has proved that there is no solution
   * @throws TimeoutException if the time was too short for an interval that can be trusted
   */
  public Optional<Approximation> approximate(Duration time)
      throws InterruptedException, TimeoutException {
    Constraints.checkRange("N", size, MAX_APPROXIMATE_SIZE);
    if (time.isNegative() || time.isZero()) {
      throw new IllegalArgumentException("the time must be above zero, not " + time);
    }
    if (new SolutionFinder(size).amazons(amazons).threads(pool.threads()).find().isEmpty()) {
      return Optional.empty();
    }
    Deadline deadline = Deadline.after(time);
    double nanos = (double) deadline.remaining().toNanos();
    Annealing annealing = new Annealing(size, amazons);
    try {
      pool.run(
          annealing.plan(seed, deadline),
          range -> {},
          logWeight -> {
            annealing.add(logWeight);
            progress.accept(Math.min(1, 1 - deadline.remaining().toNanos() / nanos));
            return true;
          });
    } catch (Deadline.Passed e) {
      progress.accept(1);
    }
    if (!annealing.areEnough()) {
      throw new TimeoutException("too few runs carry the weight for an interval to be trusted");
    }
    return Optional.of(annealing.estimate());
  }
}
