package nqueens.queens.sample;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import nqueens.Solution;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Worker;

/**
 * Draws independent random solutions, and verifies them.
 *
 * @param listing all the board's solutions; if it is empty, each draw is a {@link SwapWalk}
 */
public record Sampling(int size, boolean amazons, long seed, long count, List<Solution> listing) {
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

  /**
   * The tasks, which emit the draws. Each places about a thousand queens, or more from a listing.
   */
  public Plan<List<Solution>> plan() {
    int perTask = Math.max(1, (listing.isEmpty() ? 1 << 10 : 1 << 15) / size);
    Worker<List<Solution>> worker =
        (task, output) -> {
          SplittableRandom random = SwapWalk.randomOf(seed, task);
          Stream<Solution> draws = Stream.generate(() -> draw(random, output::checkCancelled));
          output.emit(draws.limit(Math.min(perTask, count - task * perTask)).toList());
        };
    return new Part.EvenTasks<>((count - 1) / perTask + 1, 0, () -> worker);
  }

  private Solution draw(SplittableRandom random, Runnable check) {
    // Solution.of verifies all but the knight's moves.
    Solution solution =
        Solution.of(
            listing.isEmpty()
                ? walk(size, amazons, solvedSweeps(amazons), random, check)
                : listing.get(random.nextInt(listing.size())).columns());
    if (amazons && !solution.isAmazon()) {
      throw new IllegalStateException("two amazons drawn are a knight's move apart");
    }
    return solution;
  }
}
