package nqueens.queens.pairs;

/**
 * The targets that a {@link DenseJoin} slices at one time, few enough for the rows in use to stay
 * in the cache, and laid out so that their counts add up quickly by run.
 *
 * <p>Each run is padded to whole nibbles with masks that meet every query. One vector pass turns
 * the two lowest planes of a {@link BitCounter} into a sum for each nibble, at most 12. A run's sum
 * is then the difference of two running totals. The higher planes have so few bits that it is
 * quicker to visit them. {@code Long.bitCount} is avoided: on aarch64 it takes ten cycles.
 */
final class TargetTile {
  static final int MAX_WORDS = 192;

  private static final int CAPACITY = MAX_WORDS * Long.SIZE;
  private static final int NIBBLE = 4;
  private static final long LOW_BITS = 0x5555_5555_5555_5555L;
  private static final long LOW_PAIRS = 0x3333_3333_3333_3333L;
  private static final long LOW_NIBBLES = 0x0f0f_0f0f_0f0f_0f0fL;
  private static final long EVERY_BYTE = 0x0101_0101_0101_0101L;

  final long[] masks = new long[CAPACITY];
  final int[] tags = new int[CAPACITY / NIBBLE];
  int size;
  int runs;

  private final int[] runEnds = new int[tags.length];
  private final int[] sums = new int[tags.length];
  private final char[] runOf = new char[CAPACITY];
  private final long[] nibbles = new long[MAX_WORDS + 1];
  private final int[] beforeWord = new int[MAX_WORDS + 1];
  private final int[] busyWords = new int[MAX_WORDS];

  /** Takes targets from this place on, and returns the place of the first that is left. */
  int load(MaskList targets, int from) {
    int next = from;
    for (size = 0, runs = 0; size < CAPACITY && next < targets.size; runEnds[runs++] = size) {
      tags[runs] = targets.tags[next];
      int end = Math.min(targets.endOfRun(next), next + CAPACITY - size);
      while (next < end || size % NIBBLE != 0) {
        runOf[size] = (char) runs;
        masks[size++] = next < end ? targets.masks[next++] : -1L;
      }
    }
    return next;
  }

  int words() {
    return (size + Long.SIZE - 1) / Long.SIZE;
  }

  /** The sum of each run's counts. The next call overwrites the result. */
  int[] sumByRun(BitCounter counter) {
    int words = words();
    countByNibble(counter.plane(0), words);
    addTwiceByNibble(counter.plane(1), words);
    totalByWord(words);
    subtractTotals();
    for (int level = 2; level < counter.planes(); level++) {
      addByBit(counter.plane(level), words, 1 << level);
    }
    return sums;
  }

  private void countByNibble(long[] plane, int words) {
    for (int word = 0; word < words; word++) {
      nibbles[word] = bitsByNibble(plane[word]);
    }
  }

  private void addTwiceByNibble(long[] plane, int words) {
    for (int word = 0; word < words; word++) {
      nibbles[word] += bitsByNibble(plane[word]) << 1;
    }
  }

  private static long bitsByNibble(long bits) {
    long byPair = bits - ((bits >>> 1) & LOW_BITS);
    return (byPair & LOW_PAIRS) + ((byPair >>> 2) & LOW_PAIRS);
  }

  private void totalByWord(int words) {
    for (int word = 0, total = 0; word < words; word++) {
      total += sumOfNibbles(nibbles[word]);
      beforeWord[word + 1] = total;
    }
  }

  private void subtractTotals() {
    int before = 0;
    for (int run = 0; run < runs; run++) {
      int word = runEnds[run] >>> Slices.WORD_SHIFT;
      int upToEnd = beforeWord[word] + sumOfNibbles(nibbles[word] & ~(-1L << runEnds[run]));
      sums[run] = upToEnd - before;
      before = upToEnd;
    }
  }

  private static int sumOfNibbles(long nibbles) {
    long byByte = (nibbles & LOW_NIBBLES) + ((nibbles >>> NIBBLE) & LOW_NIBBLES);
    return (int) ((byByte * EVERY_BYTE) >>> (Long.SIZE - Byte.SIZE));
  }

  private void addByBit(long[] plane, int words, int value) {
    int busy = Slices.listBusyWords(plane, words, busyWords);
    for (int i = 0; i < busy; i++) {
      int word = busyWords[i];
      for (long bits = plane[word]; bits != 0; bits &= bits - 1) {
        sums[runOf[(word << Slices.WORD_SHIFT) | Long.numberOfTrailingZeros(bits)]] += value;
      }
    }
  }
}
