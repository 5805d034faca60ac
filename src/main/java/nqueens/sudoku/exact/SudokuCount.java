package nqueens.sudoku.exact;

import java.math.BigInteger;
import java.util.List;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Part;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Sums;
import nqueens.tasks.TaskOutput;

/**
 * Counts the solutions of one puzzle, with a task for each partial board of its {@link
 * DepthFirstSearch#split}. <b>Stored format:</b> checkpoints hold the components, under these
 * names.
 *
 * @param numbering changes whenever the same values would give other tasks, as they do with any
 *     change to the narrowing or to the choice of a cell
 * @param grid as {@link SudokuGrid#toString} writes it
 * @param expansions how many boards the split expands
 */
public record SudokuCount(int numbering, String grid, int expansions)
    implements PortablePlan<Void> {
  private static final int NUMBERING = 1;
  private static final String SOLUTIONS = "solutions";

  /**
   * Long runs need many tasks: a checkpoint keeps only finished ones, and each shard needs its
   * share.
   */
  private static final int FOR_LONG_RUNS = 8192;

  private static final int MAX_EXPANSIONS = 1 << 20;

  public SudokuCount {
    if (numbering != NUMBERING) {
      throw new IllegalArgumentException("its numbering of tasks needs a newer nqueens");
    }
    if (SudokuGrid.parse(grid).clash() != null) {
      throw new IllegalArgumentException("its givens clash");
    }
    if (expansions < 0 || expansions > MAX_EXPANSIONS) {
      throw new IllegalArgumentException("the expansions must be from 0 to " + MAX_EXPANSIONS);
    }
  }

  /** A count with tasks fine enough for checkpoints, shards and clusters. */
  public static SudokuCount forLongRun(SudokuGrid givens) {
    return new SudokuCount(NUMBERING, givens.toString(), FOR_LONG_RUNS);
  }

  /** A count with fewer tasks, which are made sooner. */
  public static SudokuCount forThreads(SudokuGrid givens) {
    return new SudokuCount(NUMBERING, givens.toString(), DepthFirstSearch.EXPANSIONS_FOR_THREADS);
  }

  /** The count, from the sums of all the tasks. */
  public BigInteger read(Sums sums) {
    return sums.get(SOLUTIONS);
  }

  @Override
  public Part<Void> part() {
    SudokuGrid givens = SudokuGrid.parse(grid);
    List<SudokuGrid> boards = DepthFirstSearch.split(givens, expansions, null);
    return new EvenTasks<>(
        boards.size(),
        FirstPass.bytesPerThread(givens.geometry()),
        () -> {
          DepthFirstSearch search = new DepthFirstSearch(givens.geometry());
          return (task, output) -> count(search, boards.get((int) task), output);
        });
  }

  private static void count(DepthFirstSearch search, SudokuGrid board, TaskOutput<Void> output) {
    Runnable checkCancelled = output::checkCancelled;
    long solutions = 0;
    for (search.start(board, null); search.advance(checkCancelled); ) {
      solutions++;
    }
    output.add(SOLUTIONS, solutions);
  }
}
