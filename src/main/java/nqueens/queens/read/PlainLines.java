package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/**
 * The fast path for the lines, boards, CSV and JSON Lines that this program prints, and for the
 * commonest forms of others: lists such as {@code [1, 3, 0, 2]}, perhaps with a label, pairs in the
 * order of their rows, and matrices. It reads straight from the input's buffer. At the first
 * character that it does not expect, it leaves the whole record to the general reader.
 */
final class PlainLines {
  /** Longer lines are so few that the general reader is quick enough. */
  private static final int MAX_SIZE = 1000;

  private final TextInput input;
  private final Claims claims;
  private final ClaimedSolution claim = new ClaimedSolution();
  private final int[] numbers = new int[MAX_SIZE + 1];
  private final IntArrayList caption = new IntArrayList();
  private char[] text = new char[0];
  private int at;
  private int limit;
  private String label = "";

  PlainLines(TextInput input, Claims claims) {
    this.input = input;
    this.claims = claims;
  }

  /**
   * Claims lines from the cursor on, up to the first that is not for this path.
   *
   * @param size the only size to take, or 0 for any
   * @param lastLabel the label of the last list, which the next may have with other numbers
   */
  void readAll(boolean json, int size, String lastLabel) throws BadInputException {
    label = json ? "" : lastLabel;
    while (read(json, size) || (!json && readGrid(size))) {
      input.advance(at - input.cursor());
      input.next();
    }
  }

  /**
   * Takes rows such as {@code 0 1 0 0}, or a caption and rows such as {@code . Q . .}, up to the
   * blank line below them.
   */
  private boolean readGrid(int expectedSize) throws BadInputException {
    at = input.cursor();
    Statement stated = take("# ") ? readCaption() : Statement.NONE;
    if (stated == null) {
      return false;
    }
    boolean hasCaption = stated.classSize() != null;
    char queen = hasCaption ? 'Q' : '1';
    char free = hasCaption ? '.' : '0';
    int start = at;
    int size = 1;
    while (start + (2 * size) < limit && text[start + (2 * size) - 1] == ' ' && size < MAX_SIZE) {
      size++;
    }
    at = start + (2 * size * size);
    if (size < Claims.LEAST_SIZE
        || (expectedSize > 0 && size != expectedSize)
        || at >= limit
        || text[at] != '\n') {
      return false;
    }
    for (int row = 0, next = start; row < size; row++) {
      numbers[row] = 0;
      for (int column = 1; column <= size; column++, next += 2) {
        if (text[next] == queen && numbers[row] == 0) {
          numbers[row] = column;
        } else if (text[next] != free) {
          return false;
        }
        if (text[next + 1] != (column < size ? ' ' : '\n')) {
          return false;
        }
      }
      if (numbers[row] == 0) {
        return false;
      }
    }
    if (hasCaption) {
      if (!Arrays.equals(caption.elements(), 0, caption.size(), numbers, 0, size)) {
        return false;
      }
      input.discardLine();
    }
    submit(size, stated, /* isBareList= */ false);
    for (int row = 0; row < size; row++) {
      input.advance((2 * size) - 1);
      input.next();
    }
    return true;
  }

  /** Reads {@code 2 4 1 3, class of 2} and the end of its line, or else returns null. */
  private @Nullable Statement readCaption() {
    caption.clear();
    do {
      caption.add(number());
    } while (take(" "));
    int classSize = take(", class of ") ? number() : -1;
    boolean amazon = take(", amazon");
    return classSize >= 0 && take("\n") ? new Statement(null, classSize, amazon, List.of()) : null;
  }

  private boolean read(boolean json, int expectedSize) throws BadInputException {
    text = input.buffer();
    at = input.cursor();
    limit = input.limit();
    if (json ? !(takeKey("{\"columns\":") && take("[")) : !takeLabel()) {
      return false;
    }
    boolean bracketed = !json && take("[");
    int size = bracketed && take("(") ? readPairs() : readNumbers(json);
    int classSize = -1;
    Boolean amazon = null;
    boolean known = true;
    if (json) {
      known = take("]");
      if (known && takeKey(",\"class_size\":")) {
        known = (classSize = number()) >= 0 && take(",\"amazon\":") && (amazon = flag()) != null;
      }
      known = known && take("}");
    } else if (bracketed) {
      known = take("]");
    } else if (take("\t")) {
      known = (classSize = number()) >= 0;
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
    Statement stated =
        classSize < 0 ? Statement.NONE : new Statement(null, classSize, amazon, List.of());
    submit(size, stated, !json && !bracketed);
    return true;
  }

  private void submit(int size, Statement stated, boolean isBareList) throws BadInputException {
    claim.setColumns(input.line(), numbers, size);
    claim.isBareList = isBareList;
    claims.stated = stated;
    claims.add(claim);
  }

  private boolean takeLabel() {
    for (int i = 0; i < label.length(); i++) {
      if (!Signs.isDigit(label.charAt(i))) {
        if (at == limit || text[at++] != label.charAt(i)) {
          return false;
        }
      } else if ((i == 0 || !Signs.isDigit(label.charAt(i - 1))) && number() < 0) {
        return false;
      }
    }
    return true;
  }

  /** Reads on from the first pair's bracket, and returns how many there are, or 0. */
  private int readPairs() {
    int firstRow = number();
    for (int count = 0, row = firstRow;
        firstRow >>> 1 == 0 && row == firstRow + count && count < MAX_SIZE;
        row = number()) {
      if (!takeKey(",") || (numbers[count++] = number()) < 0 || !take(")")) {
        return 0;
      } else if (!takeKey(",")) {
        return count;
      } else if (!take("(")) {
        return 0;
      }
    }
    return 0;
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

  /** A number with no leading zero, or -1. */
  private int number() {
    int number = -1;
    while (at < limit && Signs.isDigit(text[at]) && number != 0 && number < Item.HUGE / 10) {
      number = (10 * Math.max(0, number)) + (text[at++] - '0');
    }
    return number;
  }

  private @Nullable Boolean flag() {
    if (take("false")) {
      return false;
    }
    return take("true") ? true : null;
  }
}
