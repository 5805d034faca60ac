package nqueens.sudoku.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import nqueens.io.GridLine;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.sudoku.text.Alphabet.Style;
import org.jspecify.annotations.Nullable;

/** A line of cells: one row of a grid, or a whole puzzle. A rule is a row with no cells. */
final class CellRow implements GridLine {
  /** The value of a sign that can only be a blank. A number is its own value, and A is 10. */
  static final byte BLANK = -1;

  /** The value of X, which is a digit only on a 25x25 board that has no numerals. */
  static final byte X = 33;

  private static final byte NO_CELL = -2;

  /** Is put into the text where a cell is empty. */
  private static final String FILLER = "\2";

  private static final String BLANKS = "._*?-–—−" + FILLER;
  private static final String JOINED = String.valueOf(PuzzleTemplate.CELL).repeat(625);
  private static final String SPACED = (PuzzleTemplate.CELL + " ").repeat(625);
  private static final String WITH_COMMAS = SPACED.replace(' ', ',');

  /** These would be taken for the filler, or for a cell of the template. */
  private static final Pattern RESERVED = Pattern.compile("[\0-\2]");

  private static final Pattern CORNER = Pattern.compile("[.:']");
  static final Pattern LONG_CELL = Pattern.compile("-?\\d\\d?(\\.0)?|null|None");
  private static final Pattern EMPTY_FIELD =
      Pattern.compile("(?<=^|[,;\t|│])(?!^ *+[|│])( *?) ?( ?)(?=[,;\t|│]|(?<![|│] ?)$)");

  /** A ruled row in which a space may be a blank. */
  private static final Pattern SPACED_BOXES =
      Pattern.compile(" *+[|│](?:(?:(?: [\\d ]){3} [|│]){3}|(?:(?: [\\d ]){2} [|│]){2}) *+");

  private static final Pattern BOX = Pattern.compile("(?<=[|│])(?: [\\d ]){2,3}(?= [|│])");

  /** Digits and blanks in a row, which text does not have. */
  private static final Pattern RUN =
      Pattern.compile(
          "(?=.{0,16}[1-9])((?=.{0,8}[0.?xX])([\\d.?xX][ ,|]{0,3}){9}|[\\doO]{0,8}[oO][\\doO]{8}"
              + "|[\\d_*-]{0,15}\\d[\\d_*-]{15})|[\\w.]{80}|((\\d\\.\\.|\\.\\.\\d)\\S{0,12}){2}");

  private record Field(int start, int end) {
    int length() {
      return end - start;
    }
  }

  final long line;
  final String text;
  byte[] values = new byte[0];

  /** The line, with {@link PuzzleTemplate#CELL} for each cell. */
  String template;

  /** The case of its letters; else {@code NUMBERS} if its cells stand apart; else null. */
  @Nullable Style style;

  /** What is wrong with it, other than its width or its digits. */
  @Nullable String fault;

  /** Whether it is a full grid after another field, which is never the puzzle. */
  boolean isSolution;

  private String signs = "";

  CellRow(long line, String text) {
    this.line = line;
    this.text = text;
    template = text;
  }

  static boolean isSize(int cells) {
    return cells == 4 || cells == 9 || cells == 16 || cells == 25;
  }

  static boolean isLongPuzzle(int cells) {
    return cells == 81 || cells == 256 || cells == 625;
  }

  /**
   * The fast path for digits and dots: run together, with one separator between each two, or as a
   * 9x9 puzzle before a short rating. A larger puzzle on one line may have capitals. For any other
   * line it returns null.
   */
  static @Nullable CellRow plain(long line, String text) {
    char gap = text.length() > 1 ? text.charAt(1) : '.';
    int step = gap == ' ' || gap == ',' ? 2 : 1;
    int rating = text.length() - 81;
    boolean isRated =
        step == 1 && rating > 0 && rating < 16 && " \t,".indexOf(text.charAt(81)) >= 0;
    int width = isRated ? 81 : (text.length() + step - 1) / step;
    if ((!isSize(width) && !isLongPuzzle(width)) || text.length() % step != step - 1) {
      return null;
    }
    CellRow row = new CellRow(line, text);
    row.values = new byte[width];
    row.style = step == 1 ? null : Style.NUMBERS;
    for (int cell = 0, at = 0; cell < width; cell++, at += step) {
      char c = text.charAt(at);
      if (step == 2 && at > 0 && text.charAt(at - 1) != gap) {
        return null;
      } else if (c == '.' || Signs.isDigit(c)) {
        row.values[cell] = c == '.' ? BLANK : (byte) (c - '0');
      } else if (width > 81 && c >= 'A' && c <= 'P') {
        row.values[cell] = (byte) (c - 'A' + Alphabet.FROM_A);
        row.style = Style.UPPER_CASE;
      } else {
        return null;
      }
    }
    row.template =
        (step == 1 ? JOINED : gap == ' ' ? SPACED : WITH_COMMAS)
            .substring(0, isRated ? width : text.length());
    row.signs = ".";
    return row;
  }

  /**
   * The cells of a line, which may be too few or too many; or null for text. Empty fields and
   * dashes are blanks only if that gives the line the width of a row or a puzzle.
   */
  static @Nullable CellRow parse(long line, String written) {
    String text = RESERVED.matcher(written.replace("\"", "")).replaceAll("\ufffd");
    CellRow row = read(line, withEmptyFilled(text), "");
    row = row.fits() ? row : read(line, text, "");
    // A drawn line could be an empty row only if it has one sign, and no crossing.
    if (Signs.isRule(CORNER.matcher(text).replaceAll(""))
        && !(row.fits() && row.signs.length() == 1 && text.matches("[^+=─-━┌-╿]*+"))) {
      return text.matches("[. ]++") ? row : new CellRow(line, written.stripTrailing());
    } else if (row.fits() && row.fault == null && row.hasOnlyDigits()) {
      return row;
    }
    CellRow ruled = read(line, text, "-–—−");
    Shape shape = new Shape(text);
    if (shape.isText() && !shape.has(RUN)) {
      return null;
    }
    return !row.fits() && ruled.fits() && ruled.fault == null && ruled.template.charAt(0) != '-'
        ? ruled
        : row;
  }

  private static String withEmptyFilled(String text) {
    if (SPACED_BOXES.matcher(text).matches()) {
      return BOX.matcher(text).replaceAll(box -> box.group().replace("  ", " " + FILLER));
    }
    String filled = EMPTY_FIELD.matcher(text).replaceAll("$1" + FILLER + "$2");
    // A delimiter may end each row of a grid that has another sign for a blank.
    boolean onlyAtEnd = filled.indexOf(FILLER) == filled.stripTrailing().length() - 1;
    return onlyAtEnd && text.matches(".*([._*?xX\\[-]|\\b0).*") ? text : filled;
  }

  /** The cells stand all apart or in equal groups, unless one field is a puzzle among others. */
  private static CellRow read(long line, String text, String rules) {
    List<Field> fields = new ArrayList<>();
    for (int at = 0, start = 0; at <= text.length(); at++) {
      char c = at < text.length() ? text.charAt(at) : ' ';
      if (Signs.isSeparator(c) || Signs.isBoxDrawing(c) || ("+=!" + rules).indexOf(c) >= 0) {
        if (at > start) {
          fields.add(new Field(start, at));
        }
        start = at + 1;
      }
    }
    int apart = 0;
    while (apart < fields.size() && isCell(text, fields.get(apart))) {
      apart++;
    }
    int groups = 0;
    while (groups < fields.size() && fields.get(groups).length() == fields.get(0).length()) {
      groups++;
    }
    CellRow row = new CellRow(line, text);
    int width = groups == 0 ? 0 : groups * fields.get(0).length();
    if (isLongPuzzle(apart) || (apart == fields.size() && isSize(apart))) {
      return row.take(fields, 0, apart, /* apart= */ true);
    } else if (isLongPuzzle(width) || (groups == fields.size() && isSize(width))) {
      return row.take(fields, 0, groups, /* apart= */ false);
    }
    // A long name may come before the puzzle, so a field of just the right length is preferred.
    IntPredicate[] choices = {CellRow::isLongPuzzle, length -> length >= 16};
    for (IntPredicate choice : choices) {
      for (int field = 0; field < fields.size(); field++) {
        if (choice.test(fields.get(field).length())) {
          return row.take(fields, field, field + 1, /* apart= */ false);
        }
      }
    }
    row.take(fields, 0, fields.size(), apart == fields.size());
    if (row.fault == null && row.fits()) {
      // Uneven groups may add up to a good width by chance.
      row.fault = "the cells are neither all apart, all together, nor in equal groups";
    }
    return row;
  }

  private static boolean isCell(String text, Field field) {
    return field.length() == 1
        || (field.length() < 5 && LONG_CELL.matcher(text).region(field.start, field.end).matches());
  }

  /** Reads a range of fields: each as one cell if they stand apart, or else each character. */
  private CellRow take(List<Field> fields, int from, int to, boolean apart) {
    List<Field> own = fields.subList(from, to);
    values = new byte[apart ? own.size() : own.stream().mapToInt(Field::length).sum()];
    style = apart ? Style.NUMBERS : null;
    StringBuilder layout = new StringBuilder();
    int done = from == 0 ? 0 : own.get(0).start;
    int cell = 0;
    for (Field field : own) {
      layout.append(text, done, field.start);
      for (done = field.start; done < field.end; done = apart ? field.end : done + 1) {
        values[cell] = valueOf(done, apart ? field.end : done + 1, ++cell);
        layout.append(apart && field.length() > 1 ? PuzzleTemplate.WIDE : PuzzleTemplate.CELL);
      }
    }
    // A bar or a bracket that closes the line belongs to its layout, but a rating does not.
    template = layout + (own.size() == fields.size() ? text.substring(done).stripTrailing() : "");
    isSolution = (from > 0 || text.startsWith(",")) && to > 0 && isFull(own.get(0));
    for (int other = 0; other < fields.size(); other++) {
      Field field = fields.get(other);
      boolean isSolutionAfter = other >= to && field.length() == width() && isFull(field);
      if ((other < from || other >= to)
          && field.length() >= 16
          && !isSolutionAfter
          && new Shape(text.substring(field.start, field.end)).has(RUN)) {
        fault = "the line has a second puzzle, or a damaged one beside its solution";
      }
    }
    return this;
  }

  private boolean isFull(Field field) {
    for (int at = field.start; at < field.end; at++) {
      char c = text.charAt(at);
      // A zero is a blank unless the board is large enough to count from it.
      if (!Character.isLetterOrDigit(c) || (field.length() <= 81 && "0xX".indexOf(c) >= 0)) {
        return false;
      }
    }
    return field.length() >= 16;
  }

  private byte valueOf(int start, int end, int cell) {
    char c = text.charAt(start);
    int value =
        c < 128 && Character.isLetterOrDigit(c)
            ? Character.digit(c, 36)
            : BLANKS.indexOf(c) >= 0 ? BLANK : NO_CELL;
    char sign = value != BLANK ? '1' : c == FILLER.charAt(0) ? EMPTY : Signs.isDash(c) ? '-' : c;
    if (end > start + 1) {
      int number =
          Character.isLetter(c) ? BLANK : (int) Double.parseDouble(text.substring(start, end));
      value = number < BLANK || number == X ? NO_CELL : number;
      sign = '1';
    } else if (value >= Alphabet.FROM_A && value != X) {
      style = Character.isLowerCase(c) ? Style.LOWER_CASE : Style.UPPER_CASE;
    }
    signs = signs.indexOf(sign) < 0 ? signs + sign : signs;
    if (value == NO_CELL && fault == null) {
      String symbol = TextInput.quote(text.substring(start, end));
      fault = symbol + " in cell " + cell + " of the line is not a digit or a blank";
    }
    return (byte) value;
  }

  /** Whether its letters could be digits, unlike those of a title such as "Challenge". */
  private boolean hasOnlyDigits() {
    boolean hasLetters = style == Style.LOWER_CASE || style == Style.UPPER_CASE;
    boolean isLarge = width() != 81 && width() > 9;
    return !hasLetters || (isLarge && (width() > 25 || !text.matches(".*[A-WYZ][a-wyz].*")));
  }

  private boolean fits() {
    return isSize(width()) || isLongPuzzle(width());
  }

  @Override
  public int width() {
    return values.length;
  }

  @Override
  public String signs() {
    return signs;
  }

  /** Its greatest value, leaving out X. */
  int greatest() {
    int greatest = 0;
    for (byte value : values) {
      greatest = value == X ? greatest : Math.max(greatest, value);
    }
    return greatest;
  }
}
