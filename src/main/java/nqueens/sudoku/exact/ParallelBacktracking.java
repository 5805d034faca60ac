package nqueens.sudoku.exact;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.sudoku.exact.FirstPass.FirstPassResult;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * The search that the {@link FirstPass} left, on all threads, with a task for each partial board. A
 * known solution guides it, so that it starts where solutions are.
 */
public final class ParallelBacktracking {
  private final SudokuGrid givens;
  private final Goal goal;
  private final @Nullable SudokuGrid guide;

  /** A listing has printed these already. A count starts afresh, which is quicker than skipping. */
  private final Set<SudokuGrid> skipped;

  private final BiConsumer<SudokuGrid, StringBuilder> format;
  private long found;

  /** Some solutions: their text, and where each one's ends. A count has only their number. */
  private record Piece(long count, String text, IntList ends) {}

  /** Takes the way to append a solution to a text, which any thread may call. */
  public ParallelBacktracking(
      SudokuGrid givens,
      Goal goal,
      FirstPassResult firstResult,
      BiConsumer<SudokuGrid, StringBuilder> format) {
    this.givens = givens;
    this.goal = goal;
    this.format = format;
    guide = firstResult.solutions().isEmpty() ? null : firstResult.solutions().get(0);
    skipped = goal.counts() ? Set.of() : Set.copyOf(firstResult.solutions());
    found = skipped.size();
  }

  /** Passes on the text of the other solutions, and returns the count of all, up to the limit. */
  public long run(Runner runner, DoubleConsumer progress, Consumer<String> reader)
      throws InterruptedException {
    if (goal.counts() && goal.limit() == Goal.NO_LIMIT) {
      SudokuCount plan = SudokuCount.forThreads(givens);
      return plan.read(runner.sum(plan, progress)).longValueExact();
    }
    List<SudokuGrid> boards =
        DepthFirstSearch.split(givens, DepthFirstSearch.EXPANSIONS_FOR_THREADS, guide);
    runner.stream(
        new EvenTasks<>(
            boards.size(), FirstPass.bytesPerThread(givens.geometry()), () -> new Lister(boards)),
        progress,
        piece -> take(piece, reader));
    return found;
  }

  private boolean take(Piece piece, Consumer<String> reader) {
    long wanted = Math.min(piece.count(), goal.limit() - found);
    if (!goal.counts()) {
      reader.accept(piece.text().substring(0, piece.ends().getInt((int) wanted - 1)));
    }
    found += wanted;
    return found < goal.limit();
  }

  private final class Lister implements Worker<Piece> {
    private final List<SudokuGrid> boards;
    private final DepthFirstSearch search = new DepthFirstSearch(givens.geometry());
    private final StringBuilder text = new StringBuilder();
    private final IntArrayList ends = new IntArrayList();
    private long count;

    Lister(List<SudokuGrid> boards) {
      this.boards = boards;
    }

    @Override
    public void run(long task, TaskOutput<Piece> output) {
      Runnable flush = () -> flush(output);
      search.start(boards.get((int) task), guide);
      for (long met = 0; met < goal.limit() && search.advance(flush); met++) {
        if (goal.counts()) {
          count++;
        } else {
          list(search.solution(), output);
        }
      }
      flush(output);
    }

    private void list(SudokuGrid solution, TaskOutput<Piece> output) {
      if (!skipped.contains(solution)) {
        format.accept(solution, text);
        ends.add(text.length());
        count++;
        if (text.length() > Pool.PIECE_BYTES / 2) {
          flush(output);
        }
      }
    }

    private void flush(TaskOutput<Piece> output) {
      output.checkCancelled();
      if (count > 0) {
        output.emit(new Piece(count, text.toString(), new IntArrayList(ends)));
        count = 0;
        text.setLength(0);
        ends.clear();
      }
    }
  }
}
