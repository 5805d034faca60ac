package nqueens.queens.store;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.dictionary.Partition;
import nqueens.queens.pipeline.filter.AmazonFilter;
import nqueens.queens.store.DictionaryFormat.ClassCounts;

/**
 * A <em>run</em> of consecutive entries of one prefix, packed for a saved dictionary: the depth,
 * the columns, the number of entries, and a word of one to eight bytes for each.
 *
 * <p>An entry's <em>value</em> is its key without the last open row, which the others imply. A word
 * holds the step from the value before, and is stored without its leading zero bytes.
 *
 * <pre>
 *   60     5 4                3 2         0
 *  |  step  | log2(class size) | bytes - 1 |
 * </pre>
 */
public record PackedEntries(ByteBuffer bytes, ClassCounts classes) {
  /** A word is always read and written as eight bytes, so a buffer needs this many spare. */
  static final int SLACK = Long.BYTES;

  private static final int MAX_ENTRIES = 4096;
  private static final int LENGTH_MASK = 7;
  private static final int CLASS_SHIFT = 3;
  private static final int CLASS_MASK = 3;
  private static final int STEP_SHIFT = 5;

  /** Packs the entries of a settled partition. */
  public static void pack(Prefix prefix, LongArrayList entries, Consumer<PackedEntries> runs) {
    for (int from = 0; from < entries.size(); from += MAX_ENTRIES) {
      int to = Math.min(entries.size(), from + MAX_ENTRIES);
      runs.accept(pack(prefix, Arrays.copyOfRange(entries.elements(), from, to)));
    }
  }

  private static PackedEntries pack(Prefix prefix, long[] entries) {
    int most = 1 + prefix.depth() + Short.BYTES + Long.BYTES * entries.length;
    ByteBuffer bytes = ByteBuffer.allocate(most).order(LITTLE_ENDIAN).put((byte) prefix.depth());
    for (int row = 0; row < prefix.depth(); row++) {
      bytes.put((byte) prefix.column(row));
    }
    bytes.putShort((short) entries.length);
    bytes.limit(packWords(entries, valueShift(prefix), bytes)).rewind();
    ClassCounts classes = new ClassCounts();
    classes.add(entries, entries.length, /* amazons= */ false);
    classes.add(entries, AmazonFilter.apply(prefix, entries, entries.length), /* amazons= */ true);
    return new PackedEntries(bytes, classes);
  }

  private static int packWords(long[] entries, int shift, ByteBuffer bytes) {
    int at = bytes.position();
    long previous = 0;
    for (long entry : entries) {
      long value = entry >>> shift >>> Prefix.RANK_BITS;
      long power = Integer.numberOfTrailingZeros(Partition.classSize(entry));
      long word = ((value - previous) << STEP_SHIFT) | (power << CLASS_SHIFT);
      int lastByte = (Long.SIZE - 1 - Long.numberOfLeadingZeros(word | 1)) / Byte.SIZE;
      bytes.putLong(at, word | lastByte);
      at += lastByte + 1;
      previous = value;
    }
    return at;
  }

  /**
   * Reads the run at a buffer's position into a list, and returns its prefix. The buffer has {@link
   * #SLACK} after its last run.
   *
   * @throws IllegalArgumentException or another unchecked exception if there is no run
   */
  static Prefix unpack(int size, ByteBuffer bytes, LongArrayList entries) {
    Prefix prefix = Prefix.empty(size);
    for (int rows = bytes.get(); rows > 0; rows--) {
      int column = bytes.get();
      if (column < 0 || column >= size || ((prefix.freeColumns() >>> column) & 1) == 0) {
        throw new IllegalArgumentException("column " + column + " is not free");
      }
      prefix = prefix.extend(column);
    }
    int count = bytes.getShort();
    if (prefix.openRows() > Prefix.MAX_OPEN_ROWS || count < 1 || count > MAX_ENTRIES) {
      throw new IllegalArgumentException("the run is too large");
    }
    entries.size(count);
    bytes.position(unpackWords(bytes, prefix, entries.elements(), count));
    return prefix;
  }

  private static int unpackWords(ByteBuffer bytes, Prefix prefix, long[] entries, int count) {
    int shift = valueShift(prefix);
    long everyRank = 0;
    for (int rank = 0; rank < prefix.openRows(); rank++) {
      everyRank ^= rank;
    }
    int at = bytes.position();
    long value = 0;
    for (int i = 0; i < count; i++) {
      long word = bytes.getLong(at);
      int lastByte = (int) word & LENGTH_MASK;
      value += (word & (-1L >>> (Byte.SIZE * (LENGTH_MASK - lastByte)))) >>> STEP_SHIFT;
      long ranks = (value << Prefix.RANK_BITS) | (everyRank ^ xorOfRanks(value));
      entries[i] = (ranks << shift) | (1L << ((word >>> CLASS_SHIFT) & CLASS_MASK));
      at += lastByte + 1;
    }
    return at;
  }

  private static long xorOfRanks(long ranks) {
    long folded = ranks ^ (ranks >>> 32);
    folded ^= folded >>> 16;
    folded ^= folded >>> 8;
    return (folded ^ (folded >>> 4)) & Prefix.RANK_MASK;
  }

  /** The place of the last open row in a key. With no open row, every value is 0. */
  private static int valueShift(Prefix prefix) {
    return Long.SIZE - Prefix.RANK_BITS * Math.max(1, prefix.openRows());
  }
}
