package nqueens.sudoku.text;

import static nqueens.sudoku.text.PuzzleTemplate.CELL;
import static nqueens.sudoku.text.PuzzleTemplate.WIDE;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nqueens.io.Grids;
import nqueens.io.Item;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * A line of cells: one row of a grid, or a whole puzzle. A rule is a row with no cells.
 *
 * @param signs a character for each cell. The numbers from 10 are those from {@link #TEN}
 * @param template the line, with {@link PuzzleTemplate#CELL} for each cell
 * @param fault what is wrong with it, other than its width or its digits
 */
record CellRow(long line, String signs, String template, @Nullable String fault)
    implements Grids.Line {
  /** A cell that was written with several characters is read as one sign in full width. */
  private static final int FULL_WIDTH = 'Ａ' - 'A';

  /** This has the value 10, but is not taken for a letter of the puzzle. */
  static final char TEN = 'A' + FULL_WIDTH;

  static final String NO_PUZZLE = "the line has a solution, but no good puzzle before it";
  private static final String RULES = "+=!:";

  static final Pattern LONG_CELL =
      Pattern.compile(
          "(?<![^\\s,;|│\\[(])(?:(?:[012]\\d|-1)(?:\\.0)?|\\d\\.0|null|None)(?![^\\s,;|│\\])])");

  /** A ruled row in which a space may be a blank. */
  private static final Pattern SPACED_BOXES =
      Pattern.compile(" *+[|│](?:(?:(?: [\\d ]){3} [|│]){3}|(?:(?: [\\d ]){2} [|│]){2}) *+");

  private static final Pattern BOX = Pattern.compile("(?<=[|│])(?: [\\d ]){2,3}(?= [|│])");
  private static final Pattern RATED = Pattern.compile("^((?:\\S[\\h,;]++){81,}+)\\S\\S.{0,30}$");

  /** A rule may have dots or colons for its corners, but dots alone are blanks. */
  private static final Pattern DRAWN = Pattern.compile("(?![. ]++$)[" + Signs.DRAWING + ".:']*+");

  /** Digits and blanks in a row, which text does not have. */
  private static final Pattern RUN =
      Pattern.compile(
          "(?=.{0,16}[1-9])((?=.{0,8}[0.?xX])([\\d.?xX][ ,|]{0,3}){9}|[\\doO]{0,8}[oO][\\doO]{8}"
              + "|[\\d_*-]{0,15}\\d[\\d_*-]{15})|[\\w.]{80}|((\\d\\.\\.|\\.\\.\\d)\\S{0,12}){2}");

  /** A zero is a blank unless the board is large enough to count from it. */
  static final Pattern FULL = Pattern.compile("[1-9]{16,81}+|\\p{Alnum}{82,}+");

  static boolean isSize(int cells) {
    return cells == 4 || cells == 9 || cells == 16 || cells == 25;
  }

  static boolean isLongPuzzle(int cells) {
    return cells == 81 || cells == 256 || cells == 625;
  }

  /** Reads a string or a list that must be cells, as its place in a table or a list shows. */
  static CellRow of(Item item) {
    String text = item instanceof Item.Word ? item.text() : "[" + item.cells() + "]";
    CellRow row = parse(item.line(), text.replace('\n', ' '));
    return row == null || row.width() == 0
        ? new CellRow(item.line(), "?", "", TextInput.quote(text) + " is no puzzle or row")
        : row;
  }

  /** The cells of a line, which may be too few or too many; or null for text. */
  static @Nullable CellRow parse(long line, String written) {
    String text = written.replace("\"", "");
    CellRow row = read(line, text, RULES);
    int greatest = row.greatest();
    // With no separators, or one between each two cells, there is no other way to read a line.
    int gaps = text.length() - row.width();
    boolean isPlain = gaps == 0 || (gaps == row.width() - 1 && !row.template.contains(CELL + CELL));
    boolean isDrawn = greatest < 0 && (text.isEmpty() || DRAWN.matcher(text).matches());
    // A drawn line could be an empty row only if it has one sign, and no crossing.
    boolean isRule = isDrawn && (text.isEmpty() || text.contains("+"));
    row = isRule || (isPlain && row.fits()) ? row : reread(row, text);
    if (isRule || (isDrawn && !(row.fits() && row.signs.matches("(.)\\1*")))) {
      return new CellRow(line, "", written.stripTrailing(), null);
    }
    // Letters are cells only on a large board, and if they make no word.
    boolean isWord =
        (isPlain ? greatest : row.greatest()) > 9
            && (row.width() < 16 || (row.width() < 81 && text.matches(".*[A-WYZ][a-wyz].*")));
    Shape shape = row.fits() && !isWord ? null : new Shape(text);
    return shape != null && shape.isText() && !shape.has(RUN) ? null : row;
  }

  /** Tries the other ways to read a line with separators, and takes the first with a good width. */
  private static CellRow reread(CellRow joined, String text) {
    List<String> fields =
        joined.fits() && !text.startsWith(",") ? List.of() : Signs.fields(text, RULES);
    if (text.length() > 16 && fields.stream().anyMatch(field -> field.length() >= 16)) {
      return among(joined.line, fields, text.startsWith(","));
    }
    String filled =
        text.contains("  ") && SPACED_BOXES.matcher(text).matches()
            ? BOX.matcher(text).replaceAll(box -> box.group().replace("  ", " " + Signs.EMPTY))
            : Signs.withEmptyFilled(text);
    boolean hasLongCells = joined.template.contains(CELL + CELL);
    for (String form : List.of(filled, text)) {
      String signs = hasLongCells ? LONG_CELL.matcher(form).replaceAll(CellRow::signOf) : form;
      signs = signs.length() > 161 ? RATED.matcher(signs).replaceFirst("$1") : signs;
      CellRow row = signs.equals(text) ? joined : read(joined.line, signs, RULES);
      if (row.fits()) {
        return row;
      }
    }
    CellRow ruled = read(joined.line, text, RULES + Signs.DASHES);
    return !joined.fits() && ruled.fits() && !text.matches("(.*[^\\w.])?-\\d.*") ? ruled : joined;
  }

  private static String signOf(MatchResult cell) {
    int number = cell.group().charAt(0) > '9' ? -1 : (int) Double.parseDouble(cell.group());
    char sign = number < 0 ? '.' : Character.toUpperCase(Character.forDigit(number, 36));
    return "" + (char) (sign + FULL_WIDTH);
  }

  /** Takes each character but the separators for a cell. They must stand in equal groups. */
  private static CellRow read(long line, String text, String rules) {
    char[] template = text.stripTrailing().toCharArray();
    StringBuilder signs = new StringBuilder(template.length);
    int group = 0;
    int firstGroup = 0;
    boolean isEven = true;
    for (int at = 0; at <= template.length; at++) {
      char c = at < template.length ? template[at] : ' ';
      if (Signs.isDigit(c) || c == '.' || !(Signs.isSeparator(c) || rules.indexOf(c) >= 0)) {
        signs.append(c > FULL_WIDTH && c < TEN ? (char) (c - FULL_WIDTH) : c);
        template[at] = (c > FULL_WIDTH ? WIDE : CELL).charAt(0);
        group++;
      } else if (group > 0) {
        firstGroup = firstGroup == 0 ? group : firstGroup;
        isEven &= group == firstGroup;
        group = 0;
      }
    }
    String fault = "the cells are neither all apart, all together, nor in equal groups";
    return new CellRow(line, signs.toString(), new String(template), isEven ? null : fault);
  }

  /** One field is the puzzle. A long name may come before it, and its solution after it. */
  private static CellRow among(long line, List<String> fields, boolean startsEmpty) {
    int least = fields.stream().anyMatch(field -> isLongPuzzle(field.length())) ? 81 : 16;
    int own = (int) fields.stream().takeWhile(field -> field.length() < least).count();
    String cells = fields.get(own);
    String fault = (own > 0 || startsEmpty) && FULL.matcher(cells).matches() ? NO_PUZZLE : null;
    for (int at = 0; at < fields.size(); at++) {
      String other = fields.get(at);
      boolean isFull =
          at > own && other.length() == cells.length() && FULL.matcher(other).matches();
      if (at != own && !isFull && other.length() >= 16 && new Shape(other).has(RUN)) {
        fault = "the line has a second puzzle, or a damaged one beside its solution";
      }
    }
    return new CellRow(line, cells, CELL.repeat(cells.length()), fault);
  }

  /** The value of a sign, where A is 10. It is negative for anything but a digit or a letter. */
  static int value(char sign) {
    return sign <= '9' ? sign - '0' : Character.digit(sign, Character.MAX_RADIX);
  }

  /** The greatest value of its signs. X counts for nothing, as it may be a blank. */
  int greatest() {
    int greatest = -1;
    for (int at = 0; at < width(); at++) {
      char sign = signs.charAt(at);
      greatest = Math.max(greatest, sign == 'x' || sign == 'X' ? -1 : value(sign));
    }
    return greatest;
  }

  private boolean fits() {
    return fault == null && (isSize(width()) || isLongPuzzle(width()));
  }

  @Override
  public int width() {
    return signs.length();
  }
}
