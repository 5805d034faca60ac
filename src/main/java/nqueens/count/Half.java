package nqueens.count;

import nqueens.board.Amazons;
import nqueens.pairs.MaskList;

/**
 * Lists the ways to fill the upper or the lower half of the board with amazons on given columns.
 * Rows count from the edge towards the middle. It backtracks until five are left, and takes those
 * from the {@link Band}.
 *
 * <p>A placement is a mask of {@link Diagonals#acrossTheMiddle}, and its tag holds the columns of
 * the two rows next to the middle, for the knight's moves across it.
 *
 * <p>While searching, bit c of {@code leftwards} is the diagonal that crosses the current row at
 * column c on its way left, and bit N - 1 - c of {@code rightwards} likewise. Both shift right from
 * row to row, so five bits from a column's place are its attacked rows in the band.
 */
final class Half {
  private static final int COLUMN_BITS = 5;
  private static final int COLUMN_MASK = (1 << COLUMN_BITS) - 1;

  /** For each set of five: the two words of its ways, and its columns. */
  private static final int BAND_ENTRY = 3;

  final MaskList placements = new MaskList();

  private final int last;
  private final int rows;
  private final long[] diagonals;
  private final int[] allowed;

  /** For each column in use, its bit in a set of them. */
  private final int[] shortBit = new int[Integer.SIZE];

  private final long[] bands;

  Half(int size, boolean lower) {
    last = size - 1;
    rows = size / 2;
    allowed = new int[rows];
    bands = new long[BAND_ENTRY << rows];
    diagonals = new long[rows << COLUMN_BITS];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < size; column++) {
        diagonals[row << COLUMN_BITS | column] =
            Diagonals.acrossTheMiddle(size, lower ? last - row : row, column);
      }
    }
  }

  /** The amazon of the row next to the middle, as a mask. */
  static int innermost(int tag) {
    return 1 << (tag & COLUMN_MASK);
  }

  /** The amazon of the row before that, as a mask: off the board if there is none. */
  static int second(int tag) {
    return 1 << (tag >>> COLUMN_BITS);
  }

  /** Lists the placements on a set of columns, given the columns that each row allows. */
  void list(int columns, int[] allowedByRow) {
    System.arraycopy(allowedByRow, 0, allowed, 0, rows);
    for (int rest = columns, bit = 1; rest != 0; rest &= rest - 1, bit <<= 1) {
      shortBit[Integer.numberOfTrailingZeros(rest)] = bit;
    }
    placements.size = 0;
    if (rows > Band.ROWS) {
      prepareBands(columns, 0, 0, 0, -1L, -1L);
    }
    place(0, columns, (1 << rows) - 1, 0, 0, 0, 0, 0);
  }

  /** Works out the ways that each set of five columns has by itself. */
  private void prepareBands(int rest, int count, int set, int chosen, long low, long high) {
    if (count == Band.ROWS) {
      bands[BAND_ENTRY * set] = low;
      bands[BAND_ENTRY * set + 1] = high;
      bands[BAND_ENTRY * set + 2] = chosen;
      return;
    }
    for (; Integer.bitCount(rest) >= Band.ROWS - count; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      int barred = 0;
      for (int row = 0; row < Band.ROWS; row++) {
        barred |= (~allowed[rows - Band.ROWS + row] >>> column & 1) << row;
      }
      long newLow = low & Band.avoiding(count, barred, 0);
      long newHigh = high & Band.avoiding(count, barred, 1);
      for (int left = 0; left < count; left++) {
        newLow &= Band.apart(left, count, column - column(chosen, left), 0);
        newHigh &= Band.apart(left, count, column - column(chosen, left), 1);
      }
      int longer = chosen | column << COLUMN_BITS * count;
      prepareBands(rest & (rest - 1), count + 1, set | shortBit[column], longer, newLow, newHigh);
    }
  }

  private static int column(int chosen, int index) {
    return chosen >>> COLUMN_BITS * index & COLUMN_MASK;
  }

  private void place(int row, int free, int freeSet, int leftwards, int rightwards, int oneUp, int twoUp, long mask) {
    if (row == rows) {
      int second = Integer.numberOfTrailingZeros(twoUp | Integer.MIN_VALUE);
      placements.add(mask, second << COLUMN_BITS | Integer.numberOfTrailingZeros(oneUp) & COLUMN_MASK);
      return;
    }
    int attacked = leftwards | Integer.reverse(rightwards) >>> (Integer.SIZE - 1 - last);
    int safe = free & allowed[row] & ~(attacked | Amazons.knightAttacks(oneUp, twoUp));
    for (; safe != 0; safe &= safe - 1) {
      int column = Integer.numberOfTrailingZeros(safe);
      int amazon = 1 << column;
      int left = (leftwards | amazon) >>> 1;
      int right = (rightwards | 1 << (last - column)) >>> 1;
      long longer = mask | diagonals[row << COLUMN_BITS | column];
      if (rows - row == Band.ROWS + 1) {
        placeBand(freeSet ^ shortBit[column], left, right, amazon, oneUp, longer);
      } else {
        place(row + 1, free ^ amazon, freeSet ^ shortBit[column], left, right, amazon, oneUp, longer);
      }
    }
  }

  private void placeBand(int freeSet, int leftwards, int rightwards, int oneUp, int twoUp, long mask) {
    long low = bands[BAND_ENTRY * freeSet];
    long high = bands[BAND_ENTRY * freeSet + 1];
    int chosen = (int) bands[BAND_ENTRY * freeSet + 2];
    int firstRow = Amazons.knightAttacks(oneUp, twoUp);
    int secondRow = Amazons.knightAttacks(0, oneUp);
    for (int index = 0; index < Band.ROWS; index++) {
      int column = column(chosen, index);
      int attacked = leftwards >>> column | rightwards >>> (last - column) | (firstRow >>> column & 1) | (secondRow >>> column & 1) << 1;
      low &= Band.avoiding(index, attacked & Band.ROW_MASK, 0);
      high &= Band.avoiding(index, attacked & Band.ROW_MASK, 1);
    }
    if ((low | high) != 0) {
      addWays(low, 0, chosen, mask);
      addWays(high, Long.SIZE, chosen, mask);
    }
  }

  private void addWays(long ways, int firstWay, int chosen, long mask) {
    for (; ways != 0; ways &= ways - 1) {
      int order = Band.order(firstWay + Long.numberOfTrailingZeros(ways));
      long whole = mask;
      int fromTheMiddle = 0;
      for (int index = 0; index < Band.ROWS; index++) {
        int column = column(chosen, index);
        int row = Band.row(order, index);
        whole |= diagonals[(rows - Band.ROWS + row) << COLUMN_BITS | column];
        fromTheMiddle |= column << COLUMN_BITS * (Band.ROWS - 1 - row);
      }
      placements.add(whole, fromTheMiddle & ((1 << 2 * COLUMN_BITS) - 1));
    }
  }
}
