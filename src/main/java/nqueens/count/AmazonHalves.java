package nqueens.count;

import java.util.Optional;
import nqueens.pairs.Subsets;
import nqueens.parallel.Shuffle;
import nqueens.parallel.Worker;

/**
 * Counts all amazon solutions, in {@link #SUM}. A knight's move changes colour, so the board is cut
 * across the middle instead. A task chooses the columns of the upper half; the halves then meet
 * only on the diagonals that cross the cut, and by knight's moves between the rows next to it.
 *
 * <p>The mirror and the flip act on the upper half's columns, so one set of each four is counted.
 * On an odd board the middle row belongs to the lower half. Unless its amazon is in the centre, it
 * is kept on the left, and the middle column's amazon in the upper half: again one image of four.
 */
final class AmazonHalves implements Shuffle.Tasks {
  static final String SUM = "amazon_total";

  private final int size;
  private final int maxOpenRows;

  /** The columns of each half, and those that each of its rows allows, from the edge inwards. */
  record Cut(Side upper, Side lower, int weight) {}

  /** One half of a {@link Cut}. */
  static final class Side {
    final int columns;
    final int[] allowed;

    Side(int columns, int[] allowed) {
      this.columns = columns;
      this.allowed = allowed;
    }
  }

  /**
   * A task fixes the amazons of all but {@code maxOpenRows} rows in each half, to bound its lists.
   */
  AmazonHalves(int size, int maxOpenRows) {
    this.size = size;
    this.maxOpenRows = maxOpenRows;
  }

  @Override
  public long size() {
    return Subsets.count(size, size / 2) * fixings(size / 2) * fixings(size - size / 2);
  }

  /** The number of ways to choose among a half's columns for each of its fixed rows. */
  private long fixings(int rows) {
    return (long) Math.pow(rows, Math.max(0, rows - maxOpenRows));
  }

  /** The cut with this number, or nothing if symmetry leaves it to another. */
  Optional<Cut> cut(long task) {
    int sets = Subsets.count(size, size / 2);
    int upper = Subsets.unrank((int) (task % sets), size / 2);
    int lower = ((1 << size) - 1) ^ upper;
    int middle = size % 2 << size / 2;
    boolean offCentre = (upper & middle) != 0;
    int weight = offCentre ? 4 : weightIfLeast(upper, lower ^ middle);
    if (weight == 0) {
      return Optional.empty();
    }
    long fixing = task / sets;
    Side lowerSide = side(lower, fixing / fixings(size / 2));
    if (middle != 0) {
      lowerSide.allowed[size / 2] &= offCentre ? middle - 1 : middle;
    }
    return Optional.of(new Cut(side(upper, fixing), lowerSide, weight));
  }

  private int weightIfLeast(int upper, int lower) {
    int equal = 1;
    for (int image :
        new int[] {lower, Subsets.reverse(upper, size), Subsets.reverse(lower, size)}) {
      if (image < upper) {
        return 0;
      }
      equal += image == upper ? 1 : 0;
    }
    return 4 / equal;
  }

  private Side side(int columns, long fixing) {
    int rows = Integer.bitCount(columns);
    int[] allowed = new int[rows];
    long digits = fixing;
    for (int row = 0; row < rows; row++, digits /= rows) {
      allowed[row] =
          row < rows - maxOpenRows ? Subsets.nthBit(columns, (int) (digits % rows)) : columns;
    }
    return new Side(columns, allowed);
  }

  @Override
  public Worker<Void> newWorker() {
    CutCounter counter = new CutCounter(size);
    return (task, output) ->
        cut(task).ifPresent(cut -> output.add(SUM, cut.weight() * counter.count(cut)));
  }
}
