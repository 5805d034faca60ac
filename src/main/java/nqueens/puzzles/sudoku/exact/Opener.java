package nqueens.puzzles.sudoku.exact;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import nqueens.puzzles.sudoku.grid.Geometry;
import nqueens.puzzles.sudoku.grid.Grid;

/**
 * Takes the first steps on one puzzle after another, on one thread. It backtracks for a fixed
 * number of nodes. If that finds few solutions and no end, the search is stuck, and the SAT solver
 * looks for the first few. The budgets are counts, so the outcome never depends on timing.
 */
public final class Opener {
  /** Either is some tens of milliseconds. */
  private static final int SMALL_BOARD_NODES = 100_000;

  private static final int LARGE_BOARD_NODES = 3000;

  /** With this many solutions, a puzzle is better backtracked. */
  private static final int FEW_SOLUTIONS = 100;

  /** Bounds the memory of the solutions that an opening lists. */
  private static final int MAX_LISTED_CELLS = 1 << 17;

  private final Goal goal;
  private final Search[] searches = new Search[Geometry.values().length];

  public Opener(Goal goal) {
    this.goal = goal;
  }

  /**
   * Opens a puzzle whose givens do not clash.
   *
   * @param pause runs now and then in a long search, and may throw
   */
  public Opening open(Grid givens, Runnable pause) {
    Opening opening = backtrack(givens);
    boolean stuck = !opening.isFinal() && opening.count() < FEW_SOLUTIONS;
    return stuck && goal.learns() ? learn(givens, opening.solutions(), pause) : opening;
  }

  private Opening backtrack(Grid givens) {
    Geometry geometry = givens.geometry();
    int nodes = geometry.size <= Geometry.NINE.size ? SMALL_BOARD_NODES : LARGE_BOARD_NODES;
    long most = Math.min(goal.limit(), goal.counts() ? nodes : MAX_LISTED_CELLS / geometry.cells);
    Search search = searchFor(geometry);
    search.start(givens, null);
    List<Grid> solutions = new ArrayList<>(1);
    long count = 0;
    for (; count < most && search.advance(nodes); count++) {
      if (!goal.counts() || count < FEW_SOLUTIONS) {
        solutions.add(search.solution());
      }
    }
    return new Opening(solutions, count, count == goal.limit() || search.isExhausted());
  }

  private Search searchFor(Geometry geometry) {
    if (searches[geometry.ordinal()] == null) {
      searches[geometry.ordinal()] = new Search(geometry);
    }
    return searches[geometry.ordinal()];
  }

  private Opening learn(Grid givens, List<Grid> known, Runnable pause) {
    Boards boards = Boards.of(givens.geometry());
    boards.load(givens);
    LearningSearch search = new LearningSearch(boards);
    Set<Grid> solutions = new LinkedHashSet<>(known);
    while (solutions.size() < Math.min(goal.limit(), FEW_SOLUTIONS) && search.advance(pause)) {
      solutions.add(search.solution());
    }
    int count = solutions.size();
    return new Opening(
        List.copyOf(solutions), count, count == goal.limit() || count < FEW_SOLUTIONS);
  }
}
