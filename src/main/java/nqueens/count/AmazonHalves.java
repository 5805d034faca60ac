package nqueens.count;

import java.util.Optional;
import nqueens.board.Amazons;
import nqueens.pairs.Subsets;
import nqueens.parallel.Shuffle;
import nqueens.parallel.Worker;

/**
 * Counts all amazon solutions, in {@link #SUM}. A knight's move changes colour, so the board is cut
 * across the middle instead. A task chooses the columns of the upper half; the halves then meet only
 * on the diagonals that cross the cut, and by knight's moves between the rows next to it.
 *
 * <p>The mirror and the flip act on the upper half's columns, so one set of each four is counted.
 * An odd board also fixes the middle row's amazon. Unless it is in the centre, it is on the left,
 * and the middle column's amazon is in the upper half and nearer the centre: one image of eight.
 */
final class AmazonHalves implements Shuffle.Tasks {
  static final String SUM = "amazon_total";

  /** Keeps a half's list to a few megabytes: a task fixes the amazons of any rows beyond these. */
  static final int MAX_OPEN_ROWS = 12;

  private final int size;
  private final int rows;
  private final int fixedRows;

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

  AmazonHalves(int size, int maxOpenRows) {
    this.size = size;
    rows = size / 2;
    fixedRows = Math.max(0, rows - maxOpenRows);
  }

  @Override
  public long size() {
    return (size % 2 == 0 ? 1 : rows + 1) * columnSets() * fixings() * fixings();
  }

  private long columnSets() {
    return Subsets.count(2 * rows, rows);
  }

  private long fixings() {
    return (long) Math.pow(rows, fixedRows);
  }

  /** The cut with this number, or nothing if symmetry leaves it to another. */
  Optional<Cut> cut(long task) {
    long fixing = task % (fixings() * fixings());
    long choice = task / (fixings() * fixings());
    int middle = size % 2 == 0 ? 0 : 1 << (choice / columnSets());
    int packed = Subsets.unrank((int) (choice % columnSets()), rows);
    // Opens a gap at the middle row's column.
    int upper = packed + (packed & -middle);
    int lower = ((1 << size) - 1) ^ upper ^ middle;
    int weight = weight(upper, lower, middle);
    return weight == 0
        ? Optional.empty()
        : Optional.of(
            new Cut(
                side(upper, middle, fixing / fixings()),
                side(lower, middle, fixing % fixings()),
                weight));
  }

  private int weight(int upper, int lower, int middle) {
    if (isOffCentre(middle)) {
      return (upper >>> rows & 1) * 8;
    }
    int equal = 1;
    for (int image : new int[] {lower, Subsets.reverse(upper, size), Subsets.reverse(lower, size)}) {
      if (image < upper) {
        return 0;
      }
      equal += image == upper ? 1 : 0;
    }
    return 4 / equal;
  }

  private boolean isOffCentre(int middle) {
    return middle != 0 && middle != 1 << rows;
  }

  private Side side(int columns, int middle, long fixing) {
    int[] allowed = new int[rows];
    for (int row = 0; row < rows; row++) {
      int away = rows - row;
      int knights = Amazons.knightAttacks(away == 1 ? middle : 0, away == 2 ? middle : 0);
      allowed[row] = columns & ~(middle << away | middle >>> away | knights);
      if (isOffCentre(middle) && away > rows - Integer.numberOfTrailingZeros(middle)) {
        allowed[row] &= ~(1 << rows);
      }
      if (row < fixedRows) {
        allowed[row] &= Subsets.nthBit(columns, (int) (fixing % rows));
        fixing /= rows;
      }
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
