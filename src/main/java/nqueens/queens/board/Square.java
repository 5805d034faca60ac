package nqueens.queens.board;

/** A square, counted from 0 at the top left. Squares are ordered as text is read. */
public record Square(int row, int column) implements Comparable<Square> {
  @Override
  public int compareTo(Square other) {
    return row == other.row
        ? Integer.compare(column, other.column)
        : Integer.compare(row, other.row);
  }

  /** As people write it: {@code ROW,COLUMN}, counted from 1. Checkpoints store this text. */
  @Override
  public String toString() {
    return (row + 1L) + "," + (column + 1L);
  }
}
