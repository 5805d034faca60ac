package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import nqueens.board.Prefix;
import nqueens.dictionary.Partition;
import nqueens.parallel.Pool;

/**
 * Spells solutions as lines of text, in chunks that the reader hands back.
 *
 * <p>A <em>word</em> is the text of one or two rows in a {@code long}. It is stored whole, and the
 * next store overwrites what lies past its length.
 *
 * <pre>
 *   63    56 55                              0
 *  | length | up to six bytes, the first lowest |
 * </pre>
 */
public final class LineEncoder implements MemberEncoder<ByteBuffer> {
  private static final int LENGTH_SHIFT = 56;
  private static final int PAIR_BITS = 2 * Prefix.RANK_BITS;

  private final boolean withClassSize;
  private final int lineBytes;
  private final int linesPerChunk;
  private final long[] columnWords;
  private final Queue<ByteBuffer> spareChunks = new ConcurrentLinkedQueue<>();

  public LineEncoder(int size, boolean withClassSize) {
    this.withClassSize = withClassSize;
    lineBytes = 2 * size + Math.max(0, size - 9) + (withClassSize ? 2 : 0);
    linesPerChunk = (Pool.PIECE_BYTES - Long.BYTES) / lineBytes;
    columnWords = new long[size];
    for (int column = 0; column < size; column++) {
      columnWords[column] = append(0, column);
    }
  }

  /** The length of every line: each has the same numbers, in another order. */
  public int lineBytes() {
    return lineBytes;
  }

  /** Takes back a chunk that the reader has finished with. */
  public void recycle(ByteBuffer chunk) {
    spareChunks.add(chunk);
  }

  @Override
  public void encode(Prefix prefix, LongArrayList keys, Consumer<ByteBuffer> chunks) {
    Spelling spelling = new Spelling(prefix);
    for (int from = 0; from < keys.size(); from += linesPerChunk) {
      int lines = Math.min(linesPerChunk, keys.size() - from);
      ByteBuffer chunk = emptyChunk();
      spelling.write(keys.elements(), from, lines, chunk);
      chunks.accept(chunk.limit(lines * lineBytes));
    }
  }

  @Override
  public void encode(Members members, Consumer<ByteBuffer> chunks) {
    for (boolean more = members.next(); more; ) {
      ByteBuffer chunk = emptyChunk();
      int lines = 0;
      for (; more && lines < linesPerChunk; more = members.next()) {
        writeMember(members, chunk, lines++ * lineBytes);
      }
      chunks.accept(chunk.limit(lines * lineBytes));
    }
  }

  private void writeMember(Members members, ByteBuffer chunk, int start) {
    for (int row = 0, at = start; row < columnWords.length; row++) {
      long word = columnWords[members.column(row)];
      chunk.putLong(at, word);
      at += length(word);
    }
    endLine(members.entry(), chunk, start);
  }

  private void endLine(long key, ByteBuffer chunk, int start) {
    if (withClassSize) {
      int ending = '\t' | ('0' + Partition.classSize(key)) << 8 | '\n' << 16;
      chunk.putLong(start + lineBytes - 3, ending);
    } else {
      chunk.putLong(start + lineBytes - 1, '\n');
    }
  }

  private ByteBuffer emptyChunk() {
    ByteBuffer chunk = spareChunks.poll();
    // A channel copies a heap buffer before it writes it.
    return chunk == null
        ? ByteBuffer.allocateDirect(Pool.PIECE_BYTES).order(ByteOrder.LITTLE_ENDIAN)
        : chunk.clear();
  }

  /** Adds a column's number, counted from 1, and a space to a word. */
  private static long append(long word, int column) {
    int number = column + 1;
    long text = ' ' << 8 | ('0' + number % 10L);
    long length = 2;
    if (number >= 10) {
      text = text << 8 | ('0' + number / 10);
      length++;
    }
    return word + (text << Byte.SIZE * length(word)) + (length << LENGTH_SHIFT);
  }

  private static int length(long word) {
    return (int) (word >>> LENGTH_SHIFT);
  }

  /** The words for the keys of one prefix. */
  private final class Spelling {
    private final long[] prefixWords;
    private final long[] pairWords = new long[1 << PAIR_BITS];
    private final int pairs;

    Spelling(Prefix prefix) {
      prefixWords = new long[(prefix.depth() + 1) / 2];
      for (int row = 0; row < prefix.depth(); row++) {
        prefixWords[row / 2] = append(prefixWords[row / 2], prefix.column(row));
      }
      for (int ranks = 0; ranks < pairWords.length; ranks++) {
        long first = append(0, prefix.freeColumn(ranks >>> Prefix.RANK_BITS));
        pairWords[ranks] = append(first, prefix.freeColumn(ranks & Prefix.RANK_MASK));
      }
      pairs = (prefix.openRows() + 1) / 2;
    }

    void write(long[] keys, int from, int lines, ByteBuffer chunk) {
      for (int line = 0; line < lines; line++) {
        writeLine(keys[from + line], chunk, line * lineBytes);
      }
    }

    /** After an odd number of open rows the last pair has one too many, past the line's end. */
    private void writeLine(long key, ByteBuffer chunk, int start) {
      int at = start;
      for (long word : prefixWords) {
        chunk.putLong(at, word);
        at += length(word);
      }
      long ranks = key;
      for (int pair = 0; pair < pairs; pair++) {
        long word = pairWords[(int) (ranks >>> (Long.SIZE - PAIR_BITS))];
        chunk.putLong(at, word);
        at += length(word);
        ranks <<= PAIR_BITS;
      }
      endLine(key, chunk, start);
    }
  }
}
