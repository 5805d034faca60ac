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
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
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

  /** Takes each read. A field has none, as all its text is at hand. */
  private final char[] chunk;

  /** The text at hand, in which every line ends in LF. The cursor and the mark are places in it. */
  private String text = "";

  private int cursor;
  private int mark = -1;
  private long dropped;
  private String peeked = "";
  private long peekedAt = -1;
  private boolean afterCr;
  private boolean ended;
  private long line = 1;
  private long markedLine;
  private long skipped;
  private String firstSkipped = "";

  public TextInput(String name, Reader reader) {
    this.name = name;
    this.reader = reader;
    // A read beyond the decoder's own buffer would ask the system how much is ready.
    chunk = new char[1 << 13];
  }

  /** A field of CSV or a string of JSON, as an input that lies in one line of another. */
  public TextInput(TextInput outer, long line, String field) {
    name = outer.name;
    reader = Reader.nullReader();
    chunk = new char[0];
    text = field;
    ended = true;
    this.line = line;
  }

  /**
   * Opens a file, or standard input for none or for {@code -}. It is in UTF-8, or in the encoding
   * that its byte order mark names.
   */
  public static TextInput open(@Nullable Path file) throws BadInputException {
    Path path = file == null || file.toString().equals("-") ? null : file;
    String name = path == null ? "standard input" : path.toString();
    try {
      // The JVM opens its own classes first, so they get the descriptor of a closed standard input.
      Path named = path == null ? Path.of("/dev/stdin") : path;
      Path classes = Path.of(System.getProperty("java.home"), "lib", "modules");
      if (Files.exists(named) && Files.exists(classes) && Files.isSameFile(named, classes)) {
        throw new BadInputException("cannot read " + name + ": it is closed");
      }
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

  /** The file's name, for messages. */
  public String name() {
    return name;
  }

  public boolean isField() {
    return chunk.length == 0;
  }

  /** The cursor's line, counted from 1. */
  public long line() {
    return line;
  }

  /** About how many characters the cursor has passed. */
  public long position() {
    return dropped + cursor;
  }

  /** For a hot loop, the text at hand. Any look beyond it could have to wait for a terminal. */
  public String atHand() {
    return text;
  }

  /** The cursor's place in the text {@linkplain #atHand at hand}. */
  public int cursor() {
    return cursor;
  }

  /** The character so many places after the cursor, or {@link #END}. */
  public int peek(int offset) throws BadInputException {
    while (cursor + offset >= text.length()) {
      if (!fillMore()) {
        return END;
      }
    }
    return text.charAt(cursor + offset);
  }

  /** Moves past the character at the cursor, and returns it or {@link #END}. */
  public int next() throws BadInputException {
    int character = peek(0);
    cursor += character == END ? 0 : 1;
    line += character == '\n' && !isField() ? 1 : 0;
    return character;
  }

  /** What a pattern matches at the cursor, over any lines, or null. */
  public @Nullable String peek(Pattern pattern) throws BadInputException {
    while (true) {
      Matcher match = pattern.matcher(text).region(cursor, text.length());
      String found = match.lookingAt() ? match.group() : null;
      if (!match.hitEnd() || !fillMore()) {
        return found;
      }
    }
  }

  /** Moves past what a pattern matches at the cursor, and returns that or null. */
  public @Nullable String take(Pattern pattern) throws BadInputException {
    String found = peek(pattern);
    for (int at = 0; found != null && at < found.length(); at++) {
      next();
    }
    return found;
  }

  /** Moves past characters that have been looked at, none of which ends a line. */
  public void advance(int count) {
    cursor += count;
  }

  /** The rest of the line, or only its start if it is longer than {@link #MAX_LINE}. */
  public String peekLine() throws BadInputException {
    if (peekedAt != position()) {
      int end = text.indexOf('\n', cursor);
      while (end < 0 && fillMore()) {
        end = text.indexOf('\n', cursor);
      }
      peeked = text.substring(cursor, end < 0 ? text.length() : end);
      peekedAt = position();
    }
    return peeked;
  }

  /** Moves to the start of the next line. */
  public void endLine() throws BadInputException {
    int length = peekLine().length();
    if (length > MAX_LINE) {
      throw fault("the line is longer than " + MAX_LINE + " characters");
    }
    cursor += length;
    next();
  }

  /** Keeps about {@link #MAX_LINE} characters from the cursor on, for a second look. */
  public void mark() {
    mark = cursor;
    markedLine = line;
  }

  /** The text from the mark to the cursor, or nothing if that was too much to keep. */
  public String marked() {
    return mark < 0 ? "" : text.substring(mark, cursor);
  }

  /** Moves back to the mark, and returns whether it was still kept. */
  boolean rewind() {
    cursor = mark < 0 ? cursor : mark;
    line = mark < 0 ? line : markedLine;
    return mark >= 0;
  }

  /** Reads on, unless more than a line may have is at hand, and returns whether it has. */
  private boolean fillMore() throws BadInputException {
    if (ended || text.length() - cursor > MAX_LINE) {
      return false;
    }
    try {
      int count = reader.read(chunk);
      ended = count < 0;
      int from = afterCr && count > 0 && chunk[0] == '\n' ? 1 : 0;
      String more = new String(chunk, from, Math.max(0, count - from));
      afterCr = more.endsWith("\r");
      more = more.indexOf('\r') >= 0 ? more.replace("\r\n", "\n").replace('\r', '\n') : more;
      mark = cursor - mark > MAX_LINE ? -1 : mark;
      int passed = mark < 0 ? cursor : mark;
      text = text.substring(passed).concat(more);
      dropped += passed;
      cursor -= passed;
      mark = Math.min(mark, 0);
      return true;
    } catch (IOException e) {
      throw BadInputException.cannotRead(name, e);
    }
  }

  /** Records that the cursor's line was taken for text and skipped. */
  public void skip(String lineText) {
    if (skipped++ == 0) {
      firstSkipped = "line " + line + ": " + quote(lineText);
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
  public void close() {
    IOUtils.closeQuietly(reader);
  }
}
