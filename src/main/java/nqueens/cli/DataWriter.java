package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import nqueens.io.Destination;
import org.jspecify.annotations.Nullable;

/** Writes data to standard output or a file, and says what a failed write means. */
record DataWriter(String name, Destination destination) {
  /** Fills a channel. */
  interface Content<T> {
    T writeTo(WritableByteChannel channel) throws IOException, InterruptedException;
  }

  /** The reader has closed the pipe, so the program ends without a word. */
  static final class ClosedPipe extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Opens a file, or standard output for none or for {@code -}. */
  static DataWriter open(@Nullable Path file) {
    if (file == null || file.toString().equals("-")) {
      return new DataWriter("standard output", Destination.standardOutput());
    }
    try {
      return new DataWriter(file.toString(), Destination.open(file));
    } catch (IOException e) {
      throw Failure.cannotWrite(file.toString(), e);
    }
  }

  /** Writes text to standard output. */
  static void print(String text) throws InterruptedException {
    ByteBuffer bytes = ByteBuffer.wrap(text.getBytes(UTF_8));
    open(null)
        .write(
            channel -> {
              while (bytes.hasRemaining()) {
                channel.write(bytes);
              }
              return bytes;
            });
  }

  boolean isStandardOutput() {
    return destination.equals(Destination.standardOutput());
  }

  /** Writes the content and closes the destination. A file is replaced only if all goes well. */
  <T> T write(Content<T> content) throws InterruptedException {
    try (destination) {
      T result;
      try {
        result = content.writeTo(destination.channel());
      } catch (IOException e) {
        if (destination.lostItsReader()) {
          throw new ClosedPipe();
        }
        throw e;
      }
      destination.commit();
      return result;
    } catch (IOException e) {
      throw Failure.cannotWrite(name, e);
    }
  }
}
