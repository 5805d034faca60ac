package nqueens.queens.pipeline.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.search.SearchMethod.Completer;

/** Bitmask backtracking, one row at a time: the reference for every faster method. */
final class Backtracker {
  private final Prefix prefix;
  private final int[] allowed;
  private final LongArrayList keys;
  private long nodesLeft;

  private Backtracker(Prefix prefix, int[] allowed, LongArrayList keys, long maxNodes) {
    this.prefix = prefix;
    this.allowed = allowed;
    this.keys = keys;
    nodesLeft = maxNodes;
  }

  /** As {@link Completer#complete}, but gives up and returns false after {@code maxNodes}. */
  static boolean complete(Prefix prefix, int[] allowed, LongArrayList keys, long maxNodes) {
    Backtracker search = new Backtracker(prefix, allowed, keys, maxNodes);
    search.place(0, 0, 0, 0, 0);
    return search.nodesLeft >= 0;
  }

  /** Each mask holds the columns of this row that the open rows above attack in that direction. */
  private void place(int row, int straight, int falling, int rising, long key) {
    if (row == allowed.length) {
      keys.add(key);
      return;
    }
    int safe = allowed[row] & ~(straight | falling | rising);
    for (; safe != 0 && --nodesLeft >= 0; safe &= safe - 1) {
      int queen = Integer.lowestOneBit(safe);
      long longerKey = key | prefix.keyPart(row, Integer.numberOfTrailingZeros(queen));
      place(row + 1, straight | queen, (falling | queen) << 1, (rising | queen) >>> 1, longerKey);
    }
  }
}
