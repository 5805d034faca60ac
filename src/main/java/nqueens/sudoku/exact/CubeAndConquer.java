package nqueens.sudoku.exact;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.sudoku.exact.FirstPass.FirstPassResult;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Runner;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;

/**
 * Goes on with a puzzle on which the {@link FirstPass} got stuck. {@link Lookahead} cuts it into
 * cubes, and all threads run the SAT solver on them. See Heule, Kullmann, Wieringa and Biere, "Cube
 * and conquer: guiding CDCL SAT solvers by lookaheads", 2011.
 */
public record CubeAndConquer(Goal goal, Runner runner) {
  /**
   * Extends the first pass's result to the first few solutions, or to all that there are.
   *
   * @param reader hears each solution that the first pass lacked
   */
  public FirstPassResult extend(
      SudokuGrid givens,
      FirstPassResult stuck,
      DoubleConsumer progress,
      Consumer<SudokuGrid> reader)
      throws InterruptedException {
    Set<SudokuGrid> solutions = new LinkedHashSet<>(stuck.solutions());
    List<SudokuGrid> cubes = Lookahead.cubes(givens);
    Worker<SudokuGrid> worker = (task, output) -> search(cubes.get((int) task), output);
    runner.stream(
        new EvenTasks<>(cubes.size(), FirstPass.bytesPerThread(givens.geometry()), () -> worker),
        progress,
        solution -> {
          if (solutions.add(solution)) {
            reader.accept(solution);
          }
          return solutions.size() < goal.few();
        });
    int count = solutions.size();
    return new FirstPassResult(
        List.copyOf(solutions), count, count == goal.limit() || count < goal.few());
  }

  private void search(SudokuGrid cube, TaskOutput<SudokuGrid> output) {
    BoardStack boards = BoardStack.of(cube.geometry());
    if (boards.load(cube)) {
      LearningSearch search = new LearningSearch(boards);
      for (int met = 0; met < goal.few() && search.advance(output::checkCancelled); met++) {
        output.emit(search.solution());
      }
    }
  }

  /**
   * Cuts a puzzle into partial boards for the SAT solver, the cubes of cube-and-conquer. It keeps
   * cutting the loosest board, at the cell whose digits, when tried, leave the least work. A
   * board's <em>entropy</em> is the logarithm of the product of its cells' numbers of candidates.
   */
  private static final class Lookahead {
    private static final int CUTS = 96;

    /** The SAT solver's work grows about as the exponential of this times the entropy. */
    private static final double WORK_PER_ENTROPY = 0.1;

    /** Cells with more candidates are tried only if there are no others. */
    private static final int MOST_CANDIDATES = 3;

    private record Cube(SudokuGrid board, double entropy) {}

    private final Geometry geometry;
    private final BoardStack boards;
    private final double[] logarithms;

    private Lookahead(Geometry geometry) {
      this.geometry = geometry;
      boards = new CellBoards(geometry);
      logarithms = new double[geometry.size + 1];
      for (int count = 1; count <= geometry.size; count++) {
        logarithms[count] = StrictMath.log(count);
      }
    }

    /**
     * Boards that share out the solutions. The cheapest to search come first, as they are nearly as
     * likely to hold a solution.
     */
    static List<SudokuGrid> cubes(SudokuGrid givens) {
      Lookahead lookahead = new Lookahead(givens.geometry());
      List<Cube> cubes = new ArrayList<>(List.of(new Cube(givens, 0)));
      for (int cut = 0; cut < CUTS && !cubes.isEmpty(); cut++) {
        lookahead.cut(cubes.remove(cubes.size() - 1).board(), cubes);
        cubes.sort(Comparator.comparingDouble(Cube::entropy));
      }
      return cubes.stream().map(Cube::board).toList();
    }

    private void cut(SudokuGrid board, List<Cube> cubes) {
      if (!boards.load(board)) {
        return;
      }
      int tightest = boards.tightestCell(0);
      if (tightest == BoardStack.FULL) {
        cubes.add(new Cube(board, 0));
        return;
      }
      int cell = bestCell(Math.max(MOST_CANDIDATES, choices(0, tightest)));
      for (int digits = boards.candidates(0, cell); digits != 0; digits &= digits - 1) {
        if (boards.place(0, cell, Integer.numberOfTrailingZeros(digits))) {
          cubes.add(new Cube(boards.grid(1), entropy(1)));
        }
      }
    }

    private int bestCell(int mostChoices) {
      int best = BoardStack.FULL;
      double least = Double.POSITIVE_INFINITY;
      for (int cell = 0; cell < geometry.cells; cell++) {
        if (choices(0, cell) > 1 && choices(0, cell) <= mostChoices) {
          double work = workAfterCutting(cell);
          if (work < least) {
            least = work;
            best = cell;
          }
        }
      }
      return best;
    }

    private double workAfterCutting(int cell) {
      double work = 0;
      for (int digits = boards.candidates(0, cell); digits != 0; digits &= digits - 1) {
        if (boards.place(0, cell, Integer.numberOfTrailingZeros(digits))) {
          work += StrictMath.exp(WORK_PER_ENTROPY * entropy(1));
        }
      }
      return work;
    }

    private double entropy(int level) {
      double entropy = 0;
      for (int cell = 0; cell < geometry.cells; cell++) {
        entropy += logarithms[choices(level, cell)];
      }
      return entropy;
    }

    private int choices(int level, int cell) {
      return Integer.bitCount(boards.candidates(level, cell));
    }
  }
}
