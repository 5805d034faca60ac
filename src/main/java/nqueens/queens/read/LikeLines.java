package nqueens.queens.read;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.read.ClaimedSolution.Statement;

/**
 * The fast path, for any form. The lines of a file mostly differ only in their numbers, so a line
 * that the general reader took for one solution is a model for those below it. In its pattern,
 * {@link #COLUMN} stands for each column, and {@link #ANY} for a number that says nothing, such as
 * a label's. All the rest must be the same, or the line is left to the general reader.
 */
final class LikeLines {
  private static final char COLUMN = '\0';
  private static final char ANY = '\1';
  private static final Pattern NUMBER = Pattern.compile("\\d++");

  private final char[] pattern;
  private final ClaimedSolution claim;

  /**
   * Matches nothing unless the claim's numbers stand in just one place, in the order of its rows.
   */
  LikeLines(String model, ClaimedSolution claim) {
    this.claim = claim;
    List<String> own = new ArrayList<>();
    for (int row = 0; row < claim.size(); row++) {
      own.addAll(claim.stride == 2 ? List.of("" + (row + claim.firstRow)) : List.of());
      own.add("" + (claim.column(row) + claim.firstColumn));
    }
    List<String> all = NUMBER.matcher(model).results().map(MatchResult::group).toList();
    int first = Collections.indexOfSubList(all, own);
    boolean isClear = first >= 0 && first == Collections.lastIndexOfSubList(all, own);
    List<String> parts = new ArrayList<>(all);
    parts.replaceAll(number -> claim.stated.equals(Statement.NONE) ? "" + ANY : number);
    for (int at = 0; isClear && at < own.size(); at++) {
      parts.set(first + at, (at + 1) % claim.stride == 0 ? "" + COLUMN : own.get(at));
    }
    Iterator<String> part = parts.iterator();
    // No line has a CR left in it.
    String text = isClear ? model.replace(COLUMN, '\r').replace(ANY, '\r') : "\r";
    pattern = (NUMBER.matcher(text).replaceAll(number -> part.next()) + "\n").toCharArray();
  }

  /** Claims the cursor's line if it is like the model, and returns whether it is. */
  boolean read(TextInput input, Claims claims) throws BadInputException {
    // No line that fits is longer than this, so the loop need not watch for the end of the text.
    if (input.peek(10 * pattern.length) == TextInput.END) {
      return false;
    }
    String text = input.atHand();
    int at = input.cursor();
    int[] columns = claim.columns();
    int base = claim.firstColumn;
    int last = base + claim.size() - 1;
    for (int next = 0, row = 0; next < pattern.length; next++) {
      char c = text.charAt(at++);
      if (pattern[next] <= ANY && Signs.isDigit(c)) {
        int number = c - '0';
        // JSON allows no leading zero. The second digit is outside the loop, which is slow to
        // start.
        c = text.charAt(at++);
        if (Signs.isDigit(c) && number > 0) {
          number = (10 * number) + (c - '0');
          for (c = text.charAt(at++); Signs.isDigit(c) && number < Item.HUGE / 10; ) {
            number = (10 * number) + (c - '0');
            c = text.charAt(at++);
          }
        }
        if (pattern[next++] == COLUMN) {
          if (number < base || number > last) {
            return false;
          }
          columns[row++] = number - base;
        }
      }
      if (c != pattern[next] || c <= ANY) {
        return false;
      }
    }
    // A row of a matrix and the axis of a grid start as no solution does.
    if (Math.abs(columns[0] - columns[1]) < 2) {
      return false;
    }
    claim.moveTo(input.line());
    claims.stated = claim.stated;
    claims.add(claim);
    input.advance(at - 1 - input.cursor());
    input.next();
    return true;
  }
}
