package nqueens;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.function.Predicate;
import nqueens.io.Writes;
import nqueens.list.LineEncoder;

/** Writes chunks of lines to a channel, and asks to stop once it has written a given number. */
final class LineWriter implements Predicate<ByteBuffer> {
  private final LineEncoder encoder;
  private final WritableByteChannel channel;
  private long linesLeft;

  LineWriter(LineEncoder encoder, WritableByteChannel channel, long limit) {
    Range.check("the limit", limit, Long.MAX_VALUE);
    this.encoder = encoder;
    this.channel = channel;
    this.linesLeft = limit;
  }

  @Override
  public boolean test(ByteBuffer chunk) {
    int lines = (int) Math.min(linesLeft, chunk.limit() / encoder.lineBytes());
    chunk.limit(lines * encoder.lineBytes());
    try {
      Writes.fully(channel, chunk);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    encoder.recycle(chunk);
    linesLeft -= lines;
    return linesLeft > 0;
  }
}
