package nqueens.queens.find;

import nqueens.queens.board.Amazons;
import nqueens.queens.find.CompleteSearch.Position;

/**
 * A position on a board of up to 64 columns. Each depth has its own list of the open rows, with a
 * mask of each one's safe columns, so taking a queen back costs nothing.
 *
 * <p>A mask shifted left by its row is a mask of rising diagonals, and shifted by {@code last -
 * row}, of falling ones. Those masks fit a {@code long} up to N = 32, and there the search also
 * branches on the diagonals that are {@linkplain #required required}.
 */
final class MaskPosition implements Position {
  static final int MAX_SIZE = Long.SIZE;

  /** A choice is an open row's index, shifted by this, plus a column. */
  private static final int INDEX_SHIFT = 6;

  private static final int LOW_BITS = (1 << INDEX_SHIFT) - 1;

  /** Requires every diagonal, even those with no safe square, which makes a position a dead end. */
  private static final long IMPOSSIBLE = -1;

  private final int size;
  private final int[] columns;

  /** For a queen's column and a distance in rows, the columns that the queen does not attack. */
  private final long[][] unattacked;

  // The first index of each of these is the number of open rows.
  private final int[][] rows;
  private final long[][] safe;
  private final int[][] choices;
  private final int[] placedRows;

  /** The number of open rows. */
  private int open;

  private long openColumns;
  private int rowSum;
  private int columnSum;

  /** The number of safe squares on the most constrained line so far. */
  private int fewest;

  // Unless that line is a row, it crosses each row at column start + slope * row.
  private int start;
  private int slope;

  MaskPosition(CompletionProblem problem) {
    size = problem.size;
    open = problem.open;
    unattacked = unattacked(size, problem.amazons);
    rows = new int[open + 1][open];
    safe = new long[open + 1][open];
    choices = new int[open + 1][open];
    placedRows = new int[open + 1];
    PlacedQueens given = new PlacedQueens(problem);
    columns = given.columns;
    for (int i = 0; i < open; i++) {
      int row = problem.openRow(i);
      rows[open][i] = row;
      toggle(row, problem.openColumn(i), 1);
      for (int j = 0; j < open; j++) {
        int column = problem.openColumn(j);
        safe[open][i] |= given.isSafe(row, column) ? 1L << column : 0;
      }
    }
  }

  private static long[][] unattacked(int size, boolean amazons) {
    long[][] unattacked = new long[size][size];
    for (int column = 0; column < size; column++) {
      long queen = 1L << column;
      for (int away = 1; away < size; away++) {
        int leap = amazons ? Amazons.knightsLeap(away) : 0;
        unattacked[column][away] = ~(queen | (queen << away) | (queen >>> away));
        unattacked[column][away] &= ~((queen << leap) | (queen >>> leap));
      }
    }
    return unattacked;
  }

  @Override
  public int branch() {
    long[] masks = safe[open];
    SafeSquareCounts inColumns = new SafeSquareCounts();
    int bestRow = Integer.MAX_VALUE;
    for (int i = 0; i < open; i++) {
      inColumns.add(masks[i]);
      bestRow = Math.min(bestRow, (Long.bitCount(masks[i]) << INDEX_SHIFT) | i);
    }
    int fewestInRow = bestRow >> INDEX_SHIFT;
    fewest = fewestInRow;
    consider(inColumns, openColumns, 0, 0);
    if (fewest > 1 && 2 * size <= Long.SIZE) {
      considerDiagonals();
    }
    if (fewest == fewestInRow) {
      listRow(bestRow & LOW_BITS);
    } else if (fewest > 0) {
      listCrossingLine();
    }
    return fewest;
  }

  private void considerDiagonals() {
    int last = size - 1;
    long[] masks = safe[open];
    int[] numbers = rows[open];
    SafeSquareCounts rising = new SafeSquareCounts();
    SafeSquareCounts falling = new SafeSquareCounts();
    for (int i = 0; i < open; i++) {
      rising.add(masks[i] << numbers[i]);
      falling.add(masks[i] << (last - numbers[i]));
    }
    int fallingSum = columnSum + open * last - rowSum;
    consider(rising, required(rising.nonEmpty(), open, columnSum + rowSum), 0, -1);
    consider(falling, required(falling.nonEmpty(), open, fallingSum), -last, 1);
  }

  /**
   * Some of the diagonals that every completion uses. A diagonal's number is the sum or the
   * difference of a row and a column, so however the open rows and columns are paired, the numbers
   * of the diagonals that they use have the same sum. Where few diagonals are left, that sum may be
   * out of reach without the lowest or the highest of them, or altogether.
   *
   * @param available the diagonals of one direction that have a safe square
   * @param sum the sum of the numbers of the diagonals that the queens will take
   */
  private static long required(long available, int queens, int sum) {
    if (Long.bitCount(available) < queens) {
      return IMPOSSIBLE;
    }
    int reversedSum = queens * (Long.SIZE - 1) - sum;
    return lowest(available, queens, sum)
        | Long.reverse(lowest(Long.reverse(available), queens, reversedSum));
  }

  /**
   * The least possible sum is that of the lowest diagonals. Leaving one of them out raises it at
   * least by the distance to the next unused diagonal, so it is required if that is too far.
   */
  private static long lowest(long available, int queens, int sum) {
    int slack = sum;
    long rest = available;
    for (int i = 0; i < queens; i++) {
      slack -= Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
    }
    if (slack < 0) {
      return IMPOSSIBLE;
    }
    if (rest == 0) {
      return available;
    }
    int replaceableFrom = Math.max(0, Long.numberOfTrailingZeros(rest) - slack);
    return available & ~(-1L << replaceableFrom);
  }

  /**
   * Picks one of some parallel lines that each need a queen, if it has fewer safe squares than the
   * best line so far.
   *
   * @param startOfFirst the column at which the line of bit 0 crosses row 0
   */
  private void consider(SafeSquareCounts counts, long required, int startOfFirst, int slopeOfAll) {
    for (int squares = 0; squares < Math.min(fewest, SafeSquareCounts.MANY); squares++) {
      long lines = required & counts.atMost(squares);
      if (lines != 0) {
        fewest = squares;
        start = startOfFirst + Long.numberOfTrailingZeros(lines);
        slope = slopeOfAll;
      }
    }
  }

  private void listRow(int index) {
    int count = 0;
    for (long rest = safe[open][index]; rest != 0; rest &= rest - 1) {
      choices[open][count++] = (index << INDEX_SHIFT) | Long.numberOfTrailingZeros(rest);
    }
  }

  private void listCrossingLine() {
    for (int i = 0, count = 0; count < fewest; i++) {
      int column = start + slope * rows[open][i];
      if (column >= 0 && column < size && ((safe[open][i] >>> column) & 1) != 0) {
        choices[open][count++] = (i << INDEX_SHIFT) | column;
      }
    }
  }

  @Override
  public void place(int choice) {
    int index = choices[open][choice] >> INDEX_SHIFT;
    int column = choices[open][choice] & LOW_BITS;
    int[] oldRows = rows[open];
    long[] oldSafe = safe[open];
    int row = oldRows[index];
    int left = --open;
    int[] newRows = rows[left];
    long[] newSafe = safe[left];
    long[] unattackedAt = unattacked[column];
    for (int i = 0; i < left; i++) {
      // The last open row takes the place of the one that closes.
      int from = i == index ? left : i;
      newRows[i] = oldRows[from];
      newSafe[i] = oldSafe[from] & unattackedAt[Math.abs(oldRows[from] - row)];
    }
    placedRows[left] = row;
    columns[row] = column;
    toggle(row, column, -1);
  }

  @Override
  public void remove() {
    int row = placedRows[open++];
    toggle(row, columns[row], 1);
  }

  /** Opens a row and a column for a sign of 1, and closes them for -1. */
  private void toggle(int row, int column, int sign) {
    openColumns ^= 1L << column;
    rowSum += sign * row;
    columnSum += sign * column;
  }

  @Override
  public int[] columns() {
    return columns.clone();
  }

  /** Counts the safe squares on each of 64 lines at once. A mask has a bit for each line. */
  private static final class SafeSquareCounts {
    /** The counts saturate at this number. */
    static final int MANY = 4;

    private long atLeastOne;
    private long atLeastTwo;
    private long atLeastThree;
    private long atLeastFour;

    void add(long lines) {
      atLeastFour |= atLeastThree & lines;
      atLeastThree |= atLeastTwo & lines;
      atLeastTwo |= atLeastOne & lines;
      atLeastOne |= lines;
    }

    /** The lines that have a safe square. */
    long nonEmpty() {
      return atLeastOne;
    }

    /** The lines with at most this many squares, which is less than {@link #MANY}. */
    long atMost(int squares) {
      return ~switch (squares) {
        case 0 -> atLeastOne;
        case 1 -> atLeastTwo;
        case 2 -> atLeastThree;
        default -> atLeastFour;
      };
    }
  }
}
