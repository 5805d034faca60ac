package nqueens.puzzles.sudoku.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the cells of a line, and tells a title from a row that is mistyped. */
final class RowFinder {
  /** A number this short is a header or a puzzle's number. */
  private static final int LONGEST_NUMBER = 3;

  private static final int LONGEST_TITLE_WORD = 40;

  /** Compiled only for a file that needs them. */
  private static final class Patterns {
    static final Pattern TITLE_WORD = Pattern.compile("\\p{L}{3,}\\.?");
    static final Pattern DATE =
        Pattern.compile("\\b(\\d{4}-\\d\\d-\\d\\d|\\d\\d?/\\d\\d?/\\d+)\\b");
    static final Pattern WHOLE_NUMBER = Pattern.compile("(?<![^,;\t])(-?\\d\\d?)\\.0+(?![^,;\t])");
    static final Pattern MIXED_CASE = Pattern.compile("(?=.*[a-z])(?=.*[A-Z])[A-Za-z ]+");
  }

  private RowFinder() {}

  /** The line's cells, which may be too few or too many; or null for a title. */
  static @Nullable Row rowOf(Line line) {
    for (int word = 0; word < line.words(); word++) {
      if (Row.isLongPuzzle(line.length(word))) {
        return line.joinedCells(word, word + 1);
      }
    }
    if (line.words() == 0) {
      return null;
    }
    int cells = leadingCells(line);
    if (isWidth(cells)) {
      return unlessTitle(line.separateCells(cells), line, cells);
    }
    int alike = leadingWordsAlike(line);
    boolean cellFollows = alike > 1 && alike < line.words() && line.isCell(alike);
    if (isWidth(alike * line.length(0)) && !cellFollows) {
      return unlessTitle(line.joinedCells(0, alike), line, alike);
    }
    if (readsAsTitle(line)) {
      return null;
    }
    int longWords = line.length(0) > LONGEST_TITLE_WORD ? 1 : line.words();
    return cells == line.words() ? line.separateCells(cells) : line.joinedCells(0, longWords);
  }

  private static boolean isWidth(int cells) {
    return Row.isSize(cells) || Row.isLongPuzzle(cells);
  }

  private static int leadingCells(Line line) {
    int words = 0;
    while (words < line.words() && line.isCell(words)) {
      words++;
    }
    return words;
  }

  private static int leadingWordsAlike(Line line) {
    int words = 1;
    while (words < line.words() && line.length(words) == line.length(0)) {
      words++;
    }
    return words;
  }

  /** "Challenge" and "1465 puzzles" begin with as many characters as a row has. */
  private static @Nullable Row unlessTitle(Row row, Line line, int words) {
    int letters = row.countAbove(Alphabet.FROM_A - 1);
    boolean title;
    if (row.width() < 16) {
      title =
          2 * letters >= row.width()
              || ((row.fault != null || (row.width() == 4 && words < line.words()))
                  && readsAsTitle(line));
    } else {
      title = letters == row.width() && Patterns.MIXED_CASE.matcher(line.text).matches();
    }
    return title && row.style != Alphabet.Style.NUMBERS ? null : row;
  }

  private static boolean readsAsTitle(Line line) {
    int characters = 0;
    long letters = 0;
    boolean hasWord = false;
    for (int i = 0; i < line.words(); i++) {
      String word = line.word(i);
      if (word.length() > LONGEST_TITLE_WORD && !word.contains("/")) {
        return false;
      }
      characters += word.length();
      letters += word.chars().filter(Character::isLetter).count();
      hasWord |= Patterns.TITLE_WORD.matcher(word).matches();
    }
    return hasWord
        || 2 * letters >= characters
        || (line.words() <= 2 && characters <= 2 * line.words())
        || (line.words() == 1 && characters <= LONGEST_NUMBER)
        || Patterns.DATE.matcher(line.text).find();
  }

  /** A data frame with empty cells writes its digits as 5.0. */
  static String withoutDecimals(String text) {
    boolean hasFields = text.indexOf(',') >= 0 || text.indexOf(';') >= 0 || text.indexOf('\t') >= 0;
    return hasFields && text.contains(".0")
        ? Patterns.WHOLE_NUMBER.matcher(text).replaceAll("$1")
        : text;
  }

  /** Writes a dot into the empty fields of a spreadsheet's row; other lines stay as they are. */
  static String fillEmptyFields(String text) {
    for (char separator : new char[] {',', ';', '\t'}) {
      if (text.indexOf(separator) >= 0) {
        return fillEmptyFields(text, String.valueOf(separator));
      }
    }
    return text;
  }

  private static String fillEmptyFields(String text, String separator) {
    String[] fields = text.split(separator, -1);
    int count = fields.length;
    if (!isWidth(count) && fields[count - 1].isBlank()) {
      count--;
    }
    boolean filled = false;
    for (int i = 0; i < count; i++) {
      if (!isWidth(count) || fields[i].strip().length() > 2) {
        return text;
      }
      if (fields[i].isBlank()) {
        fields[i] = ".";
        filled = true;
      }
    }
    return filled ? String.join(separator, fields) : text;
  }
}
