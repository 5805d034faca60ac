package nqueens.squares;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import nqueens.squares.BranchAndBound.BranchNode;
import nqueens.squares.BranchAndBound.Finding;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import nqueens.tasks.TaskOutput;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the smallest cover of a puzzle, in {@link CoverRound}s. It has an answer from the
 * start, which any thread may ask for at any time.
 */
public final class CoverSearch {
  /** With more candidates, one pass of the relaxation would outlast a round. */
  private static final long MAX_CANDIDATES = 1 << 21;

  /**
   * The work of a round grows by this much each time, so easy grids end soon and hard ones lose
   * little between rounds.
   */
  private static final long EFFORT_STEP = 6_000_000;

  private static final int MAX_EFFORT_STEPS = 8;

  /** A round on a large grid must outweigh the copying and combining of its covers. */
  private static final long EFFORT_PER_VERTEX = 300;

  private record Best(List<PlacedSquare> cover, int lowerBound) {
    boolean isOptimal() {
      return cover.size() == lowerBound;
    }
  }

  private final SquaresPuzzle puzzle;
  private final CellGrid grid;
  private final int neighbours;
  private final SplittableRandom seeds;
  private Prices prices;
  private volatile Best best;

  public CoverSearch(SquaresPuzzle puzzle, int neighbours, long seed) {
    this.puzzle = puzzle;
    this.neighbours = neighbours;
    grid = puzzle.grid();
    seeds = new SplittableRandom(seed);
    prices = Prices.byArea(grid);
    best = new Best(new Tiling(grid, List.of()).fill(), Prices.roundUp(prices.total(grid)));
  }

  /** The best cover so far, verified. */
  public Cover answer() {
    Best now = best;
    return new Cover(puzzle, now.cover(), now.lowerBound());
  }

  /** Runs a round that does no work, so that a cluster can start before the clock does. */
  public void warmUp(Runner runner) throws InterruptedException {
    Deadline now = Deadline.after(Duration.ZERO);
    CoverRound idle = new CoverRound(grid, best.cover(), prices, List.of(List.of()), 0, 0, 0, now);
    runner.run(idle, range -> {}, finding -> true);
  }

  /** Searches until the cover is proved optimal, or until the deadline. */
  public void run(Runner runner, Deadline deadline) throws InterruptedException {
    Frontier frontier =
        grid.candidates() <= MAX_CANDIDATES ? new Frontier(BranchNode.root(grid)) : null;
    for (int round = 1; !best.isOptimal() && !deadline.hasPassed(); round++) {
      int tasks = runner.threads();
      List<PlacedSquare> cover = best.cover();
      List<List<BranchNode>> nodes =
          frontier == null
              ? Collections.nCopies(tasks, List.of())
              : frontier.deal(tasks, cover.size());
      long effort =
          Math.max(
              EFFORT_STEP * Math.min(round, MAX_EFFORT_STEPS), EFFORT_PER_VERTEX * grid.vertices());
      runner.run(
          new CoverRound(
              grid, cover, prices, nodes, neighbours, seeds.nextLong(), effort, deadline),
          range -> {},
          finding -> accept(finding, frontier));
    }
  }

  /** Merges a task's finding into the best so far, and returns whether to go on. */
  private boolean accept(Finding finding, @Nullable Frontier frontier) {
    List<PlacedSquare> cover = Crossover.of(grid, best.cover(), finding.cover());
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

  /** The open nodes of the tree, including those that a round is working on. */
  static final class Frontier {
    private static final int NODES_PER_TASK = 6;

    /**
     * With a wider gap between the best cover and the bound, the tree neither finds nor proves
     * anything in useful time.
     */
    private static final int MAX_GAP = 10;

    /**
     * These entries take about 100 MB. Past that, the deepest nodes go first, which stops the
     * growth.
     */
    private static final long MAX_ENTRIES = 7_000_000;

    private final List<BranchNode> waiting = new ArrayList<>();
    private final Queue<List<BranchNode>> dealt = new ArrayDeque<>();

    Frontier(BranchNode root) {
      waiting.add(root);
    }

    /** Hands each task the most promising nodes, or none. */
    List<List<BranchNode>> deal(int tasks, int bestSize) {
      waiting.removeIf(node -> node.fewestSquares() >= bestSize);
      waiting.sort(
          isCrowded()
              ? Comparator.comparingInt(node -> -node.depth())
              : Comparator.comparingLong(BranchNode::bound));
      boolean atRoot = waiting.size() == 1 && waiting.get(0).isRoot();
      boolean worthwhile = atRoot || bestSize - lowerBound(bestSize) <= MAX_GAP;
      List<BranchNode> chosen =
          waiting.subList(0, worthwhile ? Math.min(waiting.size(), tasks * NODES_PER_TASK) : 0);
      for (int task = 0; task < tasks; task++) {
        List<BranchNode> hand = new ArrayList<>();
        for (int i = task; i < chosen.size(); i += tasks) {
          hand.add(chosen.get(i));
        }
        dealt.add(hand);
      }
      chosen.clear();
      return List.copyOf(dealt);
    }

    private boolean isCrowded() {
      long entries = 0;
      for (BranchNode node : waiting) {
        entries += node.relaxation().candidates() + node.relaxation().grid().vertices();
      }
      return entries > MAX_ENTRIES;
    }

    /** Replaces the nodes of the next task with those that it left open. */
    void settle(List<BranchNode> open) {
      dealt.remove();
      waiting.addAll(open);
    }

    /**
     * A size that no cover is below. The argument is the size of the best cover that any task has
     * seen.
     */
    int lowerBound(int bestSize) {
      return Stream.concat(waiting.stream(), dealt.stream().flatMap(List::stream))
          .mapToInt(BranchNode::fewestSquares)
          .reduce(bestSize, Math::min);
    }
  }

  /**
   * One round of the search. Each task starts from the best cover, improves it by local search, and
   * then works on its own nodes of the tree, if it has any.
   *
   * @param nodes a list for each task
   * @param effort each task's {@link WorkBudget}
   */
  private record CoverRound(
      CellGrid grid,
      List<PlacedSquare> cover,
      Prices prices,
      List<List<BranchNode>> nodes,
      int neighbours,
      long seed,
      long effort,
      Deadline deadline)
      implements PortablePlan<Finding> {
    /** The share of a task's work that goes to local search, if the task has nodes too. */
    private static final double LOCAL_SHARE = 0.2;

    /** The share of the local search that goes to the tabu search. */
    private static final double TABU_SHARE = 0.15;

    /**
     * That share for a cover of large squares, most of which {@link WindowSearch} would leave
     * alone.
     */
    private static final double COARSE_TABU_SHARE = 0.9;

    private static final int COARSE_CELLS_PER_SQUARE = 100;

    /** A cover is cut into bands only if each gets about this many squares. */
    private static final int SQUARES_PER_BAND = 300;

    private static final int BYTES_PER_VERTEX = 100;

    @Override
    public Part<Finding> part() {
      return new EvenTasks<>(
          nodes.size(), (long) BYTES_PER_VERTEX * grid.vertices(), () -> this::run);
    }

    private void run(long task, TaskOutput<Finding> output) {
      List<BranchNode> own = nodes.get((int) task);
      WorkBudget budget = new WorkBudget(effort, deadline, output::checkCancelled);
      WorkBudget local =
          budget.part(own.isEmpty() ? effort : (long) (LOCAL_SHARE * (double) effort));
      output.emit(new BranchAndBound(own, searchLocally((int) task, local)).search(budget));
    }

    private List<PlacedSquare> searchLocally(int task, WorkBudget budget) {
      List<PlacedSquare> band = new ArrayList<>();
      List<PlacedSquare> rest = new ArrayList<>();
      split(task, band, rest);
      SplittableRandom random = new SplittableRandom(seed + task).split();
      boolean coarse = grid.width() * grid.height() > COARSE_CELLS_PER_SQUARE * cover.size();
      double share = coarse ? COARSE_TABU_SHARE : TABU_SHARE;
      WorkBudget forTabu = budget.part((long) (share * (double) budget.left()));
      List<PlacedSquare> improved =
          new TabuSearch(grid, band, prices, random).search(neighbours, forTabu);
      rest.addAll(new WindowSearch(grid, improved, prices, random).search(budget));
      return rest;
    }

    /** Tasks keep to their own bands of a large cover, so that all their gains can be combined. */
    private void split(int task, List<PlacedSquare> band, List<PlacedSquare> rest) {
      int bands = Math.max(1, Math.min(nodes.size(), cover.size() / SQUARES_PER_BAND));
      boolean wide = grid.width() > grid.height();
      int length = wide ? grid.width() : grid.height();
      int shift = Math.floorMod(seed, length);
      for (PlacedSquare square : cover) {
        int place = ((wide ? square.x() : square.y()) + shift) % length;
        (place * bands / length == task % bands ? band : rest).add(square);
      }
    }
  }
}
