package nqueens.sudoku.text;

import java.util.List;
import java.util.function.IntFunction;
import nqueens.io.Signs;
import nqueens.sudoku.grid.SudokuGrid;

/**
 * A puzzle's own text with the cells cut out, in which its solutions are written.
 *
 * @param first the value of the symbol for digit 1: that of 0, 1 or A, which is 10
 * @param ten the letter that follows 9, or {@link CellRow#TEN} for numbers
 */
public record PuzzleTemplate(String text, int first, char ten) {
  /** Stands for a cell of one character. */
  static final String CELL = "\0";

  /** Stands for a cell of two characters. */
  static final String WIDE = "\1";

  /** The text of a grid among these lines, with the size header and the rules that touch it. */
  static String layout(List<CellRow> rows, List<CellRow> lines) {
    StringBuilder all = new StringBuilder("\n\n");
    for (CellRow line : lines) {
      boolean isRule = line.isDoubtful() && line.width() > 0 && !rows.contains(line);
      String own = line.template();
      own = isRule ? own.replace(CELL, line.signs().substring(0, 1)) : own;
      all.append(own.indexOf(Signs.EMPTY) < 0 ? own : "").append('\n');
    }
    int from = all.lastIndexOf("\n\n", all.indexOf(rows.get(0).template())) + 2;
    int lastRow = all.append('\n').lastIndexOf(rows.get(rows.size() - 1).template());
    return all.substring(from, all.indexOf("\n\n", lastRow));
  }

  public boolean isOneLine() {
    return text.indexOf('\n') < 0;
  }

  String symbol(int digit) {
    int value = digit - 1 + first;
    return value < 10 || ten == CellRow.TEN ? "" + value : "" + (char) (ten + value - 10);
  }

  /** Appends a full grid with rules, and keeps only the puzzle's alphabet. */
  public void appendRuled(SudokuGrid solution, StringBuilder out) {
    int width = 1 + symbol(solution.geometry().size).length();
    IntFunction<String> cells = cell -> ("%" + width + "s").formatted(symbol(solution.digit(cell)));
    solution.geometry().appendRuled(width, cells, out);
  }

  /** Appends a full grid, and ends its last line. Numbers that were right-aligned stay so. */
  public void append(SudokuGrid solution, StringBuilder out) {
    boolean isAligned = ten == CellRow.TEN && text.contains("  " + CELL);
    char[] chars = (isAligned ? text.replace(" " + CELL, WIDE) : text).toCharArray();
    int done = 0;
    for (int at = 0, cell = 0; at < chars.length; at++) {
      if (chars[at] <= WIDE.charAt(0)) {
        int digit = solution.digit(cell++);
        boolean isPadded = isAligned && chars[at] == WIDE.charAt(0) && digit + first <= 10;
        chars[at] =
            (char) (digit + first <= 10 ? '0' + digit + first - 1 : ten + digit + first - 11);
        if (isPadded || chars[at] >= CellRow.TEN) {
          out.append(chars, done, at - done).append(isPadded ? " " : "").append(symbol(digit));
          done = at + 1;
        }
      }
    }
    out.append(chars, done, chars.length - done).append('\n');
  }
}
