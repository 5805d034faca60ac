package nqueens.queens.count.tables;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.count.tables.ColourSplit.WeightedBox;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.JoinerSource;
import nqueens.tasks.InterleavedPart;
import nqueens.tasks.Worker;

/**
 * Counts all solutions by colour, in {@link #SUM}. Queens on different colours share no diagonal,
 * so the total is the sum, over each set R of rows and C of columns, of White(R, C) times Black(not
 * R, not C). A task is one block of those terms, and needs nothing from any other.
 */
public final class ColourTables implements InterleavedPart.Tasks {
  public static final String SUM = "solutions";

  /** The count of a smaller empty board is over before the dense join has been compiled. */
  private static final int LEAST_SIZE_FOR_DENSE = 18;

  private final OpenBoard board;
  private final JoinerSource joiners;
  private final List<ColourSplit> splits = new ArrayList<>();
  private long blocks;

  public ColourTables(OpenBoard board, TaskSizes sizes, TaskCut cut, JoinerSource joiners) {
    this.board = board;
    this.joiners = joiners;
    for (int oddQueens = 0; oddQueens <= board.size() / 2; oddQueens++) {
      if (ColourSplit.isNeeded(board.size(), oddQueens)) {
        ColourSplit split = new ColourSplit(board.size(), oddQueens, sizes, cut, board.isEmpty());
        splits.add(split);
        blocks += split.blocks();
      }
    }
  }

  @Override
  public long size() {
    return blocks;
  }

  private List<WeightedBox> block(long task) {
    long number = task;
    int split = 0;
    for (; number >= splits.get(split).blocks(); split++) {
      number -= splits.get(split).blocks();
    }
    return splits.get(split).block(number);
  }

  @Override
  public Worker<Void> newWorker() {
    BoxTables tables = new BoxTables(board);
    CpuJoiner own =
        new CpuJoiner(/* mayBeDense= */ !board.isEmpty() || board.size() >= LEAST_SIZE_FOR_DENSE);
    return (task, output) -> {
      List<WeightedBox> boxes = block(task);
      if (!boxes.isEmpty()) {
        BigInteger fourths = BigInteger.ZERO;
        try (Joiner joiner = joiners.borrow(own, output)) {
          for (WeightedBox box : boxes) {
            BigInteger solutions = tables.count(box.box(), joiner, output::checkCancelled);
            fourths = fourths.add(solutions.multiply(BigInteger.valueOf(box.fourths())));
          }
        }
        output.add(SUM, whole(fourths));
      }
    };
  }

  static BigInteger whole(BigInteger fourths) {
    BigInteger[] whole = fourths.divideAndRemainder(BigInteger.valueOf(ColourSplit.FOURTHS));
    if (whole[1].signum() != 0) {
      throw new IllegalStateException("a block holds a fraction of a solution");
    }
    return whole[0];
  }
}
