package nqueens.puzzles.sudoku.exact;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.parallel.Output;
import nqueens.parallel.Runner;
import nqueens.puzzles.sudoku.grid.Grid;

/** Goes on with an opening that is stuck: all threads run the SAT solver on the puzzle's cubes. */
public record Conquest(Goal goal, Runner runner) {
  /**
   * The opening with the first few solutions, or with all that there are.
   *
   * @param reader hears each solution that the opening lacked
   */
  public Opening extend(Grid givens, Opening stuck, DoubleConsumer progress, Consumer<Grid> reader)
      throws InterruptedException {
    Set<Grid> solutions = new LinkedHashSet<>(stuck.solutions());
    runner.stream(
        new BoardQueue<Grid>(Lookahead.cubes(givens), () -> this::search),
        progress,
        solution -> {
          if (solutions.add(solution)) {
            reader.accept(solution);
          }
          return solutions.size() < goal.few();
        });
    int count = solutions.size();
    return new Opening(List.copyOf(solutions), count, count == goal.limit() || count < goal.few());
  }

  private void search(Grid cube, Output<Grid> output) {
    Boards boards = Boards.of(cube.geometry());
    if (boards.load(cube)) {
      LearningSearch search = new LearningSearch(boards);
      for (int met = 0; met < goal.few() && search.advance(output::checkCancelled); met++) {
        output.emit(search.solution());
      }
    }
  }
}
