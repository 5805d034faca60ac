package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import nqueens.list.LineEncoder;

/** Writes chunks of lines to a channel, and asks to stop once it has written a given number. */
final class LineWriter implements Predicate<ByteBuffer> {
  private static final long RETRY_NANOS = 100_000;

  private final LineEncoder encoder;
  private final WritableByteChannel channel;
  private long linesLeft;

  LineWriter(LineEncoder encoder, WritableByteChannel channel, long limit) {
    this.encoder = encoder;
    this.channel = channel;
    this.linesLeft = limit;
  }

  @Override
  public boolean test(ByteBuffer chunk) {
    int lines = (int) Math.min(linesLeft, chunk.limit() / encoder.lineBytes());
    chunk.limit(lines * encoder.lineBytes());
    try {
      while (chunk.hasRemaining()) {
        // Another process may have made a shared pipe non-blocking.
        if (channel.write(chunk) == 0) {
          LockSupport.parkNanos(RETRY_NANOS);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    encoder.recycle(chunk);
    linesLeft -= lines;
    return linesLeft > 0;
  }
}
