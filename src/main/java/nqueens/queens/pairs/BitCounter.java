package nqueens.queens.pairs;

import java.util.Arrays;

/**
 * Adds up bit sets, keeping a count for each position. The counts are stored on their side: plane p
 * holds bit p of every count, so one adder of five operations serves a whole word or vector.
 *
 * <p>Each level has its plane and at most one set that waits. A third makes a full adder, whose
 * carry goes to the next level, so each set costs about one adder however high the counts go.
 */
final class BitCounter {
  private static final int LEVELS = Integer.SIZE;

  private final long[][] planes;
  private final long[][] waiting;
  private long[] input;
  private int levelsWithPlane;
  private int levelsWaiting;
  private int words;

  BitCounter(int maxWords) {
    planes = new long[LEVELS][maxWords];
    waiting = new long[LEVELS][maxWords];
    input = new long[maxWords];
  }

  void reset(int words) {
    this.words = words;
    levelsWithPlane = 0;
  }

  /** Adds the set of the positions that three sets all have. */
  void add(long[] a, long[] b, long[] c) {
    if ((levelsWaiting & 1) == 0) {
      and(a, b, c, input, words);
      carryInto(0);
    } else {
      levelsWaiting ^= 1;
      fullAddAnd(planes[0], waiting[0], a, b, c, words);
      input = exchange(waiting, 0, input);
      carryInto(1);
    }
  }

  /** Adds in the sets that wait, which leaves the counts in two or more planes. */
  void finish() {
    while (levelsWaiting != 0) {
      int level = Integer.numberOfTrailingZeros(levelsWaiting);
      levelsWaiting ^= 1 << level;
      halfAdd(planes[level], waiting[level], words);
      input = exchange(waiting, level, input);
      carryInto(level + 1);
    }
    for (; levelsWithPlane < 2; levelsWithPlane++) {
      Arrays.fill(planes[levelsWithPlane], 0, words, 0);
    }
  }

  int planes() {
    return levelsWithPlane;
  }

  long[] plane(int level) {
    return planes[level];
  }

  private void carryInto(int lowest) {
    int level = lowest;
    for (; ((levelsWaiting >>> level) & 1) != 0; level++) {
      levelsWaiting ^= 1 << level;
      fullAdd(planes[level], waiting[level], input, words);
    }
    if (level == levelsWithPlane) {
      input = exchange(planes, levelsWithPlane++, input);
    } else {
      input = exchange(waiting, level, input);
      levelsWaiting |= 1 << level;
    }
  }

  private static long[] exchange(long[][] sets, int level, long[] set) {
    long[] old = sets[level];
    sets[level] = set;
    return old;
  }

  /** Leaves the sum in the first array and the carry in the last. */
  private static void fullAdd(long[] sum, long[] other, long[] carry, int words) {
    for (int i = 0; i < words; i++) {
      long a = sum[i];
      long b = other[i];
      long c = carry[i];
      sum[i] = a ^ b ^ c;
      carry[i] = (a & b) | ((a ^ b) & c);
    }
  }

  /**
   * The same with the AND of three sets, which saves a store and a load. The JIT compiler does not
   * vectorise a longer loop, such as one for two such ANDs.
   */
  private static void fullAddAnd(
      long[] sum, long[] carry, long[] a, long[] b, long[] c, int words) {
    for (int i = 0; i < words; i++) {
      long set = a[i] & b[i] & c[i];
      long x = sum[i];
      long y = carry[i];
      sum[i] = x ^ y ^ set;
      carry[i] = (x & y) | ((x ^ y) & set);
    }
  }

  static void and(long[] a, long[] b, long[] c, long[] result, int words) {
    for (int i = 0; i < words; i++) {
      result[i] = a[i] & b[i] & c[i];
    }
  }

  private static void halfAdd(long[] sum, long[] carry, int words) {
    for (int i = 0; i < words; i++) {
      long a = sum[i];
      long b = carry[i];
      sum[i] = a ^ b;
      carry[i] = a & b;
    }
  }
}
