package nqueens.sudoku.exact;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.Stream;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.sat.CoverSolver;

/**
 * A puzzle as an exact cover, for the SAT solver. An option is a candidate of an open cell. A group
 * is the candidates of one cell, or the places of one digit in a row, a column or a box.
 */
final class LearningSearch {
  private static final int CONFLICTS_BETWEEN_CHECKS = 500;

  private final SudokuGrid settled;
  private final IntArrayList cellOfOption = new IntArrayList();
  private final IntArrayList digitOfOption = new IntArrayList();
  private final CoverSolver solver;

  /** Starts from the board at level 0. That has been narrowed, so no group has just one option. */
  LearningSearch(BoardStack boards) {
    settled = boards.grid(0);
    for (int cell = 0; cell < settled.geometry().cells; cell++) {
      int digits = settled.digit(cell) == 0 ? boards.candidates(0, cell) : 0;
      for (; digits != 0; digits &= digits - 1) {
        cellOfOption.add(cell);
        digitOfOption.add(Integer.numberOfTrailingZeros(digits));
      }
    }
    solver = new CoverSolver(cellOfOption.size(), groups());
  }

  private int[][] groups() {
    Geometry geometry = settled.geometry();
    int size = geometry.size;
    IntArrayList[] members = new IntArrayList[4 * geometry.cells];
    Arrays.setAll(members, group -> new IntArrayList());
    for (int option = 0; option < cellOfOption.size(); option++) {
      int cell = cellOfOption.getInt(option);
      int ofDigit = geometry.cells + (digitOfOption.getInt(option) - 1) * 3 * size;
      members[cell].add(option);
      members[ofDigit + geometry.row(cell)].add(option);
      members[ofDigit + size + geometry.column(cell)].add(option);
      members[ofDigit + 2 * size + geometry.box(cell)].add(option);
    }
    return Stream.of(members)
        .filter(group -> !group.isEmpty())
        .map(IntArrayList::toIntArray)
        .toArray(int[][]::new);
  }

  /** Goes on to a new solution. False at the end, or after so many conflicts in all. */
  boolean advance(long conflictBound) {
    return solver.advance(conflictBound);
  }

  /**
   * As {@link #advance(long)}, with no bound: it runs {@code checkCancelled} every few
   * milliseconds.
   */
  boolean advance(Runnable checkCancelled) {
    while (!advance(solver.conflicts() + CONFLICTS_BETWEEN_CHECKS)) {
      if (isExhausted()) {
        return false;
      }
      checkCancelled.run();
    }
    return true;
  }

  boolean isExhausted() {
    return solver.isExhausted();
  }

  SudokuGrid solution() {
    byte[] digits = settled.digits();
    for (int option = 0; option < cellOfOption.size(); option++) {
      if (solver.takes(option)) {
        digits[cellOfOption.getInt(option)] = (byte) digitOfOption.getInt(option);
      }
    }
    return new SudokuGrid(digits);
  }
}
