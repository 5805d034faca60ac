package nqueens.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import nqueens.board.Constraints;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;

/**
 * The current line of an input, as its numbers and its <em>marks</em>: the characters that are
 * neither digits nor separators. The text itself is not kept, as one line may have 900 million
 * characters.
 */
final class Line {
  /** Stands for every greater number. */
  static final int HUGE = 999_999_999;

  private static final int MAX_NUMBERS = Constraints.MAX_SIZE + 2;
  private static final int MAX_MARKS = 1 << 20;
  private static final int NONE = -1;

  private final TextInput input;
  private final char[] buffer = new char[1 << 15];
  private int next;
  private int end;

  /** Where the line starts, relative to the buffer. */
  private long start;

  private boolean afterCarriageReturn;
  private long number;
  private long length;

  private int[] numbers = new int[0];
  private int count;

  /** The number whose digits are being read, or {@link #NONE}. */
  private long pending = NONE;

  private int numbersBeforeTab;

  private final StringBuilder marks = new StringBuilder();
  private final IntArrayList markColumns = new IntArrayList();
  private final IntArrayList numbersBeforeMark = new IntArrayList();

  Line(TextInput input) {
    this.input = input;
  }

  /** Reads the next line, or returns false after the last. */
  boolean advance() throws BadInputException {
    if (afterCarriageReturn && fill() && buffer[next] == '\n') {
      next++;
    }
    if (!fill()) {
      return false;
    }
    clear();
    while (fill()) {
      makeRoom();
      if (readPlainText() && endsLine(buffer[next++])) {
        length = next - 1 - start;
        return true;
      }
    }
    length = next - start;
    if (pending != NONE) {
      numbers[count++] = (int) pending;
      pending = NONE;
    }
    return true;
  }

  private void clear() {
    number++;
    start = next;
    count = 0;
    numbersBeforeTab = 0;
    marks.setLength(0);
    markColumns.clear();
    numbersBeforeMark.clear();
  }

  private boolean fill() throws BadInputException {
    if (next == end) {
      start -= end;
      next = 0;
      end = Math.max(0, input.read(buffer, 0, buffer.length));
    }
    return next < end;
  }

  /** For as many numbers as the buffer can hold, so that the hot loop need not ask. */
  private void makeRoom() throws BadInputException {
    if (count > MAX_NUMBERS) {
      throw fault("the line has more than " + Constraints.MAX_SIZE + " columns");
    }
    if (count + buffer.length > numbers.length) {
      numbers = Arrays.copyOf(numbers, Math.min(2 * count, MAX_NUMBERS) + 2 * buffer.length);
    }
  }

  /**
   * The hot loop: takes digits, spaces and commas. Returns whether it stopped at something else.
   */
  private boolean readPlainText() {
    char[] text = buffer;
    int[] into = numbers;
    int taken = count;
    long value = pending;
    int at = next;
    for (int last = end; at < last; at++) {
      char character = text[at];
      if (character >= '0' && character <= '9') {
        value = Math.min(HUGE, Math.max(0, (int) value) * 10L + (character - '0'));
      } else {
        if (value != NONE) {
          into[taken++] = (int) value;
          value = NONE;
        }
        if (character != ' ' && character != ',') {
          break;
        }
      }
    }
    count = taken;
    pending = value;
    next = at;
    return at < end;
  }

  /** Takes any other character. */
  private boolean endsLine(char character) throws BadInputException {
    switch (character) {
      case '\n', '\r' -> {
        afterCarriageReturn = character == '\r';
        return true;
      }
      case '\t' -> numbersBeforeTab = numbersBeforeTab == 0 ? count : numbersBeforeTab;
      case ';', '|', '(', ')', '[', ']', '{', '}', '"', '\'', '\u00a0', '\ufeff' -> {}
      default -> addMark(character);
    }
    return false;
  }

  private void addMark(char character) throws BadInputException {
    if (marks.length() == MAX_MARKS) {
      throw fault("the line has more than " + MAX_MARKS + " characters that are not numbers");
    }
    marks.append(character);
    markColumns.add((int) Math.min(Integer.MAX_VALUE, next - start));
    numbersBeforeMark.add(count);
  }

  /** Counted from 1. */
  long number() {
    return number;
  }

  long length() {
    return length;
  }

  /** The first {@link #count} entries are this line's, and are the caller's to change. */
  int[] numbers() {
    return numbers;
  }

  int count() {
    return count;
  }

  /** Whether a tab comes before the last number, and between no others. */
  boolean hasLoneTab() {
    return count > 1 && numbersBeforeTab == count - 1;
  }

  boolean hasMarks() {
    return marks.length() > 0;
  }

  /** Whether a letter follows the first mark at once. */
  boolean startsWithWord() {
    return marks.length() > 1
        && Character.isLetter(marks.charAt(1))
        && markColumns.getInt(1) == markColumns.getInt(0) + 1;
  }

  String marks() {
    return marks.toString();
  }

  /** The numbers before a mark, or all of them for the place after the last mark. */
  int numbersBefore(int mark) {
    return mark == marks.length() ? count : numbersBeforeMark.getInt(mark);
  }

  BadInputException fault(String cause) {
    return new BadInputException(input.name() + ", line " + number + ": " + cause);
  }

  BadInputException unexpected(int mark) {
    String character = Character.toString(marks.codePointAt(mark));
    return faultAtMark(mark, "'" + character + "' has no place in a list of columns or a grid");
  }

  BadInputException faultAtMark(int mark, String cause) {
    return faultAtColumn(markColumns.getInt(mark), cause);
  }

  BadInputException faultAtColumn(long column, String cause) {
    return new BadInputException(
        input.name() + ", line " + number + ", column " + column + ": " + cause);
  }
}
