package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.GridLine;
import nqueens.io.Item;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/** A row of a chessboard. It is held as runs of equal signs, so a huge board takes little room. */
final class GridRow implements GridLine {
  static final String QUEENS = "Qq♛♕";

  /** A row with one of these needs no empty fields for its free squares. */
  private static final String FREE = ".0_-+·□";

  private static final String SIGNS = FREE + "1" + QUEENS + "xX#*■oO" + EMPTY;

  /** The number of a row may stand on either side of it. */
  private static final Pattern NUMBERED =
      Pattern.compile(" *+(?:\\d++(?:\\s|(?=\\|)))?+(\\D+?)(?:(?<=[\\s|])\\d++\\s*+)?");

  /** Such a line is a rule, though it is made of the signs for squares. */
  private static final Pattern CORNERS = Pattern.compile("[+*]-++[+*]|-\\+-");

  /** Text has no row of squares, no FEN, no header of unknown columns, and no word among digits. */
  private static final Pattern HIDDEN_DATA =
      Pattern.compile(
          "[Q♛♕]([ ,|'\"]{0,4}[._-]){2}|([._-][ ,|'\"]{0,4}){2}[Q♛♕]|Q\\d*/\\d*Q|^(\\w*+[,;]){4}"
              + "|^\\d{4,}\\p{L}|^\\d++\\p{L}{2,}+\\d|^\\p{L}++\\d{5}");

  final long line;

  /** The characters of its line, if that matters. */
  int length;

  /** The first column and the sign of each run. */
  private final IntArrayList runs = new IntArrayList(6);

  private String signs = "";
  private char lastSign;
  private int width;

  private GridRow(long line) {
    this.line = line;
  }

  /** The row that a line without brackets is, or null. */
  static @Nullable GridRow parse(long line, String text) {
    GridRow row = scan(line, text, /* withEmpty= */ true);
    if (row != null && row.has(EMPTY) && row.signs.chars().anyMatch(c -> FREE.indexOf(c) >= 0)) {
      row = scan(line, text, /* withEmpty= */ false);
    }
    if (row == null || (!row.isMatrix() && (row.has('0') || row.has('1')))) {
      Matcher numbered = NUMBERED.matcher(text);
      if (numbered.matches() && numbered.group(1).length() < text.strip().length()) {
        return parse(line, numbered.group(1));
      }
    }
    return row == null || (Signs.isRule(text) && CORNERS.matcher(text).find()) ? null : row;
  }

  /** The squares are all run together, or all apart. Bars at both ends are borders. */
  private static @Nullable GridRow scan(long line, String text, boolean withEmpty) {
    GridRow row = new GridRow(line);
    String inner = text.strip();
    int last = inner.length() - 1;
    boolean isBordered =
        last > 0 && Signs.isBar(inner.charAt(0)) && Signs.isBar(inner.charAt(last));
    inner = isBordered ? inner.substring(1, last) : text;
    int touching = 0;
    int lastSquare = -2;
    int lastDelimiter = -1;
    for (int at = 0; at < inner.length(); at++) {
      char c = inner.charAt(at);
      if (c == ' ') {
        continue;
      }
      if (Signs.isDelimiter(c)) {
        if (withEmpty && lastSquare < lastDelimiter) {
          row.add(EMPTY);
        }
        lastDelimiter = at;
      } else if (row.add(c)) {
        touching += lastSquare == at - 1 ? 1 : 0;
        lastSquare = at;
      } else if (!Signs.isQuote(c) && !Signs.isSpace(c)) {
        return null;
      }
    }
    if (withEmpty && lastDelimiter >= 0 && lastSquare < lastDelimiter) {
      row.add(EMPTY);
    }
    boolean isEven = touching == 0 || touching == row.width - 1 || row.has(EMPTY);
    return isEven && row.width > 0 ? row : null;
  }

  /** The row that a string or a list of signs is, or null. */
  static @Nullable GridRow of(Item item) {
    if (item instanceof Item.Word word) {
      return parse(word.line(), word.text());
    }
    if (!(item instanceof Item.Items list) || list.numbers().intStream().anyMatch(n -> n > 1)) {
      return null;
    }
    GridRow row = new GridRow(list.line());
    for (Item square : list.all()) {
      String sign = square.text().length() > 1 ? "" + square.number() : square.text() + EMPTY;
      if (sign.strip().length() > 1 || !row.add(sign.charAt(0))) {
        return null;
      }
    }
    return row.width > 0 ? row : null;
  }

  /** Adds a square if its sign is known, and returns whether it is. */
  private boolean add(char sign) {
    if (sign != lastSign || width == 0) {
      if (SIGNS.indexOf(sign) < 0) {
        return false;
      }
      runs.add(width);
      runs.add(sign);
      signs = has(sign) ? signs : signs.concat(String.valueOf(sign));
      lastSign = sign;
    }
    width++;
    return true;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public String signs() {
    return signs;
  }

  boolean has(char sign) {
    return signs.indexOf(sign) >= 0;
  }

  /** Whether it has nothing but zeros, ones and empty cells. */
  boolean isMatrix() {
    return signs.length() == (has('0') ? 1 : 0) + (has('1') ? 1 : 0) + (has(EMPTY) ? 1 : 0);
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
  static boolean isAxis(Shape shape) {
    int count = 0;
    int first = 0;
    for (int token = 0; token < shape.kinds().length(); token++) {
      char kind = shape.kinds().charAt(token);
      if (kind != ',' && kind != '|') {
        int place = kind == 'n' ? shape.number(token) : kind == 'a' ? shape.letter(token) : -1;
        first = count == 0 ? place : first;
        if (first < 0 || first > 1 || place != first + count++) {
          return false;
        }
      }
    }
    return count >= Claims.LEAST_SIZE;
  }

  /** Names the first character that keeps a line from being a row; empty if there is none. */
  static String stranger(String text) {
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (SIGNS.indexOf(c) < 0 && !Signs.isSeparator(c)) {
        return ": " + TextInput.quote("" + c) + " in column " + (at + 1) + " is no square";
      }
    }
    return "";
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
