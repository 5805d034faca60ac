package nqueens.queens.pairs.opencl;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.queens.pairs.PairTable.Join;
import nqueens.queens.pairs.PairTable.Operand;

/**
 * Compares a device with the processor before a run trusts it. The lists are random, use every bit
 * that a mask may have, and end in the middle of a tile and of a word. They get the launches of a
 * small board, and then those of a large one: several shares of several passes, a global offset,
 * and the guarded kernel.
 */
final class SelfTest {
  /** The rows and the columns of a list's tags. */
  private static final int SIDE = 3;

  private static final int TAGS = SIDE * SIDE;
  private static final int BITS_SET = 14;

  /**
   * Every target has this bit, and most queries do. The device skips those, so the queries can be
   * many without making the test slow.
   */
  private static final long BUSY_BIT = 1L << 3;

  private static final int FEWEST_TIMED = 1 << 12;
  private static final int MOST_TIMED = 1 << 17;
  private static final long ENOUGH_NANOS = 50_000_000;

  private SelfTest() {}

  /**
   * @param busy how many masks in 16 are given the {@link #BUSY_BIT}
   */
  private record RandomList(int size, int busy) implements PairTable.Source {
    @Override
    public void list(MaskList list) {
      SplittableRandom random = new SplittableRandom(size);
      list.size = 0;
      for (int i = 0; i < size; i++) {
        long mask = i % 16 < busy ? BUSY_BIT : 0;
        while (Long.bitCount(mask) < BITS_SET) {
          // As on a board, the low bits are the busier ones.
          mask |=
              1L << Math.min(random.nextInt(Joiner.MAX_BITS), random.nextInt(2 * Joiner.MAX_BITS));
        }
        int run = i * TAGS / size;
        list.add(mask, ((run / SIDE) << PairTable.COLUMN_BITS) | (run % SIDE));
      }
    }

    /** The same masks, with some tags that count once. */
    MaskList weighted() {
      MaskList list = new MaskList();
      list(list);
      for (int i = 0; i < size; i += SIDE) {
        list.tags[i] |= Joiner.COUNTS_ONCE;
      }
      return list;
    }
  }

  static void run(JoinerPool pool) {
    // Each of two shares has more words than a work-group takes in one pass.
    RandomList queries = new RandomList(2 * (pool.device.items + 80) * DeviceContext.WORD + 17, 15);
    RandomList targets = new RandomList(1100, 16);
    RandomList few = new RandomList(300, 0);
    PairTable small = table(few, targets);
    try (CheckedJoiner both = borrow(pool)) {
      both.selfTest(joiner -> joiner.multiply(small, table(targets, few), () -> {}));
      both.onDevice.launchAsIfLarge();
      both.selfTest(joiner -> joiner.multiply(table(queries, targets), small, () -> {}));
      both.selfTest(joiner -> joiner.countPairs(queries.weighted(), targets.weighted()));
    }
  }

  /** The pairs that the device tests in a nanosecond. A slow device gets shorter lists. */
  static double speed(JoinerPool pool) {
    double speed = 0;
    long nanos = 0;
    try (CheckedJoiner both = borrow(pool)) {
      for (int size = FEWEST_TIMED; size <= MOST_TIMED && nanos < ENOUGH_NANOS; size *= 2) {
        PairTable table = table(new RandomList(size, 8), new RandomList(size, 8));
        // The first time makes and sends the list.
        both.onDevice.multiply(table, table, () -> {});
        long start = System.nanoTime();
        both.onDevice.multiply(table, table, () -> {});
        nanos = System.nanoTime() - start;
        speed = Math.max(speed, 2.0 * size * size / (double) nanos);
      }
    }
    return speed;
  }

  private static CheckedJoiner borrow(JoinerPool pool) {
    return new CheckedJoiner(
        JoinerPool.reserve(List.of(pool)), new CpuJoiner(), new RecountBudget(0));
  }

  private static PairTable table(RandomList queries, RandomList targets) {
    IntList rowStarts = new IntArrayList();
    IntList columns = new IntArrayList();
    for (int tag = 0; tag < TAGS; tag++) {
      rowStarts.add(tag * TAGS);
      columns.add(tag);
    }
    Join join =
        new Join(
            new Operand(queries, 0, SIDE * TAGS, TAGS),
            new Operand(targets, 0, SIDE, 1),
            TAGS * TAGS);
    return new PairTable(TAGS * TAGS, List.of(join), rowStarts, columns);
  }
}
