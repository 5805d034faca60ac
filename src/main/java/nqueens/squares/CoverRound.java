package nqueens.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.squares.BranchAndBound.BranchNode;
import nqueens.squares.BranchAndBound.Finding;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.TaskOutput;

/**
 * One round of the search. Each task starts from the best cover, improves it by local search, and
 * then works on its own nodes of the tree, if it has any.
 *
 * @param nodes a list for each task
 * @param effort each task's {@link WorkBudget}
 */
record CoverRound(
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
   * That share for a cover of large squares, most of which {@link WindowSearch} would leave alone.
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
    WorkBudget local = budget.part(own.isEmpty() ? effort : (long) (LOCAL_SHARE * (double) effort));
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
