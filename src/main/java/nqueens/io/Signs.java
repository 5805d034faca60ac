package nqueens.io;

/** The kinds of character, and of line, on which all the readers agree. */
public final class Signs {
  private Signs() {}

  /** Whether a line is blank, or is only drawn, as {@code +---+} and {@code ,,,} are. */
  public static boolean isRule(String line) {
    for (int at = 0; at < line.length(); at++) {
      char c = line.charAt(at);
      if (!isSpace(c) && !isDash(c) && !isBoxDrawing(c) && "=+|*_~`,;\"".indexOf(c) < 0) {
        return false;
      }
    }
    return true;
  }

  public static boolean isComment(String line) {
    String text = line.strip();
    return text.startsWith("#") && (text.length() == 1 || isSpace(text.charAt(1)));
  }

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isSpace(int c) {
    return c < 128 ? c == ' ' || (c >= '\t' && c <= '\r') : Character.isSpaceChar(c);
  }

  public static boolean isDash(int c) {
    return c == '-' || c == '–' || c == '—' || c == '−';
  }

  public static boolean isBoxDrawing(int c) {
    return c >= '─' && c <= '╿';
  }

  public static boolean isBar(int c) {
    return c == '|' || c == '│' || c == '┃' || c == '║';
  }

  public static boolean isQuote(int c) {
    return c == '"' || c == '\'';
  }

  /** Two of these with nothing between them have an empty field. */
  public static boolean isDelimiter(int c) {
    return c == ',' || c == ';' || c == '\t' || isBar(c);
  }

  public static boolean isSeparator(int c) {
    return switch (c) {
      case ',', ';', '"', '\'', '[', ']', '(', ')', '{', '}' -> true;
      default -> isSpace(c) || isBar(c);
    };
  }
}
