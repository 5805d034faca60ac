package nqueens.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.AutoCloseInputStream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A text file or standard input, with a cursor that knows its line. Every reader takes its lines
 * from here, has its faults placed here, and reports here the text that it skips.
 *
 * <p>A reader looks at a line with {@link #peekLine}, and leaves it with {@link #endLine} once it
 * has judged it. Lists and JSON may be too long for that, and are read a character at a time.
 */
public final class TextInput implements AutoCloseable {
  /** The most characters of a line that is read whole. */
  public static final int MAX_LINE = 1_000_000;

  /** What {@link #peek} gives at the end of the input. */
  public static final int END = -1;

  private static final int MAX_QUOTED = 60;

  private final String name;
  private final Reader reader;
  private final boolean isField;
  private char[] buffer;
  private int cursor;
  private int limit;
  private boolean ended;

  // These count characters from the start of the input.
  private long bufferStart;
  private long scannedTo;
  private long mark = Long.MIN_VALUE;

  private long line = 1;
  private long markedLine;
  private long skipped;
  private String firstSkipped = "";

  public TextInput(String name, Reader reader) {
    this.name = name;
    this.reader = reader;
    isField = false;
    buffer = new char[1 << 16];
  }

  /** A field of CSV or a string of JSON, as an input that lies in one line of another. */
  public TextInput(TextInput outer, long line, String field) {
    name = outer.name;
    reader = Reader.nullReader();
    isField = true;
    buffer = (field + "\n").toCharArray();
    limit = buffer.length;
    this.line = line;
  }

  /**
   * Opens a file, or standard input for none or for {@code -}. It is in UTF-8, or in the encoding
   * that its byte order mark names.
   */
  public static TextInput open(@Nullable Path file) throws BadInputException {
    Path path = file == null || file.toString().equals("-") ? null : file;
    String name = path == null ? "standard input" : path.toString();
    if (isRuntimeImage(path == null ? Path.of("/dev/stdin") : path)) {
      throw new BadInputException("cannot read " + name + ": it is closed");
    }
    try {
      InputStream bytes =
          path == null ? new FileInputStream(FileDescriptor.in) : Files.newInputStream(path);
      // A terminal tells the end only once, so it must outlast the search for a byte order mark.
      InputStream endingForGood = AutoCloseInputStream.builder().setInputStream(bytes).get();
      BOMInputStream unmarked =
          BOMInputStream.builder()
              .setInputStream(endingForGood)
              .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16BE, UTF_16LE, UTF_32BE, UTF_32LE)
              .get();
      String encoding = Objects.requireNonNullElse(unmarked.getBOMCharsetName(), UTF_8.name());
      return new TextInput(name, new InputStreamReader(unmarked, encoding));
    } catch (IOException e) {
      throw BadInputException.cannotRead(name, e);
    }
  }

  /** The JVM opens its own classes first, so they get the descriptor of a closed standard input. */
  private static boolean isRuntimeImage(Path path) {
    try {
      return Files.isSameFile(path, Path.of(System.getProperty("java.home"), "lib", "modules"));
    } catch (IOException noSuchFile) {
      return false;
    }
  }

  /** The file's name, for messages. */
  public String name() {
    return name;
  }

  /** The cursor's line, counted from 1. */
  public long line() {
    return line;
  }

  /** How many characters the cursor has passed. */
  public long position() {
    return bufferStart + cursor;
  }

  /** The character at the cursor: {@code '\n'} for an LF, a CRLF or a CR, and {@link #END}. */
  public int peek() throws BadInputException {
    if (cursor == limit && !has(0)) {
      return END;
    }
    return buffer[cursor] == '\r' ? '\n' : buffer[cursor];
  }

  /** Moves past what {@link #peek} gives, and returns that. */
  public int next() throws BadInputException {
    int character = peek();
    if (character == '\n') {
      boolean isCrLf = buffer[cursor] == '\r' && peek(1) == '\n';
      cursor += isCrLf ? 2 : 1;
      line += isField ? 0 : 1;
    } else if (character != END) {
      cursor++;
    }
    return character;
  }

  /** The character so many places after the cursor, as it is written, or {@link #END}. */
  public int peek(int offset) throws BadInputException {
    return has(offset) ? buffer[cursor + offset] : END;
  }

  /** The next characters, over any lines: so many, or all that are left. */
  public String peekText(int most) throws BadInputException {
    int count = has(most - 1) ? most : limit - cursor;
    return new String(buffer, cursor, count);
  }

  /** Moves past characters that have been looked at, none of which ends a line. */
  public void advance(int count) {
    cursor += count;
  }

  /**
   * The rest of the line, or null at the end of the input. Of a line longer than {@link #MAX_LINE},
   * this is only the start.
   */
  public @Nullable String peekLine() throws BadInputException {
    int length = restOfLine();
    return has(0) ? new String(buffer, cursor, length) : null;
  }

  /** Moves to the start of the next line. */
  public void endLine() throws BadInputException {
    int length = restOfLine();
    if (length > MAX_LINE) {
      throw fault("the line is longer than " + MAX_LINE + " characters");
    }
    cursor += length;
    next();
  }

  /** Keeps up to {@link #MAX_LINE} characters from the cursor on, for a second look. */
  public void mark() {
    mark = position();
    markedLine = line;
  }

  /** The text from the mark to the cursor, or nothing if that was too much to keep. */
  public String marked() {
    int length = isMarked() ? (int) (position() - mark) : 0;
    return new String(buffer, cursor - length, length);
  }

  /** Moves to the start of the line below the mark, and returns whether it could. */
  public boolean resumeBelowMark() throws BadInputException {
    if (isMarked()) {
      cursor = (int) (mark - bufferStart);
      line = markedLine;
      scannedTo = mark;
    } else if (line > markedLine) {
      return false;
    }
    discardLine();
    return true;
  }

  private boolean isMarked() {
    return mark >= bufferStart && position() - mark <= MAX_LINE;
  }

  /** Moves to the start of the next line, however long this one is. */
  public void discardLine() throws BadInputException {
    while (peek() != '\n' && peek() != END) {
      cursor++;
    }
    next();
  }

  private int restOfLine() throws BadInputException {
    // The end of the line is often known from the last look at it.
    int length = (int) Math.max(0, scannedTo - position());
    do {
      int at = cursor + length;
      while (at < limit && buffer[at] != '\n' && buffer[at] != '\r') {
        at++;
      }
      length = at - cursor;
    } while (cursor + length == limit && length <= MAX_LINE && has(length));
    scannedTo = position() + length;
    return Math.min(length, MAX_LINE + 1);
  }

  /** Reads until the buffer holds the character at this offset from the cursor, if there is one. */
  private boolean has(int offset) throws BadInputException {
    while (cursor + offset >= limit && !ended) {
      int passed = isMarked() ? (int) (mark - bufferStart) : cursor;
      if (passed > 0) {
        System.arraycopy(buffer, passed, buffer, 0, limit - passed);
        bufferStart += passed;
        limit -= passed;
        cursor -= passed;
      } else if (limit == buffer.length) {
        buffer = Arrays.copyOf(buffer, 2 * limit);
      }
      try {
        int count = reader.read(buffer, limit, buffer.length - limit);
        ended = count < 0;
        limit += Math.max(0, count);
      } catch (IOException e) {
        throw BadInputException.cannotRead(name, e);
      }
    }
    return cursor + offset < limit;
  }

  /** For hot loops: the text that is at hand runs from {@link #cursor} to {@link #limit} here. */
  public char[] buffer() {
    return buffer;
  }

  public int cursor() {
    return cursor;
  }

  public int limit() {
    return limit;
  }

  /** Records that a line was taken for text and skipped. */
  public void skip(long number, String text) {
    if (skipped++ == 0) {
      firstSkipped = "line " + number + ": " + quote(text);
    }
  }

  /** Such as {@code 3 lines of text, first line 1: 'Title'}, or null if none was skipped. */
  public @Nullable String skippedText() {
    String count = skipped == 1 ? "1 line of text, " : skipped + " lines of text, first ";
    return skipped == 0 ? null : count + firstSkipped;
  }

  /** Some of the input's text, made short and printable for a message. */
  public static String quote(String text) {
    String shown = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
    return "'" + shown.strip().replace('\t', ' ').replaceAll("\\p{Cc}", "?") + "'";
  }

  /** The file and a line of it, for a message. */
  public String place(long number) {
    return name + ", line " + number;
  }

  /** A fault in the cursor's line. */
  public BadInputException fault(String cause) {
    return fault(line, cause);
  }

  public BadInputException fault(long number, String cause) {
    return new BadInputException(place(number), cause);
  }

  /** The fault of an input that holds no data. It names the text that was found instead. */
  public BadInputException lacks(String what, String knownForms) {
    String found = skipped == 0 ? "" : ", only " + skippedText() + "; " + knownForms;
    return new BadInputException(name + " has no " + what + found);
  }

  @Override
  public void close() throws BadInputException {
    try {
      reader.close();
    } catch (IOException e) {
      throw BadInputException.cannotRead(name, e);
    }
  }
}
