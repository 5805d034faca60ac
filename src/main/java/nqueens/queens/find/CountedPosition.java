package nqueens.queens.find;

import nqueens.queens.board.Amazons;
import nqueens.queens.find.CompleteSearch.Position;

/**
 * A position on a board of any size, in linear memory. It counts the safe squares of each open row
 * and column, and corrects the counts along a queen's lines as the queen comes and goes.
 */
final class CountedPosition implements Position {
  private final boolean amazons;
  private final PlacedQueens queens;
  private final OpenLines rows;
  private final OpenLines columns;

  /** For each number of open rows, the index of the row picked, or {@code ~index} for a column. */
  private final int[] picked;

  /** This looks at every open square, so it checks for cancellation after each row. */
  CountedPosition(CompletionProblem problem, Runnable checkCancelled) {
    amazons = problem.amazons;
    queens = new PlacedQueens(problem);
    rows = new OpenLines(problem.size, problem.open);
    columns = new OpenLines(problem.size, problem.open);
    picked = new int[problem.open + 1];
    for (int i = 0; i < problem.open; i++) {
      rows.add(problem.openRow(i));
      columns.add(problem.openColumn(i));
    }
    for (int i = 0; i < problem.open; i++) {
      countRow(rows.get(i), 1);
      checkCancelled.run();
    }
  }

  @Override
  public int branch() {
    int row = rows.mostConstrained();
    int column = columns.mostConstrained();
    int inRow = rows.safeSquares[rows.get(row)];
    int inColumn = columns.safeSquares[columns.get(column)];
    picked[rows.count()] = inRow <= inColumn ? row : ~column;
    return Math.min(inRow, inColumn);
  }

  @Override
  public void place(int choice) {
    int line = picked[rows.count()];
    for (int i = 0, toSkip = choice; ; i++) {
      int rowIndex = line >= 0 ? line : i;
      int columnIndex = line >= 0 ? i : ~line;
      int row = rows.get(rowIndex);
      int column = columns.get(columnIndex);
      if (queens.isSafe(row, column) && toSkip-- == 0) {
        rows.close(rowIndex);
        columns.close(columnIndex);
        countAttacked(row, column, -1);
        queens.place(row, column);
        return;
      }
    }
  }

  @Override
  public void remove() {
    queens.remove(rows.lastClosed());
    countAttacked(rows.lastClosed(), columns.lastClosed(), 1);
    rows.reopen();
    columns.reopen();
  }

  /**
   * Adds {@code change} to the counts for each safe square that a queen here would attack. The
   * queen's row and column must be closed, and the queen itself must be off the board.
   */
  private void countAttacked(int row, int column, int change) {
    countRow(row, change);
    for (int i = 0; i < rows.count(); i++) {
      int other = rows.get(i);
      int away = Math.abs(other - row);
      count(other, column, change);
      countEitherSide(other, column, away, change);
      if (amazons && Amazons.knightsLeap(away) > 0) {
        countEitherSide(other, column, Amazons.knightsLeap(away), change);
      }
    }
  }

  private void countRow(int row, int change) {
    for (int i = 0; i < columns.count(); i++) {
      count(row, columns.get(i), change);
    }
  }

  private void countEitherSide(int row, int column, int across, int change) {
    if (columns.contains(column - across)) {
      count(row, column - across, change);
    }
    if (columns.contains(column + across)) {
      count(row, column + across, change);
    }
  }

  private void count(int row, int column, int change) {
    if (queens.isSafe(row, column)) {
      rows.safeSquares[row] += change;
      columns.safeSquares[column] += change;
    }
  }

  @Override
  public int[] columns() {
    return queens.columns.clone();
  }

  /**
   * The open rows, or the open columns, with the number of safe squares on each. Lines reopen in
   * the reverse of the order in which they closed.
   */
  private static final class OpenLines {
    /** The number of safe squares, indexed by a line's number on the board. */
    final int[] safeSquares;

    /** The first {@code count} are open. The closed ones follow, the most recent first. */
    private final int[] lines;

    /** For each closed line, the index that it had while it was open. */
    private final int[] closedFrom;

    private final boolean[] isOpen;
    private int count;

    OpenLines(int size, int open) {
      safeSquares = new int[size];
      isOpen = new boolean[size];
      lines = new int[open];
      closedFrom = new int[open];
    }

    void add(int line) {
      lines[count++] = line;
      isOpen[line] = true;
    }

    int count() {
      return count;
    }

    int get(int index) {
      return lines[index];
    }

    boolean contains(int line) {
      return line >= 0 && line < isOpen.length && isOpen[line];
    }

    /** The index of the first line with the fewest safe squares. */
    int mostConstrained() {
      int mostConstrained = 0;
      for (int index = 1; index < count; index++) {
        if (safeSquares[lines[index]] < safeSquares[lines[mostConstrained]]) {
          mostConstrained = index;
        }
      }
      return mostConstrained;
    }

    void close(int index) {
      isOpen[lines[index]] = false;
      closedFrom[--count] = index;
      swap(index, count);
    }

    int lastClosed() {
      return lines[count];
    }

    void reopen() {
      isOpen[lines[count]] = true;
      swap(closedFrom[count], count);
      count++;
    }

    private void swap(int index, int other) {
      int line = lines[index];
      lines[index] = lines[other];
      lines[other] = line;
    }
  }
}
