package nqueens.sudoku.text;

import static nqueens.sudoku.text.PuzzleTemplate.CELL;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry.Invalid;

/** Turns a grid's rows, or one line, into a puzzle, or says what is wrong with it. */
final class PuzzleDecoder {
  private static final String BLANKS = "._*?" + Signs.DASHES + Signs.EMPTY;
  private static final String STRAY = "; put '# ' before a line that is no puzzle";
  private static final Pattern NUMERAL = Pattern.compile("[1-9]");
  private static final Pattern LETTER = Pattern.compile("[A-Wa-w]");

  private PuzzleDecoder() {}

  static PuzzleEntry decode(long number, List<CellRow> rows, String template) {
    int size = rows.size();
    long line = rows.get(0).line();
    String signs = "";
    for (CellRow row : rows) {
      int width = row.width();
      if (row.fault() != null) {
        return new Invalid(number, row.line(), row.fault());
      } else if (size == 1 && width != 16 && !CellRow.isLongPuzzle(width)) {
        String cause = "the line has " + width + " cells, not 16, 81, 256 or 625";
        return new Invalid(number, line, cause + (width < 16 ? STRAY : ""));
      } else if (size > 1 && !CellRow.isSize(size)) {
        String sides = size + " rows of " + width + " cells, not 4, 9, 16 or 25 of each";
        return new Invalid(number, line, "the grid has " + sides + (size > width ? STRAY : ""));
      } else if (size > 1 && width != size) {
        return new Invalid(number, row.line(), "the row has " + width + " cells, not " + size);
      }
      signs = signs.concat(row.signs());
    }
    Geometry geometry = Geometry.withCells(signs.length());
    boolean isLarge = geometry.size > 9;
    boolean isLetters = isLarge && !NUMERAL.matcher(signs).find();
    // X is a digit only on a 25x25 board that has no numerals.
    String blanks = isLetters && geometry.size == 25 ? BLANKS : BLANKS + "xX";
    int first =
        isLarge ? first(new CellRow(line, signs, "", null), isLetters, blanks, geometry.size) : 1;
    PuzzleTemplate layout =
        new PuzzleTemplate(template, Math.abs(first), isLarge ? ten(signs, template) : 'A');
    if (first < 0) {
      String fix = "write blanks as '.', or a digit 0 as " + layout.symbol(geometry.size);
      return new Invalid(number, line, "0 could be a digit or a blank; " + fix);
    }
    byte[] digits = new byte[geometry.cells];
    for (int cell = 0; cell < digits.length; cell++) {
      char sign = signs.charAt(cell);
      int digit = CellRow.value(sign) - first + 1;
      if (digit >= 1 && digit <= geometry.size) {
        digits[cell] = (byte) digit;
      } else if (sign != '.' && sign != '0' && blanks.indexOf(sign) < 0) {
        String range = layout.symbol(1) + " to " + layout.symbol(geometry.size);
        String shown = sign >= CellRow.TEN ? "" + CellRow.value(sign) : TextInput.quote("" + sign);
        String cause = shown + " in " + place(geometry, cell) + " is not one of " + range;
        return new Invalid(number, rows.get(cell * size / digits.length).line(), "the " + cause);
      }
    }
    SudokuGrid givens = new SudokuGrid(digits);
    SudokuGrid.Clash clash = givens.clash();
    if (clash != null) {
      String one = layout.symbol(digits[clash.second()]) + " in " + place(geometry, clash.second());
      String cause = "the " + one + " clashes with the one in " + place(geometry, clash.first());
      return new Invalid(number, rows.get(clash.second() * size / digits.length).line(), cause);
    }
    return new PuzzleEntry.Puzzle(number, line, givens, layout);
  }

  /** The value at which a large board's digits begin: 0, 1 or 10, or -1 if nothing settles it. */
  private static int first(CellRow all, boolean isLetters, String blanks, int size) {
    String signs = all.signs();
    if (isLetters && all.greatest() > size) {
      return 10;
    } else if (!signs.contains("0") || all.greatest() >= size) {
      return 1;
    } else if (signs.chars().anyMatch(sign -> blanks.indexOf(sign) >= 0)) {
      return 0;
    }
    String zeros = signs.replaceAll("[^0]", ".").replace('0', '1');
    return SudokuGrid.parse(zeros).clash() == null ? -1 : 1;
  }

  /** The puzzle's own first letter decides. With none, cells that stand apart are numbers. */
  private static char ten(String signs, String template) {
    Matcher letter = LETTER.matcher(signs);
    char numbers = template.contains(CELL + CELL) ? 'A' : CellRow.TEN;
    return !letter.find() ? numbers : Character.isLowerCase(letter.group().charAt(0)) ? 'a' : 'A';
  }

  private static String place(Geometry geometry, int cell) {
    return "row " + (geometry.row(cell) + 1) + ", column " + (geometry.column(cell) + 1);
  }
}
