package nqueens.queens.pairs;

import static nqueens.queens.pairs.PairTable.Placements.DIAGONALS_SHIFT;
import static nqueens.queens.pairs.PairTable.Placements.LINE_BITS;

import java.util.Arrays;

/**
 * A tile of targets on its side, for queries that are given by their queens' squares. As in {@link
 * Slices}, a row has a bit for each target, and a query's partners are the AND of one row from each
 * lane. But here a lane is a third of the query's queens, not a range of its diagonals:
 *
 * <pre>
 *   the query's columns   | 6th | 5th | 4th | 3rd | 2nd | 1st |
 *                         |  lane 2   |  lane 1   |  lane 0   |
 * </pre>
 *
 * <p>Three rows thus cover every diagonal. Queries on the same rows of the board follow each other,
 * and need only a few hundred rows between them, which stay in the cache. Each is made when it is
 * first needed, in the slot for its lane and its columns.
 */
final class SquareSlices {
  /** The columns of more queens would not fit in half a word. */
  static final int MAX_QUEENS = Integer.SIZE / LINE_BITS;

  private static final int LANES = 3;
  private static final int LINES = 1 << LINE_BITS;
  private static final int SLOT_BITS = 3 * LINE_BITS;
  private static final int NOT_MADE = -1;

  private final long[] transposed = new long[Integer.SIZE];
  private final long[] everyTarget = new long[TargetTile.MAX_WORDS];
  private final long[][] byDiagonal = new long[Long.SIZE][];
  private final long[][] bySquare = new long[LINES * LINES][];
  private final long[][] bySlot = new long[LANES << SLOT_BITS][];

  /** For each slot, the rows of the board that it was last made for. */
  private final int[] madeFor = new int[bySlot.length];

  // For each lane: its rows of the board, and where its columns lie among a query's.
  private final int[] boardRows = new int[LANES];
  private final int[] shifts = new int[LANES];
  private final int[] columnMasks = new int[LANES];

  private int words;

  /** Slices the targets of a tile, for queries on squares with these diagonals. */
  void fill(TargetTile tile, long[][] diagonals) {
    words = tile.words();
    for (int word = 0; word < words; word++) {
      int count = Math.min(Long.SIZE, tile.size - word * Long.SIZE);
      everyTarget[word] = -1L >>> (Long.SIZE - count);
      for (int lowest = 0; lowest < Long.SIZE; lowest += Integer.SIZE) {
        Slices.transpose(tile.masks, word * Long.SIZE, count, lowest, transposed);
        for (int bit = 0; bit < Integer.SIZE; bit++) {
          allocated(byDiagonal, lowest + bit)[word] = ~transposed[bit];
        }
      }
    }
    for (int row = 0; row < diagonals.length; row++) {
      for (int column = 0; column < diagonals.length; column++) {
        long both = diagonals[row][column];
        if (both != 0) {
          long[] one = byDiagonal[Long.numberOfTrailingZeros(both)];
          long[] other = byDiagonal[Long.numberOfTrailingZeros(both & (both - 1))];
          BitCounter.and(one, other, everyTarget, allocated(bySquare, row * LINES + column), words);
        }
      }
    }
    Arrays.fill(madeFor, NOT_MADE);
  }

  /**
   * Adds the partners of each query in a range, all on the same rows, to a counter.
   *
   * @param taken some of the lowest diagonals, which every target has
   */
  void countPartners(long[] queries, int from, int to, long taken, BitCounter counter) {
    divide((char) (queries[from] >>> Integer.SIZE));
    for (int query = from; query < to; query++) {
      if (((queries[query] >>> DIAGONALS_SHIFT) & taken) == 0) {
        int columns = (int) queries[query];
        counter.add(row(0, columns), row(1, columns), row(2, columns));
      }
    }
  }

  /** The first lane gets the fewest queens, because the first rows change most often. */
  private void divide(int rowSet) {
    for (int lane = 0, left = rowSet, shift = 0; lane < LANES; lane++) {
      int queens = Integer.bitCount(left) / (LANES - lane);
      int before = left;
      for (int queen = 0; queen < queens; queen++) {
        left &= left - 1;
      }
      boardRows[lane] = before ^ left;
      shifts[lane] = shift;
      columnMasks[lane] = (1 << (queens * LINE_BITS)) - 1;
      shift += queens * LINE_BITS;
    }
  }

  private long[] row(int lane, int columns) {
    int slot = (lane << SLOT_BITS) | ((columns >>> shifts[lane]) & columnMasks[lane]);
    if (madeFor[slot] != boardRows[lane]) {
      make(slot, boardRows[lane]);
    }
    return bySlot[slot];
  }

  private void make(int slot, int rowSet) {
    madeFor[slot] = rowSet;
    int second = rowSet & (rowSet - 1);
    int third = second & (second - 1);
    BitCounter.and(
        square(rowSet, slot),
        square(second, slot >>> LINE_BITS),
        square(third, slot >>> (2 * LINE_BITS)),
        allocated(bySlot, slot),
        words);
  }

  /**
   * The targets that avoid the square in the first of some rows, and the lowest of some columns.
   */
  private long[] square(int rowSet, int columns) {
    return rowSet == 0
        ? everyTarget
        : bySquare[Integer.numberOfTrailingZeros(rowSet) * LINES + (columns & (LINES - 1))];
  }

  private static long[] allocated(long[][] rows, int place) {
    if (rows[place] == null) {
      rows[place] = new long[TargetTile.MAX_WORDS];
    }
    return rows[place];
  }
}
