package nqueens.pairs;

import java.util.Arrays;

/**
 * The disjoint-pair kernel: a list of masks, turned on its side so that the AND of four rows tells
 * which of them share no bit with a query.
 *
 * <p>Masks and queries are the low 32 bits of a {@code long}, in four <em>lanes</em> of a byte; the
 * high half is the caller's. For each value of each lane there is a row, with one bit for each mask
 * that avoids it. Using only the low bits of each lane keeps the rows few.
 *
 * <pre>
 *   63        32 31    24 23    16 15     8 7      0
 *  |  caller's  | lane 3 | lane 2 | lane 1 | lane 0 |
 * </pre>
 *
 * <p>Each row is its own array, because the JIT vectorises a loop only if all of its arrays share
 * one index.
 */
public final class Slices {
  public static final int LANES = 4;

  private static final int LANE_VALUES = 1 << Byte.SIZE;
  private static final long LOW_HALF = 0xffff_ffffL;

  private final int laneBits;
  private final int laneMask;
  private final long[][] rows = new long[LANES * LANE_VALUES][];
  private final long[] square = new long[Integer.SIZE];
  private int capacity = -1;
  private int words;

  /** Compares only the low {@code laneBits} bits of each lane. */
  public Slices(int laneBits) {
    this.laneBits = laneBits;
    laneMask = (1 << laneBits) - 1;
  }

  /**
   * The position of the {@code index}-th bit of a mask, filling the lanes evenly, then the rest.
   */
  public static int position(int index) {
    return index < Integer.SIZE ? index % LANES * Byte.SIZE + index / LANES : index;
  }

  /** 1 if the word has a bit set and otherwise 0, to compact a list without a branch. */
  public static int oneIfAny(long word) {
    return (int) ((word | -word) >>> 63);
  }

  /** Slices the first {@code count} masks, in place of the previous ones. */
  public void fill(long[] masks, int count) {
    words = (count + Long.SIZE - 1) / Long.SIZE;
    if (words > capacity) {
      allocate(words + words / 2);
    }
    for (int word = 0; word < words; word++) {
      fillSingleBits(masks, word, Math.min(Long.SIZE, count - word * Long.SIZE));
    }
    for (int base = 0; base < rows.length; base += LANE_VALUES) {
      for (int value = 3; value < 1 << laneBits; value++) {
        int lowest = Integer.lowestOneBit(value);
        if (lowest != value) {
          and(rows[base + lowest], rows[base + value - lowest], rows[base + value], words);
        }
      }
    }
  }

  /** The length of a row, and of every result. */
  public int words() {
    return words;
  }

  /** Sets bit i of the result to whether the i-th mask shares no bit with the query. */
  public void findDisjoint(long query, long[] result) {
    long[] a = row(query, 0);
    long[] b = row(query, 1);
    long[] c = row(query, 2);
    long[] d = row(query, 3);
    for (int i = 0, end = words; i < end; i++) {
      result[i] = a[i] & b[i] & c[i] & d[i];
    }
  }

  /** As {@link #findDisjoint}, but keeps the bits that the result already has. */
  public void addDisjoint(long query, long[] result) {
    long[] a = row(query, 0);
    long[] b = row(query, 1);
    long[] c = row(query, 2);
    long[] d = row(query, 3);
    for (int i = 0, end = words; i < end; i++) {
      result[i] |= a[i] & b[i] & c[i] & d[i];
    }
  }

  private long[] row(long query, int lane) {
    return rows[lane * LANE_VALUES + ((int) query >>> lane * Byte.SIZE & laneMask)];
  }

  private void allocate(int length) {
    capacity = length;
    for (int base = 0; base < rows.length; base += LANE_VALUES) {
      for (int value = 0; value < 1 << laneBits; value++) {
        rows[base + value] = new long[length];
      }
    }
  }

  private static void and(long[] a, long[] b, long[] result, int words) {
    for (int i = 0; i < words; i++) {
      result[i] = a[i] & b[i];
    }
  }

  /** Fills one word of the rows for the lane values with no bit or one bit. */
  private void fillSingleBits(long[] masks, int word, int count) {
    transpose(masks, word * Long.SIZE, count);
    long everyMask = -1L >>> (Long.SIZE - count);
    for (int lane = 0; lane < LANES; lane++) {
      rows[lane * LANE_VALUES][word] = everyMask;
      for (int bit = 0; bit < laneBits; bit++) {
        rows[lane * LANE_VALUES + (1 << bit)][word] = everyMask & ~square[lane * Byte.SIZE + bit];
      }
    }
  }

  /** Sets {@code square[b]} to the word of the masks that have bit b: two 32 x 32 transposes. */
  private void transpose(long[] masks, int from, int count) {
    Arrays.fill(square, 0);
    for (int i = 0; i < count; i++) {
      square[i % Integer.SIZE] |= (masks[from + i] & LOW_HALF) << (i & Integer.SIZE);
    }
    swapBlocks(16, 0x0000_ffff_0000_ffffL);
    swapBlocks(8, 0x00ff_00ff_00ff_00ffL);
    swapBlocks(4, 0x0f0f_0f0f_0f0f_0f0fL);
    swapBlocks(2, 0x3333_3333_3333_3333L);
    swapBlocks(1, 0x5555_5555_5555_5555L);
  }

  private void swapBlocks(int side, long leftBlocks) {
    long[] square = this.square;
    for (int i = 0; i < Integer.SIZE / 2; i++) {
      int upper = i + (i & -side);
      long difference = (square[upper] >>> side ^ square[upper + side]) & leftBlocks;
      square[upper] ^= difference << side;
      square[upper + side] ^= difference;
    }
  }
}
