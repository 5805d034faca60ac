package nqueens.puzzles.sudoku.exact;

import java.math.BigInteger;
import nqueens.parallel.Output;
import nqueens.parallel.Part;
import nqueens.parallel.PortablePlan;
import nqueens.parallel.Sums;
import nqueens.puzzles.sudoku.grid.Grid;

/**
 * Counts the solutions of one puzzle, with a task for each partial board of its {@link Split}.
 * Checkpoints store it, under these names.
 *
 * @param numbering changes whenever the same values would give other tasks, as they do with any
 *     change to the narrowing or to the choice of a cell
 * @param grid as {@link Grid#toString} writes it
 * @param expansions how many boards the split expands
 */
public record SudokuCount(int numbering, String grid, int expansions)
    implements PortablePlan<Void> {
  private static final int NUMBERING = 1;
  private static final String SOLUTIONS = "solutions";

  /** A checkpoint keeps only finished tasks, and shards need many each. */
  private static final int FOR_LONG_RUNS = 8192;

  private static final int MAX_EXPANSIONS = 1 << 20;

  public SudokuCount {
    if (numbering != NUMBERING) {
      throw new IllegalArgumentException("its numbering of tasks needs a newer nqueens");
    }
    if (Grid.parse(grid).clash() != null) {
      throw new IllegalArgumentException("its givens clash");
    }
    if (expansions < 0 || expansions > MAX_EXPANSIONS) {
      throw new IllegalArgumentException("the expansions must be from 0 to " + MAX_EXPANSIONS);
    }
  }

  /** With tasks fine enough for checkpoints, shards and clusters. */
  public static SudokuCount forLongRun(Grid givens) {
    return new SudokuCount(NUMBERING, givens.toString(), FOR_LONG_RUNS);
  }

  /** With fewer tasks, which are made sooner. */
  public static SudokuCount forThreads(Grid givens) {
    return new SudokuCount(NUMBERING, givens.toString(), Split.FOR_THREADS);
  }

  /** The count, from the sums of all the tasks. */
  public BigInteger read(Sums sums) {
    return sums.get(SOLUTIONS);
  }

  @Override
  public Part<Void> part() {
    Grid givens = Grid.parse(grid);
    return new BoardQueue<>(
        Split.of(givens, expansions, null),
        () -> {
          Search search = new Search(givens.geometry());
          return (board, output) -> count(search, board, output);
        });
  }

  private static void count(Search search, Grid board, Output<Void> output) {
    Runnable pause = output::checkCancelled;
    long solutions = 0;
    for (search.start(board, null); search.advance(pause); ) {
      solutions++;
    }
    output.add(SOLUTIONS, solutions);
  }
}
