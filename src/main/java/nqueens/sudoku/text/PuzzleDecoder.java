package nqueens.sudoku.text;

import java.util.List;
import java.util.stream.IntStream;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.Alphabet.Style;
import nqueens.sudoku.text.PuzzleEntry.Invalid;

/** Turns a grid's rows, or one line, into a puzzle, or says what is wrong with it. */
final class PuzzleDecoder {
  private static final int UNSETTLED = -1;

  private PuzzleDecoder() {}

  static PuzzleEntry decode(long number, List<CellRow> rows, String template) {
    int size = rows.size();
    long line = rows.get(0).line;
    for (CellRow row : rows) {
      int width = row.width();
      if (row.fault != null || row.isSolution) {
        String cause = "the line has a solution, but no good puzzle before it";
        return new Invalid(number, row.line, row.fault == null ? cause : row.fault);
      } else if (size == 1 && width != Geometry.FOUR.cells && !CellRow.isLongPuzzle(width)) {
        String fix =
            width < Geometry.FOUR.cells ? "; put '# ' before a line that is no puzzle" : "";
        return new Invalid(
            number, line, "the line has " + width + " cells, not 16, 81, 256 or 625" + fix);
      } else if (size > 1 && width != size && CellRow.isSize(size)) {
        return new Invalid(number, row.line, "the row has " + width + " cells, not " + size);
      }
    }
    if (size > 1 && !CellRow.isSize(size)) {
      String sides = size + " rows of " + rows.get(0).width() + " cells";
      return new Invalid(number, line, "the grid has " + sides + ", not 4, 9, 16 or 25 of each");
    }
    byte[] values = values(rows);
    Geometry geometry = Geometry.withCells(values.length);
    int first = geometry.size < Alphabet.FROM_A ? Alphabet.FROM_ONE : firstSymbol(values, geometry);
    Alphabet alphabet = new Alphabet(first == UNSETTLED ? Alphabet.FROM_ONE : first, style(rows));
    if (first == UNSETTLED) {
      String fix = "write blanks as '.', or a digit 0 as " + alphabet.symbol(geometry.size);
      return new Invalid(number, line, "0 could be a digit or a blank; " + fix);
    }
    byte[] digits = new byte[values.length];
    for (int cell = 0; cell < values.length; cell++) {
      int digit = alphabet.digit(values[cell]);
      if (digit > geometry.size) {
        return badCell(number, rows, cell, alphabet, "is not one of " + alphabet.range(geometry));
      }
      digits[cell] = (byte) digit;
    }
    SudokuGrid givens = new SudokuGrid(digits);
    SudokuGrid.Clash clash = givens.clash();
    if (clash != null) {
      String cause = "clashes with the one in " + place(geometry, clash.first());
      return badCell(number, rows, clash.second(), alphabet, cause);
    }
    PuzzleTemplate layout = new PuzzleTemplate(template, alphabet, geometry);
    return new PuzzleEntry.Puzzle(number, line, givens, layout);
  }

  private static byte[] values(List<CellRow> rows) {
    int width = rows.get(0).width();
    byte[] values = new byte[rows.size() * width];
    for (int i = 0; i < rows.size(); i++) {
      System.arraycopy(rows.get(i).values, 0, values, i * width, width);
    }
    boolean hasX = values.length == Geometry.TWENTY_FIVE.cells && !hasNumerals(values);
    for (int cell = 0; cell < values.length && !hasX; cell++) {
      values[cell] = values[cell] == CellRow.X ? CellRow.BLANK : values[cell];
    }
    return values;
  }

  private static boolean hasNumerals(byte[] values) {
    return IntStream.range(0, values.length)
        .anyMatch(cell -> values[cell] > 0 && values[cell] < Alphabet.FROM_A);
  }

  /** Whether a large board's digits begin at 0, 1 or A. */
  private static int firstSymbol(byte[] values, Geometry geometry) {
    int greatest = 0;
    boolean hasBlankSign = false;
    boolean hasZero = false;
    byte[] zeros = new byte[values.length];
    for (int cell = 0; cell < values.length; cell++) {
      int value = values[cell];
      greatest = Math.max(greatest, value);
      hasBlankSign |= value == CellRow.BLANK;
      hasZero |= value == 0;
      zeros[cell] = (byte) (value == 0 ? 1 : 0);
    }
    if (greatest > geometry.size && !hasNumerals(values)) {
      return Alphabet.FROM_A;
    } else if (greatest >= geometry.size || !hasZero) {
      return Alphabet.FROM_ONE;
    } else if (hasBlankSign) {
      return Alphabet.FROM_ZERO;
    }
    return new SudokuGrid(zeros).clash() == null ? UNSETTLED : Alphabet.FROM_ONE;
  }

  private static Style style(List<CellRow> rows) {
    boolean separate = false;
    for (CellRow row : rows) {
      if (row.style != null && row.style != Style.NUMBERS) {
        return row.style;
      }
      separate |= row.style == Style.NUMBERS;
    }
    return separate ? Style.NUMBERS : Style.UPPER_CASE;
  }

  private static PuzzleEntry badCell(
      long number, List<CellRow> rows, int cell, Alphabet alphabet, String cause) {
    int width = rows.get(0).width();
    CellRow row = rows.get(cell / width);
    String symbol = alphabet.symbol(row.values[cell % width]);
    String place = place(Geometry.withCells(rows.size() * width), cell);
    return new Invalid(number, row.line, "the " + symbol + " in " + place + " " + cause);
  }

  private static String place(Geometry geometry, int cell) {
    return "row " + (geometry.row(cell) + 1) + ", column " + (geometry.column(cell) + 1);
  }
}
