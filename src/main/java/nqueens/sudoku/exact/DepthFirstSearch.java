package nqueens.sudoku.exact;

import java.util.ArrayList;
import java.util.List;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search that hands out one solution at a time. It tries the tightest cell's digits in
 * increasing order, except that a <em>guide</em>, which is a known solution, has its digit first.
 */
final class DepthFirstSearch {
  /** A {@link #split} this fine has boards for many threads, in some tens of milliseconds. */
  static final int EXPANSIONS_FOR_THREADS = 1024;

  private static final int NODES_BETWEEN_CHECKS = 1 << 14;

  private final BoardStack boards;
  private final int[] cells;
  private final int[] untried;
  private @Nullable SudokuGrid guide;
  private int level = -1;
  private boolean atNewBoard;
  private long nodes;
  private long nextCheck;

  DepthFirstSearch(Geometry geometry) {
    this(geometry, BoardStack.of(geometry));
  }

  DepthFirstSearch(Geometry geometry, BoardStack boards) {
    this.boards = boards;
    cells = new int[geometry.cells + 1];
    untried = new int[geometry.cells + 1];
  }

  /** Which digit of a set to try first in a cell. */
  private static int firstDigit(int digits, int cell, @Nullable SudokuGrid guide) {
    int guided = guide == null ? 0 : digits & (1 << guide.digit(cell));
    return Integer.numberOfTrailingZeros(guided == 0 ? digits : guided);
  }

  void start(SudokuGrid givens, @Nullable SudokuGrid guide) {
    this.guide = guide;
    nodes = 0;
    nextCheck = NODES_BETWEEN_CHECKS;
    atNewBoard = boards.load(givens);
    level = atNewBoard ? 0 : -1;
  }

  /** Goes on to the next solution. False at the end, or once so many digits have been tried. */
  boolean advance(long nodeBound) {
    while (level >= 0) {
      if (atNewBoard) {
        atNewBoard = false;
        int cell = boards.tightestCell(level);
        if (cell == BoardStack.FULL) {
          untried[level] = 0;
          return true;
        }
        cells[level] = cell;
        untried[level] = boards.candidates(level, cell);
      }
      if (untried[level] == 0) {
        level--;
      } else if (nodes < nodeBound) {
        tryNextDigit();
      } else {
        return false;
      }
    }
    return false;
  }

  private void tryNextDigit() {
    int digit = firstDigit(untried[level], cells[level], guide);
    untried[level] ^= 1 << digit;
    nodes++;
    atNewBoard = boards.place(level, cells[level], digit);
    level += atNewBoard ? 1 : 0;
  }

  /**
   * As {@link #advance(long)}, with no bound: it runs {@code checkCancelled} every few
   * milliseconds.
   */
  boolean advance(Runnable checkCancelled) {
    while (!advance(nextCheck)) {
      if (isExhausted()) {
        return false;
      }
      checkCancelled.run();
      nextCheck = nodes + NODES_BETWEEN_CHECKS;
    }
    return true;
  }

  /** The solution that {@code advance} has just reached. */
  SudokuGrid solution() {
    return boards.grid(level);
  }

  boolean isExhausted() {
    return level < 0;
  }

  /**
   * Expands a puzzle, level by level, into partial boards that share out its solutions. Searching
   * them in turn gives the solutions in the order of one search. <b>Stored format:</b> the boards,
   * in this order, are the tasks of a {@link SudokuCount}.
   *
   * @param expansions how many boards to expand, unless the search ends first
   */
  static List<SudokuGrid> split(SudokuGrid givens, int expansions, @Nullable SudokuGrid guide) {
    BoardStack boards = BoardStack.of(givens.geometry());
    List<SudokuGrid> queue = List.of(givens);
    for (int left = expansions; left > 0 && !queue.isEmpty(); ) {
      List<SudokuGrid> next = new ArrayList<>();
      for (SudokuGrid board : queue) {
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

  private static void addChildren(
      BoardStack boards, @Nullable SudokuGrid guide, List<SudokuGrid> queue) {
    SudokuGrid board = boards.grid(0);
    int cell = boards.tightestCell(0);
    if (cell == BoardStack.FULL) {
      queue.add(board);
      return;
    }
    for (int digits = boards.candidates(0, cell); digits != 0; ) {
      int digit = firstDigit(digits, cell, guide);
      queue.add(board.with(cell, digit));
      digits ^= 1 << digit;
    }
  }
}
