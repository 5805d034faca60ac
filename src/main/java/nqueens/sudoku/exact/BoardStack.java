package nqueens.sudoku.exact;

import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;

/**
 * A stack of partial boards, one for each level of a search. Each has been narrowed by naked
 * singles, hidden singles and locked candidates until nothing changes. So a board that has a
 * solution depends only on the digits placed, and not on the order in which they came. <b>Stored
 * format:</b> the narrowing and the choice of a cell decide the tasks of a {@link
 * DepthFirstSearch#split}.
 */
interface BoardStack {
  /** What {@link #tightestCell} returns when every cell is filled. */
  int FULL = -1;

  static BoardStack of(Geometry geometry) {
    return geometry == Geometry.NINE ? new DigitBoards() : new CellBoards(geometry);
  }

  /** Makes level 0 from givens that do not clash. False if it is seen to have no solution. */
  boolean load(SudokuGrid givens);

  /** Makes the next level by placing a candidate. False if it is seen to have no solution. */
  boolean place(int level, int cell, int digit);

  /** The open cell to branch on, or {@link #FULL}. It depends on that level's board alone. */
  int tightestCell(int level);

  /** The digits that an open cell may hold: digit d is bit d. */
  int candidates(int level, int cell);

  /** The digits that are settled. */
  SudokuGrid grid(int level);
}
