package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import nqueens.board.Prefix;
import nqueens.parallel.Output;

/** Solutions that stay packed on their way to the reader. */
public record Batch(Prefix prefix, LongList keys) {
  /** As large as a chunk of text, so that one budget serves both. */
  private static final int MAX_KEYS = LineEncoder.CHUNK_BYTES / Long.BYTES;

  /** An {@link Encoder}. */
  public static void encode(Prefix prefix, LongArrayList keys, Output<Batch> output) {
    for (int from = 0; from < keys.size(); from += MAX_KEYS) {
      int count = Math.min(MAX_KEYS, keys.size() - from);
      output.emit(new Batch(prefix, new LongArrayList(keys.elements(), from, count)));
    }
  }
}
