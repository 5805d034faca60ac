package nqueens.queens.sample;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.Solution;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Worker;

/**
 * Draws independent random solutions, and verifies them.
 *
 * @param listing all the board's solutions; if it is empty, each draw is a {@link SwapWalk}
 */
public record Sampling(
    int boardSize, boolean amazons, long seed, long count, List<Solution> listing)
    implements Plan<List<Solution>>, Part<List<Solution>> {
  /** The length of a walk. On small boards, tests see a bias up to about a tenth of this. */
  static int solvedSweeps(boolean amazons) {
    return amazons ? 1000 : 300;
  }

  /**
   * Draws one solution's columns, counted from 1. To stop at the first solution would favour those
   * that are easy to reach. But the walk seen only while it is on a solution is a Markov chain too,
   * with a uniform limit, so it stops after a fixed number of sweeps that end on one.
   */
  static int[] walk(
      int size, boolean amazons, int solvedSweeps, SplittableRandom random, Runnable check) {
    SwapWalk walk = new SwapWalk(size, amazons, random, check);
    // A small board's solutions are joined only through attacks, so its walk must be warmer.
    walk.setTolerance(3.5 / (size * Math.sqrt(size)));
    for (int solved = 0; solved < solvedSweeps; solved += walk.energy() == 0 ? 1 : 0) {
      walk.sweep();
    }
    return Arrays.stream(walk.columns()).map(column -> column + 1).toArray();
  }

  /** A task places about a thousand queens by walks, or more from a listing. */
  private int drawsPerTask() {
    return Math.max(1, (listing.isEmpty() ? 1 << 10 : 1 << 15) / boardSize);
  }

  @Override
  public List<Part<List<Solution>>> parts() {
    return List.of(this);
  }

  @Override
  public long size() {
    return (count - 1) / drawsPerTask() + 1;
  }

  @Override
  public Worker<List<Solution>> newWorker() {
    return (task, output) -> {
      SplittableRandom random = SwapWalk.randomOf(seed, task);
      List<Solution> draws = new ArrayList<>();
      while (draws.size() < Math.min(drawsPerTask(), count - task * drawsPerTask())) {
        int[] columns =
            listing.isEmpty()
                ? walk(boardSize, amazons, solvedSweeps(amazons), random, output::checkCancelled)
                : listing.get(random.nextInt(listing.size())).columns();
        // This verifies all but the knight's moves.
        Solution solution = Solution.of(columns);
        if (amazons && !solution.isAmazon()) {
          throw new IllegalStateException("two amazons drawn are a knight's move apart");
        }
        draws.add(solution);
      }
      output.emit(draws);
    };
  }
}
