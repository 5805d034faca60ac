package nqueens.queens.read;

import java.util.List;
import nqueens.io.BadInputException;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the lines, CSV and JSON Lines that this program prints, and for plain lists
 * such as {@code [1, 3, 0, 2]}. It reads straight from the input's buffer. At the first character
 * that it does not expect, it leaves the whole line to the general reader.
 */
final class PlainLines {
  /** Longer lines are so few that the general reader is quick enough. */
  private static final int MAX_SIZE = 1000;

  private final TextInput input;
  private final Claims claims;
  private final ClaimedSolution claim = new ClaimedSolution();
  private final int[] numbers = new int[MAX_SIZE + 1];
  private char[] text = new char[0];
  private int at;
  private int limit;

  PlainLines(TextInput input, Claims claims) {
    this.input = input;
    this.claims = claims;
  }

  /**
   * Claims lines from the cursor on, up to the first that is not for this path.
   *
   * @param size the only size to take, or 0 for any
   */
  void readAll(boolean json, int size) throws BadInputException {
    while (read(json, size)) {
      input.advance(at - input.cursor());
      input.next();
    }
  }

  private boolean read(boolean json, int expectedSize) throws BadInputException {
    text = input.buffer();
    at = input.cursor();
    limit = input.limit();
    if (json && !(takeKey("{\"columns\":") && take("["))) {
      return false;
    }
    boolean bracketed = !json && take("[");
    int size = readNumbers(json);
    int classSize = -1;
    Boolean amazon = null;
    boolean known = true;
    if (json) {
      known = take("]");
      if (known && takeKey(",\"class_size\":")) {
        known = (classSize = digit()) >= 0 && take(",\"amazon\":") && (amazon = flag()) != null;
      }
      known = known && take("}");
    } else if (bracketed) {
      known = take("]");
    } else if (take("\t")) {
      known = (classSize = digit()) >= 0;
    } else if (size > 0 && take(",")) {
      classSize = numbers[--size];
      known = (amazon = flag()) != null;
    }
    if (!known
        || size < Claims.LEAST_SIZE
        || at == limit
        || (text[at] != '\n' && text[at] != '\r')
        || (expectedSize > 0 && size != expectedSize)) {
      return false;
    }
    claim.setColumns(input.line(), numbers, size);
    claims.stated =
        classSize < 0 ? Statement.NONE : new Statement(null, classSize, amazon, List.of());
    claim.isBareList = !json && !bracketed;
    claims.add(claim);
    return true;
  }

  /**
   * The hot loop. It stops after the last digit, and returns how many numbers it has read, or 0 if
   * they could be a row of a matrix or the numbers of a grid's columns.
   */
  private int readNumbers(boolean commasOnly) {
    char[] chars = text;
    int end = limit - 2;
    int next = at;
    int count = 0;
    int all = 0;
    while (next < end && count < MAX_SIZE && Signs.isDigit(chars[next])) {
      int number = chars[next++] - '0';
      // JSON allows no leading zero.
      while (Signs.isDigit(chars[next]) && next < end && number > 0 && number < MAX_SIZE) {
        number = (10 * number) + (chars[next++] - '0');
      }
      numbers[count++] = number;
      all |= number;
      at = next;
      if (chars[next] == ',') {
        next += chars[next + 1] == ' ' ? 2 : 1;
      } else if (chars[next] == ' ' && !commasOnly) {
        next++;
      } else {
        break;
      }
    }
    return all > 1 && numbers[1] != numbers[0] + 1 ? count : 0;
  }

  private boolean takeKey(String key) {
    boolean found = take(key);
    if (found) {
      take(" ");
    }
    return found;
  }

  private boolean take(String expected) {
    int length = expected.length();
    if (at + length > limit) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (text[at + i] != expected.charAt(i)) {
        return false;
      }
    }
    at += length;
    return true;
  }

  private int digit() {
    return at < limit && Signs.isDigit(text[at]) ? text[at++] - '0' : -1;
  }

  private @Nullable Boolean flag() {
    if (take("false")) {
      return false;
    }
    return take("true") ? true : null;
  }
}
