package nqueens.sudoku.text;

import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;

/** A puzzle's own text with the cells cut out, in which its solutions are written. */
public final class PuzzleTemplate {
  /** Stands for a cell of one character. */
  static final char CELL = '\0';

  /** Stands for a cell of two characters. */
  static final char WIDE = '\1';

  private final Alphabet alphabet;
  private final boolean hasWideNumbers;
  private String template = "";

  /** Whether numbers are right-aligned in two columns. */
  private boolean aligned;

  PuzzleTemplate(String text, Alphabet alphabet, Geometry geometry) {
    this.alphabet = alphabet;
    hasWideNumbers = geometry.size >= Alphabet.FROM_A && alphabet.style() == Alphabet.Style.NUMBERS;
    setText(text);
  }

  void setText(String text) {
    aligned = hasWideNumbers && text.contains("  " + CELL);
    template = aligned ? text.replace(" " + CELL, "" + WIDE) : text;
  }

  public boolean isOneLine() {
    return template.indexOf('\n') < 0;
  }

  /** Appends a full grid with rules, and keeps only the puzzle's alphabet. */
  public void appendRuled(SudokuGrid solution, StringBuilder text) {
    int width = 1 + alphabet.symbol(alphabet.value(solution.geometry().size)).length();
    Geometry geometry = solution.geometry();
    geometry.appendRuled(
        width,
        cell -> {
          String symbol = alphabet.symbol(alphabet.value(solution.digit(cell)));
          return " ".repeat(width - symbol.length()) + symbol;
        },
        text);
  }

  /** Appends a full grid, and ends its last line. */
  public void append(SudokuGrid solution, StringBuilder text) {
    for (int i = 0, cell = 0; i < template.length(); i++) {
      char c = template.charAt(i);
      if (c > WIDE) {
        text.append(c);
        continue;
      }
      int value = alphabet.value(solution.digit(cell++));
      if (aligned && c == WIDE && value < Alphabet.FROM_A) {
        text.append(' ');
      }
      alphabet.append(value, text);
    }
    text.append('\n');
  }
}
