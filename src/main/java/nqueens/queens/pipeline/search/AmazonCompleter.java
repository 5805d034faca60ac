package nqueens.queens.pipeline.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.search.SearchMethod.Completer;

/**
 * Completes a prefix with amazons: no queen that it places is a knight's move from another.
 *
 * <p>Plain backtracking spends most of its time on mispredicted branches. This search fills a row
 * for a whole batch of positions in one loop, which writes every new position and then keeps or
 * drops it by arithmetic. It goes depth first from batch to batch, so its memory is fixed.
 *
 * <p>A position is five neighbouring ints. Each but the last is a mask of columns.
 *
 * <pre>
 *   FREE      the columns with no amazon
 *   FALLING   the columns of the row below that are attacked along a falling diagonal
 *   RISING    the same along a rising diagonal
 *   BELOW     the safe columns of the row below, before this row has its amazon
 *   PARENT    where the position of the row above starts
 * </pre>
 *
 * <p>A position that still has safe columns to try also has an entry in {@code pending}: where it
 * starts in the high half, and the mask of those columns in the low half.
 */
final class AmazonCompleter implements Completer {
  private static final int FREE = 0;
  private static final int FALLING = 1;
  private static final int RISING = 2;
  private static final int BELOW = 3;
  private static final int PARENT = 4;
  private static final int FIELDS = 5;

  /** Larger batches are no faster. */
  private static final int BATCH = 512;

  // The first index of both is the open row that the positions fill next.
  private final int[][] positions = new int[Prefix.MAX_OPEN_ROWS][BATCH * FIELDS];
  private final long[][] pending = new long[Prefix.MAX_OPEN_ROWS][BATCH];
  private final int[] pendingCounts = new int[Prefix.MAX_OPEN_ROWS];

  @Override
  public void complete(Prefix prefix, int[] allowed, LongArrayList keys) {
    if (allowed.length == 0) {
      keys.add(0);
      return;
    }
    int safe = allowed[0] & ~Amazons.knightAttacks(prefix, prefix.depth());
    int below = allowed.length > 1 ? allowed[1] : 0;
    positions[0][FREE] = prefix.freeColumns();
    positions[0][BELOW] = below & ~Amazons.knightAttacks(prefix, prefix.depth() + 1);
    pending[0][0] = safe;
    pendingCounts[0] = safe == 0 ? 0 : 1;
    search(0, prefix, allowed, keys);
  }

  /** Finishes every pending position of a row. */
  private void search(int row, Prefix prefix, int[] allowed, LongArrayList keys) {
    while (pendingCounts[row] > 0) {
      if (row == allowed.length - 1) {
        keys.add(key(prefix, row, pending[row][--pendingCounts[row]]));
      } else {
        while (pendingCounts[row] > 0 && pendingCounts[row + 1] < BATCH / 2) {
          placeOneEach(row, allowed);
        }
        search(row + 1, prefix, allowed, keys);
      }
    }
  }

  /** Tries one more column for as many pending positions as the next row's batch has room for. */
  private void placeOneEach(int row, int[] allowed) {
    boolean childIsLast = row + 2 == allowed.length;
    int allowedBelow = childIsLast ? 0 : allowed[row + 2];
    int keptAnyway = childIsLast ? -1 : 0;
    int[] parents = positions[row];
    int[] children = positions[row + 1];
    long[] parentEntries = pending[row];
    long[] childEntries = pending[row + 1];
    int childCount = pendingCounts[row + 1];
    int end = pendingCounts[row];
    int start = Math.max(0, end - (BATCH - childCount));
    int kept = start;
    for (int i = start; i < end; i++) {
      long entry = parentEntries[i];
      int parent = (int) (entry >>> Integer.SIZE);
      int amazon = Integer.lowestOneBit((int) entry);
      parentEntries[kept] = entry ^ amazon;
      kept += oneIfAny((int) entry ^ amazon);

      int free = parents[parent + FREE] ^ amazon;
      int falling = (parents[parent + FALLING] | (amazon << 1)) << 1;
      int rising = (parents[parent + RISING] | (amazon >>> 1)) >>> 1;
      int below = free & allowedBelow & ~(falling | rising | Amazons.knightAttacks(0, amazon));
      int safe = parents[parent + BELOW] & ~withinTwoOf(amazon) & (leavingRoom(below) | keptAnyway);
      int child = childCount * FIELDS;
      children[child + FREE] = free;
      children[child + PARENT] = parent;
      children[child + FALLING] = falling;
      children[child + RISING] = rising;
      children[child + BELOW] = below;
      childEntries[childCount] = ((long) child << Integer.SIZE) | safe;
      childCount += oneIfAny(safe);
    }
    pendingCounts[row] = kept;
    pendingCounts[row + 1] = childCount;
  }

  /** The five columns that an amazon attacks in the next row. */
  private static int withinTwoOf(int amazon) {
    return (int) ((amazon * 0b11111L) >>> 2);
  }

  /**
   * The columns where an amazon leaves the row below one of its safe columns: those more than two
   * to the left of the last, or to the right of the first. The other columns are dead ends.
   */
  private static int leavingRoom(int below) {
    int leftOfLast = (int) ((Integer.MAX_VALUE / 4L) >>> Integer.numberOfLeadingZeros(below));
    return leftOfLast | -(Integer.lowestOneBit(below) << 3);
  }

  /** A mask of columns is never negative, so its negation has the sign bit unless it is empty. */
  private static int oneIfAny(int columns) {
    return -columns >>> (Integer.SIZE - 1);
  }

  /** Reads a solution upwards from an entry of the last row, which has one free column. */
  private long key(Prefix prefix, int lastRow, long entry) {
    long key = prefix.keyPart(lastRow, Long.numberOfTrailingZeros(entry));
    int position = (int) (entry >>> Integer.SIZE);
    for (int row = lastRow; row > 0; row--) {
      int parent = positions[row][position + PARENT];
      int amazon = positions[row - 1][parent + FREE] ^ positions[row][position + FREE];
      key |= prefix.keyPart(row - 1, Integer.numberOfTrailingZeros(amazon));
      position = parent;
    }
    return key;
  }
}
