package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Grids;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A row of a chessboard.
 *
 * @param signs each sign that it has, once
 * @param runs the first column and the sign of each run, so that a huge board takes little room
 */
record GridRow(long line, int width, String signs, IntArrayList runs, boolean isDoubtful)
    implements Grids.Line {
  static final String QUEENS = "Qq♛♕1";

  /** A list that starts with one of these is a row or a list of numbers. */
  static final Pattern CELL = Pattern.compile(".?|-?\\d{1,3}(\\.0?)?");

  private static final String SIGNS = ".0_-+·□xX#*■oO" + QUEENS + Signs.EMPTY;

  /** A row with one of these needs no empty fields for its free squares. */
  private static final String FREE = ".0_+·□-";

  /** The number of a row may stand on either side of it. */
  private static final Pattern NUMBERED =
      Pattern.compile(
          "(?: *+\\d++(?:[\\s,;]|(?=[|│])))?+(?=[\\s|│,;]*+[^\\d])(\\D++)(?:(?<=[\\s|│])\\d++\\s*+)?");

  /** Such a line is a rule, though it is made of the signs for squares. */
  private static final Pattern CORNERS = Pattern.compile("[+*]-++[+*]|-\\+-");

  /** Text has no row of squares, no FEN, no header of unknown columns, and no damaged list. */
  private static final Pattern HIDDEN_DATA =
      Pattern.compile(
          "[Q♛♕]([ ,|'\"]{0,4}[._-]){2}|([._-][ ,|'\"]{0,4}){2}[Q♛♕]|Q\\d*/\\d*Q|^(\\w*+[,;]){4}"
              + "|^\\d{4,}\\p{L}|^\\d++\\p{L}{2,}+\\d|^\\p{L}++\\d{5}"
              + "|(None|null|nan|NaN)\\W+(\\d+\\W+)?(None|null|nan|NaN)|:(\\h+[\\d?]+){3,}+\\h*$");

  /** The row that a line without brackets is, or null. */
  static @Nullable GridRow parse(long line, String text) {
    GridRow row = scan(line, text);
    if (row == null || row.signs.contains("0") || row.signs.contains("1")) {
      Matcher numbered = NUMBERED.matcher(text);
      if (numbered.matches() && numbered.group(1).length() < text.strip().length()) {
        return parse(line, numbered.group(1));
      }
    }
    if (row != null && row.signs.chars().noneMatch(sign -> FREE.indexOf(sign) >= 0)) {
      row = scan(line, Signs.withEmptyFilled(text));
    }
    boolean isRule =
        row != null && text.contains("-") && Signs.isSilent(text) && CORNERS.matcher(text).find();
    return row == null || row.width == 0 || isRule ? null : row;
  }

  /** The squares are all run together, or all apart. */
  private static @Nullable GridRow scan(long line, String squares) {
    IntArrayList runs = new IntArrayList();
    String signs = "";
    int width = 0;
    int touching = 0;
    for (int at = 0, last = -2, runSign = -1; at < squares.length(); at++) {
      char sign = squares.charAt(at);
      if (sign != runSign) {
        if (Signs.isSeparator(sign) && sign != '[' && sign != '(' && sign != '{') {
          continue;
        } else if (SIGNS.indexOf(sign) < 0) {
          return null;
        }
        runSign = sign;
        runs.addAll(IntArrayList.of(width, sign));
        signs += signs.indexOf(sign) < 0 ? sign : "";
      }
      touching += last == at - 1 ? 1 : 0;
      last = at;
      width++;
    }
    // Underscores between bars are squares, but a line of them above may be a rule.
    boolean isDoubtful = Grids.areDoubtful(signs) && !(signs.equals("_") && squares.contains("|"));
    return touching == 0 || touching == width - 1
        ? new GridRow(line, width, signs, runs, isDoubtful)
        : null;
  }

  /** The same squares in another place. */
  GridRow at(long otherLine, boolean isInList) {
    return new GridRow(otherLine, width, signs, runs, isDoubtful && !isInList);
  }

  /** The columns that have one of these signs. */
  IntArrayList columnsOf(String wanted) {
    IntArrayList columns = new IntArrayList(1);
    for (int run = 0; run < runs.size(); run += 2) {
      if (wanted.indexOf(runs.getInt(run + 1)) >= 0) {
        int end = run + 2 < runs.size() ? runs.getInt(run + 2) : width;
        for (int column = runs.getInt(run); column < end; column++) {
          columns.add(column);
        }
      }
    }
    return columns;
  }

  static boolean isText(String text, Shape shape) {
    return shape.isText() && !HIDDEN_DATA.matcher(text).find();
  }

  /** Whether a line could name a grid's columns: 0 1 2 3, 1 2 3 4 or a b c d. */
  static boolean isAxis(String text) {
    List<String> marks = Signs.fields(text, "");
    int first = marks.size() < 4 ? -1 : "01".indexOf(marks.get(0));
    for (int at = 0; at < marks.size(); at++) {
      if (!marks.get(at).equalsIgnoreCase(first < 0 ? "" + (char) ('a' + at) : "" + (first + at))) {
        return false;
      }
    }
    return marks.size() >= 4;
  }

  /** The fault of a line that should be a row. It names the first character that is no square. */
  static BadInputException noRow(TextInput input, long line, String text) {
    String cause = TextInput.quote(text) + " is no row";
    for (int at = 0; at < text.length(); at++) {
      if (SIGNS.indexOf(text.charAt(at)) < 0 && !Signs.isSeparator(text.charAt(at))) {
        String sign = TextInput.quote("" + text.charAt(at));
        return input.fault(line, cause + ": " + sign + " in column " + (at + 1) + " is no square");
      }
    }
    return input.fault(line, cause);
  }

  /** Refuses rows that make no square. */
  static void checkSquare(List<GridRow> rows, TextInput input) throws BadInputException {
    GridRow first = rows.get(0);
    for (GridRow row : rows) {
      if (row.width != first.width) {
        throw input.fault(
            row.line, "the row has " + row.width + " squares, but the first has " + first.width);
      }
    }
    if (rows.size() != first.width) {
      String sides = first.width + " squares wide and " + rows.size() + " high";
      throw input.fault(first.line, "the grid is " + sides + "; write one row on each line");
    }
  }
}
