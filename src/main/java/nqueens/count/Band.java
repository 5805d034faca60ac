package nqueens.count;

import java.util.ArrayList;
import java.util.List;

/**
 * The 120 ways to give five columns to five neighbouring rows, as the bits of two words. Tables of
 * those that pass each rule let a few ANDs place five amazons at once. Columns here are counted
 * among the five, from the left.
 */
final class Band {
  static final int ROWS = 5;
  static final int ROW_MASK = (1 << ROWS) - 1;

  /** A column's row takes this many bits of an {@linkplain #order order}. */
  static final int ROW_BITS = 3;

  private static final int[] ORDERS = orders();
  private static final long[] AVOIDING = new long[2 * ROWS << ROWS];
  private static final long[] APART = new long[2 * ROWS * ROWS * (ROWS + 1)];

  static {
    for (int way = 0; way < ORDERS.length; way++) {
      for (int column = 0; column < ROWS; column++) {
        addToTables(way, column);
      }
    }
  }

  private Band() {}

  private static void addToTables(int way, int column) {
    int word = way / Long.SIZE;
    int row = row(ORDERS[way], column);
    for (int rows = 0; rows <= ROW_MASK; rows++) {
      if ((rows >>> row & 1) == 0) {
        AVOIDING[avoidingIndex(column, rows) + word] |= 1L << way;
      }
    }
    for (int left = 0; left < column; left++) {
      int down = Math.abs(row - row(ORDERS[way], left));
      for (int across = 1; across <= ROWS; across++) {
        if (across != down && across * down != 2) {
          APART[apartIndex(left, column, across) + word] |= 1L << way;
        }
      }
    }
  }

  /** The row of each column for one way, packed. */
  static int order(int way) {
    return ORDERS[way];
  }

  static int row(int order, int column) {
    return order >>> ROW_BITS * column & ((1 << ROW_BITS) - 1);
  }

  /** One word of the ways that keep a column's amazon out of a mask of rows. */
  static long avoiding(int column, int rows, int word) {
    return AVOIDING[avoidingIndex(column, rows) + word];
  }

  /** One word of the ways in which the amazons of two columns, this far apart, are at peace. */
  static long apart(int left, int right, int across, int word) {
    return APART[apartIndex(left, right, Math.min(across, ROWS)) + word];
  }

  private static int avoidingIndex(int column, int rows) {
    return 2 * (column << ROWS | rows);
  }

  private static int apartIndex(int left, int right, int across) {
    return 2 * ((left * ROWS + right) * (ROWS + 1) + across);
  }

  private static int[] orders() {
    List<Integer> orders = new ArrayList<>();
    addOrders(0, 0, ROW_MASK, orders);
    return orders.stream().mapToInt(Integer::intValue).toArray();
  }

  private static void addOrders(int order, int column, int freeRows, List<Integer> orders) {
    if (freeRows == 0) {
      orders.add(order);
    }
    for (int rest = freeRows; rest != 0; rest &= rest - 1) {
      int row = Integer.numberOfTrailingZeros(rest);
      addOrders(order | row << ROW_BITS * column, column + 1, freeRows ^ 1 << row, orders);
    }
  }
}
