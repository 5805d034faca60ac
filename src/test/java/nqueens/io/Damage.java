package nqueens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A valid file with one token or one line damaged. A test marks the tokens of its file that are
 * data as {@code ‹7›}, so that it knows what the damage deserves without parsing anything.
 *
 * @param cell the number of the damaged token among the marked ones, or -1 for any other damage
 * @param erasesLine whether nothing is left of a line's data
 */
public record Damage(String text, Kind kind, boolean ofLine, int cell, boolean erasesLine) {
  /** What happens to the token or the line. */
  public enum Kind {
    DELETED,
    DOUBLED,
    CUT_SHORT,
    WORD,
    NEGATIVE,
    FRACTION,
    EMPTIED
  }

  private static final Pattern TOKEN = Pattern.compile("‹[^›]*›|\\w+|\\S");
  private static final Pattern LINE = Pattern.compile(".+");

  public static String mark(Object token) {
    return "‹" + token + "›";
  }

  public static String unmarked(String text) {
    return text.replace("‹", "").replace("›", "");
  }

  /** The same damage for the same file on every run. */
  public static List<Damage> of(String marked, int count) {
    Random random = new Random(marked.hashCode());
    List<MatchResult> tokens = TOKEN.matcher(marked).results().toList();
    List<MatchResult> lines = LINE.matcher(marked).results().toList();
    List<Damage> damages = new ArrayList<>();
    while (damages.size() < count) {
      boolean ofLine = random.nextInt(3) == 0;
      List<MatchResult> targets = ofLine ? lines : tokens;
      MatchResult target = targets.get(random.nextInt(targets.size()));
      Kind kind = Kind.values()[random.nextInt(Kind.values().length)];
      String before = marked.substring(0, target.start());
      String after = marked.substring(target.end());
      String old = unmarked(target.group());
      // An item is deleted or doubled together with the separator after it.
      boolean isItem = !target.group().matches("\\p{Punct}");
      String separator = isItem && after.matches("(?s)(, |[ ,;\t]).*") ? after.substring(0, 1) : "";
      separator = ofLine ? "\n" : separator;
      String replacement =
          switch (kind) {
            case DELETED, EMPTIED -> "";
            case DOUBLED -> old + separator + old;
            case CUT_SHORT -> old.substring(0, random.nextInt(Math.max(1, old.length())));
            case WORD -> "oops";
            case NEGATIVE -> "-7";
            case FRACTION -> "2.5";
          };
      if (kind == Kind.DELETED && after.startsWith(separator)) {
        after = after.substring(separator.length());
      }
      String text = unmarked(before + replacement + after);
      boolean isCell = !ofLine && target.group().startsWith("‹");
      if (!text.equals(unmarked(marked))) {
        int cell = isCell ? (int) before.chars().filter(c -> c == '‹').count() : -1;
        boolean erases = ofLine && replacement.length() <= target.group().indexOf('‹');
        erases |= ofLine && kind != Kind.DOUBLED && kind != Kind.CUT_SHORT;
        damages.add(new Damage(text, kind, ofLine, cell, erases));
      }
    }
    return damages;
  }

  /** Whether a list lacks just the item of an erased line, or has a doubled line's twice. */
  public <T> boolean explains(List<T> original, List<T> read) {
    for (int i = 0; (erasesLine || (ofLine && kind == Kind.DOUBLED)) && i < original.size(); i++) {
      List<T> expected = new ArrayList<>(original);
      if (kind == Kind.DOUBLED) {
        expected.add(i, original.get(i));
      } else {
        expected.remove(i);
      }
      if (expected.equals(read)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public String toString() {
    return kind + (ofLine ? " line" : " token") + " in\n" + text;
  }
}
