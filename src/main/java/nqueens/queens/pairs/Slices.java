package nqueens.queens.pairs;

import java.util.Arrays;

/**
 * The disjoint-pair kernel: a list of masks, turned on its side so that the AND of four rows tells
 * which of them share no bit with a query.
 *
 * <p>It compares a window of each mask, in four <em>lanes</em> of equal width. For each value of
 * each lane there is a row, with one bit for each mask that avoids it. Narrow lanes keep the rows
 * few, and leave the caller to check the bits outside the window.
 *
 * <pre>
 *   63                                              shift       0
 *  | ignored | lane 3 | lane 2 | lane 1 | lane 0 |   ignored   |
 * </pre>
 *
 * <p>Each row is its own array, because the JIT vectorises a loop only if all of its arrays share
 * one index.
 */
public final class Slices {
  public static final int LANES = 4;

  /** From a bit's place in a row to its word's. */
  public static final int WORD_SHIFT = 6;

  private static final long LOW_HALF = 0xffff_ffffL;

  private final int laneBits;
  private final long[][] rows;
  private final long[] square = new long[Integer.SIZE];
  private int capacity = -1;
  private int shift;
  private int words;

  public Slices(int laneBits) {
    this.laneBits = laneBits;
    rows = new long[LANES << laneBits][];
  }

  /** 1 if the masks do not meet and otherwise 0, to compact a list without a branch. */
  public static int oneIfDisjoint(long mask, long other) {
    return (int) (((mask & other) - 1) >>> 63);
  }

  /** 1 if any bit is set and otherwise 0, to compact a list without a branch. */
  public static int oneIfNotZero(long bits) {
    return (int) ((bits | -bits) >>> 63);
  }

  /** Lists the places of the words that are not zero, without a branch; returns their number. */
  public static int listBusyWords(long[] bits, int words, int[] busyWords) {
    int busy = 0;
    for (int word = 0; word < words; word++) {
      busyWords[busy] = word;
      busy += oneIfNotZero(bits[word]);
    }
    return busy;
  }

  /** Slices a range of masks, in place of the previous ones, with the window at {@code shift}. */
  public void fill(long[] masks, int from, int to, int shift) {
    assert shift + LANES * laneBits <= Long.SIZE;
    this.shift = shift;
    words = (to - from + Long.SIZE - 1) / Long.SIZE;
    if (words > capacity) {
      capacity = words + words / 4;
      Arrays.setAll(rows, row -> new long[capacity]);
    }
    for (int word = 0; word < words; word++) {
      int first = from + word * Long.SIZE;
      fillSingleBits(masks, first, Math.min(Long.SIZE, to - first), word);
    }
    for (int base = 0; base < rows.length; base += 1 << laneBits) {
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
    int value = (int) (query >>> (shift + lane * laneBits)) & ((1 << laneBits) - 1);
    return rows[(lane << laneBits) | value];
  }

  private static void and(long[] a, long[] b, long[] result, int words) {
    for (int i = 0; i < words; i++) {
      result[i] = a[i] & b[i];
    }
  }

  /** Fills one word of the rows for the lane values with no bit or one bit. */
  private void fillSingleBits(long[] masks, int first, int count, int word) {
    long everyMask = -1L >>> (Long.SIZE - count);
    for (int lane = 0, place = 0; lane < LANES; lane++) {
      rows[lane << laneBits][word] = everyMask;
      for (int bit = 0; bit < laneBits; bit++, place++) {
        if (place % Integer.SIZE == 0) {
          transpose(masks, first, count, shift + place, square);
        }
        rows[(lane << laneBits) | (1 << bit)][word] = everyMask & ~square[place % Integer.SIZE];
      }
    }
  }

  /**
   * Sets {@code square[b]} to the masks that have bit {@code lowest + b}: two 32 x 32 transposes.
   */
  static void transpose(long[] masks, int first, int count, int lowest, long[] square) {
    Arrays.fill(square, 0);
    for (int i = 0; i < count; i++) {
      square[i & (Integer.SIZE - 1)] |=
          ((masks[first + i] >>> lowest) & LOW_HALF) << (i & Integer.SIZE);
    }
    swapBlocks(square, 16, 0x0000_ffff_0000_ffffL);
    swapBlocks(square, 8, 0x00ff_00ff_00ff_00ffL);
    swapBlocks(square, 4, 0x0f0f_0f0f_0f0f_0f0fL);
    swapBlocks(square, 2, 0x3333_3333_3333_3333L);
    swapBlocks(square, 1, 0x5555_5555_5555_5555L);
  }

  private static void swapBlocks(long[] square, int side, long leftBlocks) {
    for (int i = 0; i < Integer.SIZE / 2; i++) {
      int upper = i + (i & -side);
      long difference = ((square[upper] >>> side) ^ square[upper + side]) & leftBlocks;
      square[upper] ^= difference << side;
      square[upper + side] ^= difference;
    }
  }
}
