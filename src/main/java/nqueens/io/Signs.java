package nqueens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The kinds of character, and of line, on which all the readers agree. */
public final class Signs {
  public static final String DASHES = "-–—−";

  /** Stands for a cell that is empty. */
  public static final char EMPTY = '¤';

  /** What a rule is made of, for a class of characters in a pattern. */
  public static final String DRAWING = DASHES + "\\h\\s─-╿=+|*_~`,;\"";

  private static final Pattern SILENT = Pattern.compile("[" + DRAWING + "]*+|\\h*+#(\\h.*)?");

  private static final Pattern BLANK = Pattern.compile("[._?+·□\\[-]|\\b0");

  private Signs() {}

  /** Whether a line is blank, a comment, or only drawn, as {@code +---+} and {@code ,,,} are. */
  public static boolean isSilent(String line) {
    return SILENT.matcher(line).matches();
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  /** Spaces, commas, semicolons, quotes, brackets, bars and what else draws boxes. */
  public static boolean isSeparator(int c) {
    return switch (c) {
      case ' ', '\t', '\n', '\f', ',', ';', '"', '\'', '[', ']', '(', ')', '{', '}', '|' -> true;
      default -> c > '~' && (Character.isSpaceChar(c) || (c >= '─' && c <= '╿'));
    };
  }

  /**
   * Puts {@link #EMPTY} into each empty field. A bar at either end is a border, and a line with
   * another sign for a blank may end in a delimiter.
   */
  public static String withEmptyFilled(String line) {
    StringBuilder filled = new StringBuilder();
    int done = 0;
    int start = 0;
    boolean isEmpty = true;
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (c == ',' || c == ';' || c == '\t' || c == '|' || c == '│') {
        boolean isCell = isEmpty && (start > 0 || c < '|');
        // The sign takes the place of the middle space, if there is one.
        int middle = (start + at) / 2;
        if (isCell) {
          filled.append(line, done, middle).append(EMPTY);
          done = Math.min(middle + 1, at);
        }
        start = at + 1;
      }
      isEmpty = start > at || (isEmpty && c == ' ');
    }
    boolean endsEmpty = isEmpty && start > 0 && line.charAt(start - 1) < '|';
    boolean isCell = endsEmpty && (!filled.isEmpty() || !BLANK.matcher(line).find());
    return (filled.isEmpty() ? line : filled + line.substring(done)) + (isCell ? EMPTY : "");
  }

  /** What stands between the separators of a line, and between these further ones. */
  public static List<String> fields(String line, String further) {
    List<String> fields = new ArrayList<>();
    for (int at = 0, start = 0; at <= line.length(); at++) {
      char c = at < line.length() ? line.charAt(at) : ' ';
      if (!isDigit(c) && (isSeparator(c) || further.indexOf(c) >= 0)) {
        if (at > start) {
          fields.add(line.substring(start, at));
        }
        start = at + 1;
      }
    }
    return fields;
  }
}
