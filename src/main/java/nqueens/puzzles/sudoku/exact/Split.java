package nqueens.puzzles.sudoku.exact;

import java.util.ArrayList;
import java.util.List;
import nqueens.puzzles.sudoku.grid.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Expands a puzzle, level by level, into partial boards that share out its solutions. It branches
 * as {@link Search} does, so searching the boards in turn gives the solutions in the same order.
 */
final class Split {
  /** Enough for many threads, and made in some tens of milliseconds. */
  static final int FOR_THREADS = 1024;

  private Split() {}

  /** The queue after so many boards have been expanded, or fewer if the search ends first. */
  static List<Grid> of(Grid givens, int expansions, @Nullable Grid guide) {
    Boards boards = Boards.of(givens.geometry());
    List<Grid> queue = List.of(givens);
    for (int left = expansions; left > 0 && !queue.isEmpty(); ) {
      List<Grid> next = new ArrayList<>();
      for (Grid board : queue) {
        if (left-- <= 0) {
          next.add(board);
        } else if (boards.load(board)) {
          addChildren(boards, guide, next);
        }
      }
      queue = next;
    }
    return queue;
  }

  private static void addChildren(Boards boards, @Nullable Grid guide, List<Grid> queue) {
    Grid board = boards.grid(0);
    int cell = boards.tightestCell(0);
    if (cell == Boards.FULL) {
      queue.add(board);
      return;
    }
    for (int digits = boards.candidates(0, cell); digits != 0; ) {
      int digit = Search.firstDigit(digits, cell, guide);
      queue.add(board.with(cell, digit));
      digits ^= 1 << digit;
    }
  }
}
