package nqueens.io;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.regex.Pattern;

/**
 * A line cut into tokens, with one character for the kind of each, so that patterns can describe
 * whole forms. {@code Solution 3: [2, 4, 1, 3]} has the kinds {@code wn:(n,n,n,n)}.
 *
 * <pre>
 * n  a whole number, such as 7, -1 or 7.0    f  a decimal fraction
 * a  a letter                                c  a letter with a number, such as b4
 * w  a word                                  v  a word with a number, such as row_3
 * (  any opening bracket                     )  any closing one
 * ,  a comma or a semicolon                  |  a bar
 * "  a quote, kept only after a bracket      Any other sign is itself.
 * </pre>
 */
public final class Shape {
  /** A list in brackets or cut short, a run of four numbers, or a variable with a number. */
  private static final Pattern DATA =
      Pattern.compile(
          "\\(\"?(?:n,?n|n,w|w,w,|n?,?$)|[nfvc](?:[,|]?[nfvc]){3}|n([-/>]{1,2})n\\1n\\1n"
              + "|[vc]=n|(?:\\)=.{1,3}){3}|^n,?n|^\\(w{4,}\\)$");

  /** A word, a letter that names something, or a caption such as {@code #2}. */
  private static final Pattern WORD = Pattern.compile("[wv]|a[=:]|^#n:?$");

  /** A count, a date or a size. */
  private static final Pattern TITLE =
      Pattern.compile("(?:n|n[-/]n[-/]n|f\\.n|n[a×]n|nc)(?:n:n(?::n)?)?,*+");

  private static final Pattern FRACTION_OR_DATE =
      Pattern.compile("(?<![\\d.])(?:\\d{1,9}\\.\\d{1,25}+|\\d\\d?\\.\\d\\d?\\.\\d{4})(?![\\d.])");

  private static final Pattern LONG_RUN = Pattern.compile("\\d[\\d.]{15}|\\.{15}\\d");

  private final String text;
  private final String kinds;
  private final IntArrayList starts = new IntArrayList(40);

  public Shape(String text) {
    this(text, Integer.MAX_VALUE);
  }

  /** The shape of only so many tokens. */
  public Shape(String text, int most) {
    this.text = text;
    StringBuilder found = new StringBuilder(40);
    int at = 0;
    char last = 0;
    while (at < text.length() && found.length() < most) {
      char c = text.charAt(at);
      int start = at++;
      if (Signs.isSpace(c) || (Signs.isQuote(c) && last != '(')) {
        continue;
      } else if (Signs.isDigit(c) || isMinusSign(start)) {
        at = afterDigits(at);
        last = 'n';
        if (charAt(at) == '.' && Signs.isDigit(charAt(at + 1))) {
          int point = at;
          at = afterDigits(point + 1);
          last = at == point + 2 && text.charAt(point + 1) == '0' ? 'n' : 'f';
        }
      } else if (Character.isLetter(c)) {
        while (Character.isLetter(charAt(at))) {
          at++;
        }
        last = at == start + 1 ? 'a' : 'w';
        int index = charAt(at) == '_' ? at + 1 : at;
        if (Signs.isDigit(charAt(index))) {
          last = index == start + 1 ? 'c' : 'v';
          at = afterDigits(index);
        }
      } else {
        last = kindOfSign(c);
      }
      found.append(last);
      starts.add(start);
    }
    kinds = found.toString();
  }

  private static char kindOfSign(char c) {
    return switch (c) {
      case '[', '{' -> '(';
      case ']', '}' -> ')';
      case ';' -> ',';
      case '\'' -> '"';
      default -> Signs.isBar(c) ? '|' : c;
    };
  }

  private boolean isMinusSign(int at) {
    return text.charAt(at) == '-'
        && Signs.isDigit(charAt(at + 1))
        && (at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)));
  }

  private int afterDigits(int from) {
    int at = from;
    while (Signs.isDigit(charAt(at))) {
      at++;
    }
    return at;
  }

  private char charAt(int at) {
    return at < text.length() ? text.charAt(at) : ' ';
  }

  public String kinds() {
    return kinds;
  }

  /** Where a token starts in the line. */
  public int start(int token) {
    return starts.getInt(token);
  }

  /** The number in a token of kind n, c or v. */
  public int number(int token) {
    int at = start(token);
    int sign = text.charAt(at) == '-' ? -1 : 1;
    while (!Signs.isDigit(text.charAt(at))) {
      at++;
    }
    long number = 0;
    for (; Signs.isDigit(charAt(at)); at++) {
      number = Math.min(Item.HUGE, (10 * number) + (text.charAt(at) - '0'));
    }
    return sign * (int) number;
  }

  /** Whether the line may be skipped: it has a word, and nothing that could be data. */
  public boolean isText() {
    return WORD.matcher(kinds).find() && !DATA.matcher(kinds).find() && !has(LONG_RUN);
  }

  /** Whether the line has a run of cells. The digits of a fraction or a date are none. */
  public boolean has(Pattern run) {
    return run.matcher(FRACTION_OR_DATE.matcher(text).replaceAll("/")).find();
  }

  /** Whether a line without a word may stand above the data. */
  public boolean isTitle() {
    return TITLE.matcher(kinds).matches()
        && !text.matches("\\W*(0\\d*|\\d{10,})\\W*")
        && !has(LONG_RUN);
  }

  /** The place in the alphabet, from 1, of a token's first letter. */
  public int letter(int token) {
    return Character.toLowerCase(text.charAt(start(token))) - 'a' + 1;
  }
}
