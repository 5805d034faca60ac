package nqueens.queens.read;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The forms of a line with solutions, as patterns over its {@link nqueens.io.Shape}. The first one
 * wins.
 */
enum LineForm {
  /** {@code 2 4 1 3}, perhaps with a class size and an amazon flag. */
  LIST("\\|?n(?:[,|]?n)++(?:,w)?[,|.]?"),

  /** {@code queen(1,2)}, {@code row_1=2}, {@code q[1]=2} or <code>{1: 2}</code>, repeated. */
  PAIRS("\\(?(?:(?:[wa]\\(n,n\\)|(?:[vc]|[wa]\\(n\\))=n)[,.]?)++\\)?,?|\\((?:n:n,?)++\\),?"),

  /** {@code a2 b4 c1 d3}. */
  CHESS("(?:\\(\"?)?c(?:,?c)++\\)?[,.]?"),

  /** {@code 1Q2/3Q/Q3/2Q1}, perhaps with the other fields of a chess position. */
  FEN("(?=.*[acv])[nacv]{1,9}+(?:/[nacvw]{1,9}+){3,}+(?:[-aw]{1,3}+n{0,2})?"),

  /** Lists in brackets, with no word in them but in quotes. */
  BRACKETS("(?!\\(n\\)n)\\(++(?:\".*|[^wvf:/]*+)"),

  NONE(".*");

  /** One token of a label. A label never hides a list. */
  private static final String PART = "(?:(?!n,?n,?n|\\(n,?n).)";

  /** Such as {@code Solution 1:}, {@code 1)}, {@code [1]}, {@code places} or 1 before a bracket. */
  private static final String LABEL =
      PART
          + "{0,23}?[:=]|[#wa]{0,3}n[.)]|\\(n\\)(?=n)|(?:[wav]{1,9}?|[#wa]{0,3}n(?=\\())(?!\\([na]?\\))";

  /** Neighbouring lines nearly always have one shape, so the last match is remembered. */
  private static volatile Match last = new Match("", NONE, 0);

  /** The form of a shape, and how many of its tokens are a label. */
  record Match(String kinds, LineForm form, int label) {}

  private final Pattern pattern;

  LineForm(String body) {
    // Two or three numbers after a label are statistics, such as a size or a total with commas.
    String start = body.startsWith("\\|?n") ? "(?=(?:[,|]?n){4})" : "";
    pattern = Pattern.compile("((?:" + LABEL + ")" + start + ")??(?:" + body + ")", Pattern.DOTALL);
  }

  static Match of(String kinds) {
    Match match = last;
    for (int form = 0; !match.kinds.equals(kinds); form++) {
      Matcher found = values()[form].pattern.matcher(kinds);
      match = found.matches() ? new Match(kinds, values()[form], Math.max(0, found.end(1))) : match;
    }
    last = match;
    return match;
  }
}
