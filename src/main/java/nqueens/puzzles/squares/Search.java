package nqueens.puzzles.squares;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.parallel.Runner;
import nqueens.puzzles.squares.Round.Finding;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the smallest cover of a puzzle, in {@link Round}s. It has an answer from the start,
 * which any thread may ask for at any time.
 */
public final class Search {
  /** With more candidates, one pass of the relaxation would outlast a round. */
  private static final long MAX_CANDIDATES = 1 << 21;

  /** Rounds grow by this much, so easy grids end soon and hard ones lose little between rounds. */
  private static final long EFFORT_STEP = 6_000_000;

  private static final int MAX_EFFORT_STEPS = 8;

  /** A round on a large grid must outweigh the copying and combining of its covers. */
  private static final long EFFORT_PER_VERTEX = 300;

  private record Best(List<Square> cover, int lowerBound) {
    boolean isOptimal() {
      return cover.size() == lowerBound;
    }
  }

  private final Puzzle puzzle;
  private final Grid grid;
  private final int neighbours;
  private final SplittableRandom seeds;
  private Prices prices;
  private volatile Best best;

  public Search(Puzzle puzzle, int neighbours, long seed) {
    this.puzzle = puzzle;
    this.neighbours = neighbours;
    grid = puzzle.grid();
    seeds = new SplittableRandom(seed);
    prices = Prices.byArea(grid);
    best = new Best(new Greedy(grid).fill(), Prices.roundUp(prices.total(grid)));
  }

  /** The best cover so far, verified. */
  public Answer answer() {
    Best now = best;
    return new Answer(puzzle, now.cover(), now.lowerBound());
  }

  /** Runs a round that does no work, so that a cluster can start before the clock does. */
  public void warmUp(Runner runner) throws InterruptedException {
    Round idle = new Round(grid, best.cover(), prices, List.of(List.of()), neighbours, 0, 0, 0);
    runner.run(idle, receipt -> {}, finding -> true);
  }

  /** Searches until the cover is proved optimal, or until a time since the epoch. */
  public void run(Runner runner, long deadlineMillis) throws InterruptedException {
    Frontier frontier = grid.candidates() <= MAX_CANDIDATES ? new Frontier(Node.root(grid)) : null;
    for (int round = 1; !best.isOptimal() && System.currentTimeMillis() < deadlineMillis; round++) {
      int tasks = runner.threads();
      List<Square> cover = best.cover();
      List<List<Node>> nodes =
          frontier == null
              ? Collections.nCopies(tasks, List.of())
              : frontier.deal(tasks, cover.size());
      long effort =
          Math.max(
              EFFORT_STEP * Math.min(round, MAX_EFFORT_STEPS), EFFORT_PER_VERTEX * grid.vertices());
      runner.run(
          new Round(
              grid, cover, prices, nodes, neighbours, seeds.nextLong(), effort, deadlineMillis),
          receipt -> {},
          finding -> accept(finding, frontier));
    }
  }

  /** Returns whether to go on. */
  private boolean accept(Finding finding, @Nullable Frontier frontier) {
    List<Square> cover = Crossover.of(grid, best.cover(), finding.cover());
    int lowerBound = best.lowerBound();
    if (frontier != null) {
      frontier.settle(finding.open());
      lowerBound = Math.max(lowerBound, frontier.lowerBound(cover.size()));
    }
    if (finding.rootPrices() != null) {
      prices = finding.rootPrices();
    }
    best = new Best(cover, lowerBound);
    return !best.isOptimal();
  }
}
