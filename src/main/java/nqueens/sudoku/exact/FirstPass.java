package nqueens.sudoku.exact;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Pool;

/**
 * Takes the first steps on one puzzle after another, on one thread. It backtracks for a fixed
 * number of nodes. If that finds few solutions and no end, the search is stuck, and the SAT solver
 * looks for the first few, for a fixed number of conflicts. The budgets are counts, so the outcome
 * never depends on timing.
 */
public final class FirstPass {
  /**
   * The nodes to backtrack for on boards up to 9x9, and on larger ones. Either takes some tens of
   * milliseconds.
   */
  private static final int SMALL_BOARD_NODES = 100_000;

  private static final int LARGE_BOARD_NODES = 3000;

  /** The SAT solver's conflicts, which take about a fifth of a second. */
  private static final int CONFLICTS = 8000;

  /** Bounds the memory of the solutions that a first pass lists. */
  private static final int MAX_LISTED_CELLS = 1 << 17;

  private final Goal goal;
  private final Map<Geometry, DepthFirstSearch> searches = new EnumMap<>(Geometry.class);

  public FirstPass(Goal goal) {
    this.goal = goal;
  }

  /** Makes the first pass on a puzzle whose givens do not clash. */
  public FirstPassResult run(SudokuGrid givens) {
    FirstPassResult firstResult = backtrack(givens);
    return goal.isStuck(firstResult) ? learn(givens, firstResult.solutions()) : firstResult;
  }

  private FirstPassResult backtrack(SudokuGrid givens) {
    Geometry geometry = givens.geometry();
    int nodes = geometry.size <= Geometry.NINE.size ? SMALL_BOARD_NODES : LARGE_BOARD_NODES;
    long most = Math.min(goal.limit(), goal.counts() ? nodes : MAX_LISTED_CELLS / geometry.cells);
    DepthFirstSearch search = searches.computeIfAbsent(geometry, DepthFirstSearch::new);
    search.start(givens, null);
    List<SudokuGrid> solutions = new ArrayList<>(1);
    long count = 0;
    for (; count < most && search.advance(nodes); count++) {
      if (!goal.counts() || count < goal.few()) {
        solutions.add(search.solution());
      }
    }
    return new FirstPassResult(solutions, count, count == goal.limit() || search.isExhausted());
  }

  private FirstPassResult learn(SudokuGrid givens, List<SudokuGrid> known) {
    BoardStack boards = BoardStack.of(givens.geometry());
    boards.load(givens);
    LearningSearch search = new LearningSearch(boards);
    Set<SudokuGrid> solutions = new LinkedHashSet<>(known);
    while (solutions.size() < goal.few() && search.advance(CONFLICTS)) {
      solutions.add(search.solution());
    }
    int count = solutions.size();
    return new FirstPassResult(
        List.copyOf(solutions), count, count == goal.limit() || search.isExhausted());
  }

  /**
   * What one thread found out about a puzzle, which for most puzzles is all that was asked.
   *
   * @param solutions the first ones; unless the goal is a count, all that were found
   * @param count how many were found
   * @param isFinal whether there are no more, or the limit is reached
   */
  public record FirstPassResult(List<SudokuGrid> solutions, long count, boolean isFinal) {}

  /**
   * The heap to allow for a thread of any exact search. It holds a board for each cell that it has
   * filled, and the text of one piece. The rest leaves room for the queue of boards, for waiting
   * pieces, and for the first pass over later puzzles, which runs beside a hard one.
   */
  public static long bytesPerThread(Geometry geometry) {
    long stack = (long) Integer.BYTES * geometry.cells * geometry.cells;
    return 6 * (stack + Pool.PIECE_BYTES);
  }
}
