package nqueens.puzzles.sudoku.exact;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import nqueens.parallel.Output;
import nqueens.parallel.Part;
import nqueens.parallel.Plan;
import nqueens.parallel.Worker;
import nqueens.puzzles.sudoku.grid.Grid;

/**
 * A plan with a task for each partial board.
 *
 * @param searchers makes what searches one board after another for a thread
 */
record BoardQueue<P>(List<Grid> boards, Supplier<BiConsumer<Grid, Output<P>>> searchers)
    implements Plan<P>, Part<P> {
  @Override
  public List<Part<P>> parts() {
    return List.of(this);
  }

  @Override
  public long size() {
    return boards.size();
  }

  @Override
  public Worker<P> newWorker() {
    BiConsumer<Grid, Output<P>> searcher = searchers.get();
    return (task, output) -> searcher.accept(boards.get((int) task), output);
  }
}
