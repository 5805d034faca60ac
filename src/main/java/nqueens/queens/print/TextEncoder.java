package nqueens.queens.print;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import nqueens.Selection;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.PackedPlacement;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.pipeline.SolutionEncoder.ClassMembers;
import nqueens.queens.pipeline.SolutionEncoder.MemberEncoder;
import nqueens.queens.pipeline.dictionary.Partition;
import nqueens.tasks.Pool;

/**
 * Spells solutions in a text {@link SolutionFormat}, in chunks whose buffers the reader hands back
 * for reuse.
 *
 * <p>All text comes from tables of <em>words</em>, which take one store each. A word is stored
 * whole, and the next store overwrites what lies past its length. Under a prefix, one word holds
 * two rows.
 *
 * <pre>
 *   63    56 55                                 0
 *  | length | up to seven bytes, the first lowest |
 * </pre>
 */
public final class TextEncoder implements MemberEncoder<TextEncoder.Chunk> {
  private static final int WORD_BYTES = 7;
  private static final int LENGTH_SHIFT = Byte.SIZE * WORD_BYTES;
  private static final int PAIR_BITS = 2 * Prefix.RANK_BITS;

  /** Room for any ending, including the bytes that its last word overwrites. */
  private static final int ENDING_BYTES = 64;

  /** The text of some solutions. */
  public record Chunk(ByteBuffer bytes, int solutions) {}

  private final SolutionFormat format;
  private final boolean standsForClass;
  private final long[] opening;
  private final long[] columnWords;
  private final long[][] gridRows;

  /** The endings' words, at twice the class size, plus one for an amazon solution. */
  private final long[][] endings = new long[2 * Symmetry.IMAGES + 2][];

  /**
   * Where a solution's ending starts. That is the same for all, as they have the same numbers in
   * different orders.
   */
  private final int endingOffset;

  private final int solutionsPerChunk;
  private final Queue<ByteBuffer> spareBuffers = new ConcurrentLinkedQueue<>();

  /**
   * With {@code standsForClass}, the keys that it is given must be dictionary entries, which hold a
   * class size.
   */
  public TextEncoder(int size, SolutionFormat format, boolean standsForClass) {
    this.format = format;
    this.standsForClass = standsForClass;
    opening = words(format.opening());
    columnWords = new long[size];
    gridRows = new long[format == SolutionFormat.BOARD ? size : 0][];
    int length = format.opening().length() - 1;
    for (int column = 0; column < size; column++) {
      String text = column + 1 + String.valueOf(format.separator());
      columnWords[column] = words(text)[0];
      length += text.length();
    }
    for (int column = 0; column < gridRows.length; column++) {
      gridRows[column] = words(SolutionFormat.gridRow(size, column));
    }
    for (int i = 0; i < endings.length; i++) {
      endings[i] = words(format.ending(i / 2, i % 2 == 1, standsForClass));
    }
    endingOffset = length;
    int longest = length + format.ending(1, false, true).length() + 2 * size * gridRows.length;
    solutionsPerChunk =
        (Pool.PIECE_BYTES - ENDING_BYTES)
            / (longest + (format == SolutionFormat.BOARD ? ENDING_BYTES : 0));
  }

  /** An output that spells its text, but emits only how many bytes that takes. */
  public static OutputSpec<Integer> measuring(
      int size, Selection selection, SolutionFormat format) {
    TextEncoder encoder = new TextEncoder(size, format, !selection.wholeClasses());
    return new OutputSpec<>(
        selection,
        (prefix, keys, sizes) ->
            encoder.encode(
                prefix,
                keys,
                chunk -> {
                  sizes.accept(chunk.bytes().remaining());
                  encoder.recycle(chunk);
                }));
  }

  /** Takes back a chunk that the reader has finished with. */
  public void recycle(Chunk chunk) {
    spareBuffers.add(chunk.bytes());
  }

  @Override
  public void encode(Prefix prefix, LongArrayList keys, Consumer<Chunk> chunks) {
    Spelling spelling = new Spelling(prefix);
    for (int from = 0; from < keys.size(); from += solutionsPerChunk) {
      int count = Math.min(solutionsPerChunk, keys.size() - from);
      ByteBuffer bytes = emptyBuffer();
      chunks.accept(
          new Chunk(bytes.limit(spelling.write(keys.elements(), from, count, bytes)), count));
    }
  }

  @Override
  public void encode(ClassMembers members, Consumer<Chunk> chunks) {
    for (boolean more = members.next(); more; ) {
      ByteBuffer bytes = emptyBuffer();
      int count = 0;
      int at = 0;
      for (; more && count < solutionsPerChunk; more = members.next(), count++) {
        at = writeMember(members, bytes, at);
      }
      chunks.accept(new Chunk(bytes.limit(at), count));
    }
  }

  private int writeMember(ClassMembers member, ByteBuffer bytes, int start) {
    int at = put(opening, bytes, start);
    for (int row = 0; row < columnWords.length; row++) {
      at = put(columnWords[member.column(row)], bytes, at);
    }
    return writeEnding(member, Partition.classSize(member.entry()), bytes, start + endingOffset);
  }

  private int writeEnding(Placement solution, int classSize, ByteBuffer bytes, int start) {
    boolean amazon = format != SolutionFormat.LINE && Amazons.isSolution(solution);
    int at = put(endings[2 * classSize + (amazon ? 1 : 0)], bytes, start);
    if (format == SolutionFormat.BOARD) {
      for (int row = 0; row < gridRows.length; row++) {
        at = put(gridRows[solution.column(row)], bytes, at);
      }
      bytes.put(at++, (byte) '\n');
    }
    return at;
  }

  private ByteBuffer emptyBuffer() {
    ByteBuffer bytes = spareBuffers.poll();
    // A channel copies a heap buffer before it writes it.
    return bytes == null
        ? ByteBuffer.allocateDirect(Pool.PIECE_BYTES).order(ByteOrder.LITTLE_ENDIAN)
        : bytes.clear();
  }

  /** Splits a text into words. Even an empty text has one. */
  private static long[] words(String text) {
    long[] words = new long[Math.max(1, (text.length() + WORD_BYTES - 1) / WORD_BYTES)];
    for (int i = 0; i < text.length(); i++) {
      words[i / WORD_BYTES] = join(words[i / WORD_BYTES], (1L << LENGTH_SHIFT) | text.charAt(i));
    }
    return words;
  }

  /** Joins two words whose texts have at most seven bytes together. */
  private static long join(long first, long second) {
    assert length(first) + length(second) <= WORD_BYTES;
    long text = second & ~(-1L << LENGTH_SHIFT);
    return first + (text << (Byte.SIZE * length(first))) + (second - text);
  }

  /** Stores a word in a little-endian buffer, and returns where its text ends. */
  private static int put(long word, ByteBuffer chunk, int at) {
    chunk.putLong(at, word);
    return at + length(word);
  }

  /**
   * Stores several words. The first is outside the loop, as most texts have only one and a compiled
   * loop is costly to enter.
   */
  private static int put(long[] words, ByteBuffer chunk, int start) {
    int at = put(words[0], chunk, start);
    for (int i = 1; i < words.length; i++) {
      at = put(words[i], chunk, at);
    }
    return at;
  }

  private static int length(long word) {
    return (int) (word >>> LENGTH_SHIFT);
  }

  /** The words for the keys of one prefix. */
  private final class Spelling {
    private final long[] prefixWords;
    private final long[] pairWords = new long[1 << PAIR_BITS];
    private final int pairs;
    private final PackedPlacement placement;

    Spelling(Prefix prefix) {
      StringBuilder text = new StringBuilder(format.opening());
      for (int row = 0; row < prefix.depth(); row++) {
        text.append(prefix.column(row) + 1).append(format.separator());
      }
      prefixWords = words(text.toString());
      for (int ranks = 0; ranks < pairWords.length; ranks++) {
        pairWords[ranks] =
            join(
                columnWords[prefix.freeColumn(ranks >>> Prefix.RANK_BITS)],
                columnWords[prefix.freeColumn(ranks & Prefix.RANK_MASK)]);
      }
      pairs = (prefix.openRows() + 1) / 2;
      placement = new PackedPlacement(prefix);
    }

    int write(long[] keys, int from, int count, ByteBuffer bytes) {
      int at = 0;
      for (int i = 0; i < count; i++) {
        at = write(keys[from + i], bytes, at);
      }
      return at;
    }

    /**
     * With an odd number of open rows, the last pair spells one row too many. The ending overwrites
     * it.
     */
    private int write(long key, ByteBuffer bytes, int start) {
      int at = put(prefixWords, bytes, start);
      long ranks = key;
      for (int pair = 0; pair < pairs; pair++) {
        at = put(pairWords[(int) (ranks >>> (Long.SIZE - PAIR_BITS))], bytes, at);
        ranks <<= PAIR_BITS;
      }
      placement.at(key);
      boolean known = standsForClass || format == SolutionFormat.LINE;
      int classSize = known ? Partition.classSize(key) : Symmetry.classSize(placement);
      return writeEnding(placement, classSize, bytes, start + endingOffset);
    }
  }
}
