package nqueens.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.board.Prefix;

/** Bitmask backtracking, one row at a time: the reference for every faster method. */
record Backtracker(Prefix prefix, int[] allowed, LongArrayList keys) {
  static void complete(Prefix prefix, int[] allowed, LongArrayList keys) {
    new Backtracker(prefix, allowed, keys).place(0, 0, 0, 0, 0);
  }

  /** Each mask holds the columns of this row that the open rows above attack in that direction. */
  private void place(int row, int straight, int falling, int rising, long key) {
    if (row == allowed.length) {
      keys.add(key);
      return;
    }
    for (int safe = allowed[row] & ~(straight | falling | rising); safe != 0; safe &= safe - 1) {
      int queen = Integer.lowestOneBit(safe);
      long longerKey = key | prefix.keyPart(row, Integer.numberOfTrailingZeros(queen));
      place(row + 1, straight | queen, (falling | queen) << 1, (rising | queen) >>> 1, longerKey);
    }
  }
}
