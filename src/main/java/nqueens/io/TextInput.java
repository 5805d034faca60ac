package nqueens.io;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * A text file or standard input, in UTF-8 or in the encoding that its byte order mark names. Read
 * it either by lines or in blocks.
 */
public final class TextInput implements AutoCloseable {
  private final String name;
  private final Reader reader;
  private final char[] buffer = new char[1 << 16];
  private int next;
  private int end;
  private boolean afterCarriageReturn;
  private long line;

  public TextInput(String name, Reader reader) {
    this.name = name;
    this.reader = reader;
  }

  /** Opens a file, or standard input for none or for {@code -}. */
  public static TextInput open(@Nullable Path file) throws BadInputException {
    Path path = file == null || file.toString().equals("-") ? null : file;
    String name = path == null ? "standard input" : path.toString();
    try {
      InputStream bytes =
          path == null ? new FileInputStream(FileDescriptor.in) : Files.newInputStream(path);
      // Despite its name, this reader serves any text.
      return new TextInput(
          name, XmlStreamReader.builder().setInputStream(bytes).setCharset("UTF-8").get());
    } catch (IOException e) {
      throw BadInputException.cannotRead(name, e);
    }
  }

  /** The file's name, for messages. */
  public String name() {
    return name;
  }

  /** Reads at least one character, and returns how many; or -1 at the end. */
  public int read(char[] into, int from, int most) throws BadInputException {
    try {
      return reader.read(into, from, most);
    } catch (IOException e) {
      throw BadInputException.cannotRead(name, e);
    }
  }

  /** The next line without its LF, CRLF or CR, or null after the last. */
  public @Nullable String readLine(int maxLength) throws BadInputException {
    if (afterCarriageReturn && fill() && buffer[next] == '\n') {
      next++;
    }
    if (!fill()) {
      return null;
    }
    line++;
    StringBuilder text = new StringBuilder();
    do {
      int from = next;
      next = endOfLine(from);
      text.append(buffer, from, next - from);
      if (text.length() > maxLength) {
        throw fault("the line is longer than " + maxLength + " characters");
      }
    } while (next == end && fill());
    afterCarriageReturn = next < end && buffer[next++] == '\r';
    return text.toString();
  }

  private int endOfLine(int from) {
    int at = from;
    while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
      at++;
    }
    return at;
  }

  /** Whether there is a character to look at. */
  private boolean fill() throws BadInputException {
    if (next == end) {
      next = 0;
      end = Math.max(0, read(buffer, 0, buffer.length));
    }
    return next < end;
  }

  /** The number of the line that {@link #readLine} last gave, counted from 1. */
  public long line() {
    return line;
  }

  /** A fault in the line last read. */
  public BadInputException fault(String cause) {
    return new BadInputException(name + ", line " + line + ": " + cause);
  }

  /** A fault at a column, counted from 1, of the line last read. */
  public BadInputException fault(int column, String cause) {
    return new BadInputException(name + ", line " + line + ", column " + column + ": " + cause);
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
