package nqueens.queens.read;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.Shape;

/** The forms of a line with solutions, as patterns over its {@link Shape}. The first one wins. */
enum LineForm {
  /** {@code 2413}, or a count. */
  NUMBER("n"),

  /** {@code 2 4 1 3}, perhaps with a class size and an amazon flag. */
  LIST("\\|?n(?:[,|]?n)++(?:,w)?[,|.]?"),

  /** {@code queen(1,2)}, {@code row_1=2}, {@code q[1]=2} or <code>{1: 2}</code>, repeated. */
  PAIRS("\\(?(?:(?:[wa]\\(n,n\\)|(?:[vc]|[wa]\\(n\\))=n)[,.]?)++\\)?,?|\\((?:n:n,?)++\\),?"),

  /** {@code a2 b4 c1 d3}. */
  CHESS("(?:\\(\"?)?c(?:,?c)++\\)?[,.]?"),

  /** {@code 1Q2/3Q/Q3/2Q1}, perhaps with the other fields of a chess position. */
  FEN("[nacv]{1,9}+(?:/[nacvw]{1,9}+){3,}+(?:[-aw]{1,3}+n{0,2})?"),

  /** Lists in brackets, with no word in them but in quotes. */
  BRACKETS("(?!\\(n\\)n)\\(++(?:\".*|[^wvf:/]*+)"),

  NONE("(?!)");

  /** So many tokens tell a label and the start of a list, which is then read as it comes. */
  static final int HEAD = 32;

  /** One token of a label. A label never hides a list. */
  private static final String PART = "(?:(?!n,?n,?n|\\(n,?n).)";

  /** Such as {@code Solution 1:}, {@code 1)}, {@code [1]}, {@code places} or 1 before a bracket. */
  private static final String LABEL =
      PART
          + "{0,23}?[:=]|[#wa]{0,3}n[.)]|\\(n\\)(?=n)|(?:[wav]{1,9}?|[#wa]{0,3}n(?=\\())(?!\\([na]?\\))";

  /** The lines of a file have few shapes, so this many matches are remembered. */
  private static final int MAX_KNOWN = 1000;

  private static final Map<String, Match> KNOWN = new ConcurrentHashMap<>();

  /** A line's form, and how many of its tokens are a label. */
  record Match(LineForm form, int label) {}

  private final Pattern alone;
  private final Pattern labelled;

  LineForm(String body) {
    alone = Pattern.compile(body);
    // Two or three numbers after a label are statistics, such as a size or a total with commas.
    String start = body.startsWith("\\|?n") ? "(?=(?:[,|]?n){4})" : "";
    labelled = Pattern.compile("(" + LABEL + ")" + start + "(?:" + body + ")");
  }

  static Match of(Shape shape) {
    if (KNOWN.size() > MAX_KNOWN) {
      KNOWN.clear();
    }
    String kinds = shape.kinds();
    return kinds.length() > MAX_KNOWN
        ? match(kinds)
        : KNOWN.computeIfAbsent(kinds, LineForm::match);
  }

  private static Match match(String kinds) {
    for (LineForm form : values()) {
      if (form.alone.matcher(kinds).matches()) {
        return new Match(form, 0);
      }
    }
    for (LineForm form : values()) {
      Matcher matcher = form.labelled.matcher(kinds);
      if (matcher.matches()) {
        return new Match(form, matcher.end(1));
      }
    }
    return new Match(NONE, 0);
  }
}
