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
  private final IntArrayList starts = new IntArrayList();

  public Shape(String text) {
    this.text = text;
    StringBuilder found = new StringBuilder(" ");
    char touching = ' ';
    for (int at = 0; at < text.length(); at++) {
      char kind = kindAt(at, touching);
      boolean afterLetters = touching == 'a' || touching == 'w';
      boolean afterDigits = "nfcv".indexOf(touching) >= 0;
      boolean isPointZero = kind == '.' && text.startsWith(".0", at) && !isDigit(at + 2);
      // This is the kind of the token that the character goes on with, if it does.
      char joined =
          switch (kind) {
            case 'n' -> touching == 'a' ? 'c' : touching == 'w' ? 'v' : afterDigits ? touching : 0;
            case 'a' -> afterLetters ? 'w' : 0;
            case '_' -> afterLetters && isDigit(at + 1) ? 'v' : 0;
            case '.' -> touching != 'n' || !isDigit(at + 1) ? 0 : isPointZero ? 'n' : 'f';
            default -> 0;
          };
      if (joined != 0) {
        found.setCharAt(found.length() - 1, joined);
      } else if (kind != ' ' && (kind != '"' || found.charAt(found.length() - 1) == '(')) {
        found.append(kind);
        starts.add(at);
      }
      touching = joined == 0 ? kind : joined;
    }
    kinds = found.substring(1);
  }

  private char kindAt(int at, char touching) {
    char c = text.charAt(at);
    return switch (c) {
      case '[', '{' -> '(';
      case ']', '}' -> ')';
      case ';' -> ',';
      case '\'' -> '"';
      case '│', '┃', '║' -> '|';
      case '\t', '\f', '\u00a0' -> ' ';
      case '-' -> isDigit(at + 1) && !Character.isLetter(touching) ? 'n' : c;
      default -> Signs.isDigit(c) ? 'n' : Character.isLetter(c) ? 'a' : c;
    };
  }

  private boolean isDigit(int at) {
    return at < text.length() && Signs.isDigit(text.charAt(at));
  }

  public String kinds() {
    return kinds;
  }

  /** Where a token starts in the line. */
  public int start(int token) {
    return starts.getInt(token);
  }

  /** Whether the line may be skipped: it has a word, and nothing that could be data. */
  public boolean isText() {
    return WORD.matcher(kinds).find() && !DATA.matcher(kinds).find() && !has(LONG_RUN);
  }

  /** Whether the line has a run of cells. The digits of a fraction or a date are none. */
  public boolean has(Pattern run) {
    return run.matcher(text).find()
        && run.matcher(FRACTION_OR_DATE.matcher(text).replaceAll("/")).find();
  }

  /** Whether a line without a word may stand above the data. */
  public boolean isTitle() {
    return TITLE.matcher(kinds).matches()
        && !text.matches("\\W*(0\\d*|\\d{10,})\\W*")
        && !has(LONG_RUN);
  }
}
