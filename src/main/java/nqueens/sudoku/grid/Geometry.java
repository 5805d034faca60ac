package nqueens.sudoku.grid;

import java.util.function.IntFunction;

/** Where the cells of a board lie. Cells are numbered from 0, row by row. */
public enum Geometry {
  FOUR(2),
  NINE(3),
  SIXTEEN(4),
  TWENTY_FIVE(5);

  /** The side of a box. */
  public final int order;

  /** The side of the board, and the greatest digit. */
  public final int size;

  public final int cells;

  /** For each cell, its row, column and box: a byte each, as division is slow. */
  @SuppressWarnings("ImmutableEnumChecker") // Only the constructor writes it.
  private final int[] places;

  Geometry(int order) {
    this.order = order;
    size = order * order;
    cells = size * size;
    places = new int[cells];
    for (int cell = 0; cell < cells; cell++) {
      int row = cell / size;
      int column = cell % size;
      places[cell] = row | (column << 8) | ((row / order * order + column / order) << 16);
    }
  }

  public static Geometry withCells(int cells) {
    return switch (cells) {
      case 16 -> FOUR;
      case 81 -> NINE;
      case 256 -> SIXTEEN;
      case 625 -> TWENTY_FIVE;
      default -> throw new IllegalArgumentException("no board has " + cells + " cells");
    };
  }

  public int row(int cell) {
    return places[cell] & 0xff;
  }

  public int column(int cell) {
    return (places[cell] >> 8) & 0xff;
  }

  public int box(int cell) {
    return places[cell] >> 16;
  }

  /** The cell at a place in a box, both counted row by row. */
  public int cellInBox(int box, int place) {
    return (box / order * order + place / order) * size + box % order * order + place % order;
  }

  /** Whether two cells share a row, a column or a box. */
  public boolean sees(int cell, int other) {
    return row(cell) == row(other) || column(cell) == column(other) || box(cell) == box(other);
  }

  /** The set of every digit. In a set, digit d is bit d. */
  public int allDigits() {
    return (2 << size) - 2;
  }

  /**
   * Draws a board with rules around its boxes, in a form that is also read as a puzzle.
   *
   * @param width the columns that each cell's text takes, with the space before it
   */
  public void appendRuled(int width, IntFunction<String> cellText, StringBuilder text) {
    String rule = ("+" + "-".repeat((order * width) + 1)).repeat(order) + "+\n";
    text.append(rule);
    for (int row = 0; row < size; row++) {
      text.append('|');
      for (int column = 0; column < size; column++) {
        text.append(cellText.apply((row * size) + column));
        text.append((column + 1) % order == 0 ? " |" : "");
      }
      text.append('\n').append((row + 1) % order == 0 ? rule : "");
    }
  }

  @Override
  public String toString() {
    return size + "x" + size;
  }
}
