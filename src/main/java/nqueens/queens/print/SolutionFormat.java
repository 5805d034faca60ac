package nqueens.queens.print;

import nqueens.queens.read.BoardReader;

/**
 * The ways to print solutions. In a text format, a solution is an opening, its columns with a
 * separator between them, and an ending; a {@link #BOARD} then has its grid and a blank line.
 */
public enum SolutionFormat {
  LINE("", ' '),
  BOARD("# ", ' '),
  CSV("", ','),
  JSONL("{\"columns\":[", ','),

  /** Not text, but a {@link SvgSheet}. */
  SVG("", ' ');

  private final String opening;
  private final char separator;

  SolutionFormat(String opening, char separator) {
    this.opening = opening;
    this.separator = separator;
  }

  /** The largest board that is worth drawing. */
  public int maxSize() {
    return switch (this) {
      case BOARD -> 10_000;
      case SVG -> 1000;
      case LINE, CSV, JSONL -> Integer.MAX_VALUE;
    };
  }

  String opening() {
    return opening;
  }

  char separator() {
    return separator;
  }

  /**
   * The rest of a solution's first line.
   *
   * @param standsForClass whether it is listed in place of its whole class
   */
  String ending(int classSize, boolean amazon, boolean standsForClass) {
    return switch (this) {
      case LINE -> standsForClass ? "\t" + classSize + "\n" : "\n";
      case BOARD, SVG -> ", " + caption(classSize, amazon) + "\n";
      case CSV -> "," + classSize + "," + amazon + "\n";
      case JSONL -> "],\"class_size\":" + classSize + ",\"amazon\":" + amazon + "}\n";
    };
  }

  static String caption(int classSize, boolean amazon) {
    return "class of " + classSize + (amazon ? ", amazon" : "");
  }

  /** A line of a {@link #BOARD}'s grid, which {@link BoardReader} reads back. */
  static String gridRow(int size, int column) {
    return ". ".repeat(column) + "Q" + " .".repeat(size - 1 - column) + "\n";
  }

  /** The lines of text that one solution takes. */
  public int lines(int size) {
    return this == BOARD ? size + 2 : 1;
  }
}
