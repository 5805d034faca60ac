package nqueens.queens.count.amazons;

import java.util.ArrayList;
import java.util.List;
import nqueens.queens.board.Amazons;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.amazons.HalfBoard.Side;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.JoinerSource;
import nqueens.queens.pairs.Subsets;
import nqueens.tasks.InterleavedPart;
import nqueens.tasks.Worker;

/**
 * Counts all amazon solutions, in {@link #SUM}. A knight's move changes colour, so the board is cut
 * across the middle instead. A task chooses the columns of one half; the halves then meet only on
 * the diagonals that cross the cut, and by knight's moves between the rows next to it. <b>Stored
 * format:</b> this class decides the numbers and the weights of tasks.
 *
 * <p>The mirror and the flip act on the upper half's columns, so one set of each four is counted.
 * On an even board, transposing halves the rest. A solution has four {@linkplain Side patterns}:
 * those of its upper and lower rows, and of its left and right columns. Transposing swaps the two
 * pairs, and a task fixes the columns' pair. So a task keeps the halves whose pattern ranks no
 * higher than the greater of those two. A solution counts twice, or once if the ranks are equal.
 *
 * <p>An odd board has a middle row between the halves, and a cut for each place of its amazon. The
 * cuts of a task share their lower half. Off the centre, one image of eight is counted: the middle
 * row's amazon is on the left, and the middle column's is in the upper half and nearer the centre.
 * The two are never as near, as they would share a diagonal.
 *
 * <p>A constrained board has no symmetry, and counts every cut once.
 *
 * <p>The other {@link TaskCut}s do without the transpose on an even board. That of the first
 * release has an odd board's cuts share their upper columns. A double check takes the middle
 * column's amazon farther from the centre, and cuts a constrained board between its columns.
 */
public final class AmazonHalves implements InterleavedPart.Tasks {
  public static final String SUM = "amazons";

  private final OpenBoard board;
  private final int size;
  private final int rows;
  private final int maxOpenRows;
  private final TaskCut taskCut;
  private final JoinerSource joiners;

  /**
   * Two halves to join.
   *
   * @param middle the amazon of an odd board's middle row, as a mask; otherwise 0
   */
  record Cut(Side upper, int middle, Side lower, int weight) {}

  /**
   * Numbers the tasks of a board.
   *
   * @param maxOpenRows a task fixes the amazons of the other rows in each half, to bound its lists
   */
  public AmazonHalves(OpenBoard board, int maxOpenRows, TaskCut taskCut, JoinerSource joiners) {
    this.board = taskCut == TaskCut.DOUBLE_CHECK ? board.transposed() : board;
    this.maxOpenRows = maxOpenRows;
    this.taskCut = taskCut;
    this.joiners = joiners;
    size = board.size();
    rows = size / 2;
  }

  @Override
  public long size() {
    return Subsets.count(size, rows) * fixings() * fixings();
  }

  /** The number of ways to choose among a half's columns for each of its fixed rows. */
  private long fixings() {
    return (long) Math.pow(rows, Math.max(0, rows - maxOpenRows));
  }

  /** The cuts of the task with this number: none if symmetry leaves them to another. */
  List<Cut> cuts(long task) {
    int sets = Subsets.count(size, rows);
    int chosen = Subsets.unrank((int) (task % sets), rows);
    long fixing = task / sets;
    List<Cut> cuts = new ArrayList<>();
    if (size % 2 == 0) {
      addCut(chosen, 0, fixing, cuts);
      return cuts;
    }
    for (int rest = others(chosen) & board.row(rows); rest != 0; rest &= rest - 1) {
      int middle = Integer.lowestOneBit(rest);
      addCut(sharesLower() ? others(chosen | middle) : chosen, middle, fixing, cuts);
    }
    return cuts;
  }

  private void addCut(int upperColumns, int middle, long fixing, List<Cut> cuts) {
    int lowerColumns = others(upperColumns | middle);
    int centre = (size % 2) << rows;
    boolean offCentre = board.isEmpty() && middle != centre;
    int weight;
    if (offCentre) {
      weight = middle < centre && (upperColumns & centre) != 0 ? 8 : 0;
    } else {
      weight = board.isEmpty() ? weightIfLeast(upperColumns, lowerColumns) : 1;
    }
    if (weight == 0) {
      return;
    }
    int[] upper = allowed(upperColumns, /* lower= */ false, middle, fixing);
    // A lower half that several cuts share is listed without their middle amazons.
    int[] lower =
        allowed(lowerColumns, /* lower= */ true, sharesLower() ? 0 : middle, fixing / fixings());
    for (int row = 0; offCentre && row < rows; row++) {
      boolean nearer = row > Integer.numberOfTrailingZeros(middle);
      upper[row] &= nearer == (taskCut == TaskCut.DOUBLE_CHECK) ? ~centre : -1;
    }
    int maxRank = maxRank(upperColumns);
    Cut cut =
        new Cut(
            new Side(upperColumns, upper, maxRank),
            middle,
            new Side(lowerColumns, lower, maxRank),
            weight);
    if (cut.upper().hasRoom() && cut.lower().hasRoom()) {
      cuts.add(cut);
    }
  }

  private boolean sharesLower() {
    return taskCut != TaskCut.FIRST_RELEASE;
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

  private int maxRank(int upperColumns) {
    if (taskCut != TaskCut.DEFAULT || size % 2 == 1 || !board.isEmpty()) {
      return Side.ANY_RANK;
    }
    int left = Subsets.reverse(upperColumns, rows);
    int right = upperColumns >>> rows;
    return Math.max(Side.rank(left, rows), Side.rank(right, rows));
  }

  private int others(int columns) {
    return ((1 << size) - 1) ^ columns;
  }

  /** The columns that each row of a half allows, from the edge inwards. */
  private int[] allowed(int columns, boolean lower, int middle, long fixing) {
    int[] allowed = new int[rows];
    long digits = fixing;
    for (int row = 0; row < rows; row++, digits /= rows) {
      int choices =
          row < rows - maxOpenRows ? Subsets.nthBit(columns, (int) (digits % rows)) : columns;
      int open = board.row(lower ? size - 1 - row : row);
      allowed[row] = choices & open & ~Amazons.attacks(middle, rows - row);
    }
    return allowed;
  }

  @Override
  public Worker<Void> newWorker() {
    CutCounter counter = new CutCounter(size);
    CpuJoiner own = new CpuJoiner();
    return (task, output) -> {
      List<Cut> cuts = cuts(task);
      if (!cuts.isEmpty()) {
        try (Joiner joiner = joiners.borrow(own, output)) {
          for (Cut cut : cuts) {
            output.checkCancelled();
            output.add(SUM, cut.weight() * counter.count(cut, joiner));
          }
        }
      }
    };
  }
}
