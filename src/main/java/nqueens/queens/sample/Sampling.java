package nqueens.queens.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.NQueens;
import nqueens.Selection;
import nqueens.Solution;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Verifier;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Worker;

/**
 * Draws independent random solutions, as verified columns counted from 0. A small board's come from
 * its listing, and each of a larger one's from a {@link SwapWalk} of its own.
 */
public final class Sampling implements Plan<List<int[]>>, Part<List<int[]>> {
  // The largest boards that are listed, which takes a fraction of a second.
  private static final int MAX_LISTED = 14;
  private static final int MAX_LISTED_AMAZONS = 16;

  // The queens that one task places.
  private static final int LISTED_QUEENS = 1 << 15;
  private static final int WALKED_QUEENS = 1 << 10;

  private final int size;
  private final boolean amazons;
  private final long seed;
  private final long count;
  private final boolean exact;
  private final List<Solution> listing = new ArrayList<>();
  private final int drawsPerTask;

  /** Lists the board, if it is small, on this many threads. */
  public Sampling(int size, boolean amazons, long seed, long count, int threads)
      throws InterruptedException {
    this.size = size;
    this.amazons = amazons;
    this.seed = seed;
    this.count = count;
    exact = size <= (amazons ? MAX_LISTED_AMAZONS : MAX_LISTED);
    drawsPerTask = Math.max(1, (exact ? LISTED_QUEENS : WALKED_QUEENS) / size);
    if (exact) {
      new NQueens(size)
          .threads(threads)
          .list(amazons ? Selection.AMAZON_ALL : Selection.ALL, listing::add);
    }
  }

  /**
   * The length of a walk, counting only the sweeps that end on a solution. Tests on small boards
   * see a bias up to about a tenth of this.
   */
  static int solvedSweeps(boolean amazons) {
    return amazons ? 1000 : 300;
  }

  /**
   * Draws one solution by a walk. To stop at the first solution would favour those that are easy to
   * reach. But the walk seen only while it is on a solution is a Markov chain too, with a uniform
   * limit, so it stops after a fixed number of that chain's steps.
   */
  static int[] walk(
      int size, boolean amazons, int solvedSweeps, SplittableRandom random, Runnable check) {
    SwapWalk walk = new SwapWalk(size, amazons, random, check);
    // A small board's solutions are joined only through attacks, so its walk must be warmer.
    walk.setTolerance(3.5 / (size * Math.sqrt(size)));
    for (int solved = 0; solved < solvedSweeps; solved += walk.energy() == 0 ? 1 : 0) {
      walk.sweep();
    }
    return walk.columns();
  }

  @Override
  public List<Part<List<int[]>>> parts() {
    return List.of(this);
  }

  @Override
  public long size() {
    return exact && listing.isEmpty() ? 0 : -Math.floorDiv(-count, drawsPerTask);
  }

  @Override
  public Worker<List<int[]>> newWorker() {
    Verifier verifier = new Verifier();
    return (task, output) -> {
      SplittableRandom random = SwapWalk.randomOf(seed, task);
      List<int[]> draws = new ArrayList<>();
      while (draws.size() < Math.min(drawsPerTask, count - task * drawsPerTask)) {
        int[] columns =
            exact
                ? pick(random)
                : walk(size, amazons, solvedSweeps(amazons), random, output::checkCancelled);
        if (verifier.lineAttack(columns, size) != null
            || (amazons && Verifier.knightAttack(ArrayPlacement.of(columns)) != null)) {
          throw new IllegalStateException("the queens drawn are not a solution");
        }
        draws.add(columns);
      }
      output.emit(draws);
    };
  }

  private int[] pick(SplittableRandom random) {
    int[] columns = listing.get(random.nextInt(listing.size())).columns();
    Arrays.setAll(columns, row -> columns[row] - 1);
    return columns;
  }
}
