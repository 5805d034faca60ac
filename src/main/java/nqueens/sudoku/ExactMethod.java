package nqueens.sudoku;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.sudoku.SudokuMethod.Answers;
import nqueens.sudoku.SudokuMethod.Answers.Verdict;
import nqueens.sudoku.exact.CubeAndConquer;
import nqueens.sudoku.exact.FirstPass;
import nqueens.sudoku.exact.FirstPass.FirstPassResult;
import nqueens.sudoku.exact.Goal;
import nqueens.sudoku.exact.ParallelBacktracking;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * The exact search. The threads share out the puzzles for a {@link FirstPass}; when the output
 * reaches a puzzle that one thread could not finish, they share out its partial boards.
 */
public record ExactMethod(Goal goal, Runner runner) implements SudokuMethod {
  private static final int SMALL_PUZZLES_PER_TASK = 256;

  /** A short batch is cut finer, so that it still has tasks for every thread. */
  private static final int MIN_TASKS = 64;

  /**
   * Answers up to an entry, which is the unfinished puzzle if there is one.
   *
   * @param next the index of that entry
   */
  private record Piece(Answers answers, int next, @Nullable Unfinished unfinished) {}

  /** A puzzle whose answer has been begun, and needs more search. */
  private record Unfinished(Puzzle puzzle, FirstPassResult firstResult) {}

  @Override
  public void answer(
      List<PuzzleEntry> entries,
      AnswerFormat format,
      DoubleConsumer progress,
      Consumer<Answers> reader)
      throws InterruptedException {
    runner.run(
        firstPasses(entries, format),
        range -> {},
        piece -> {
          reader.accept(piece.answers());
          // The first passes may be far ahead of a hard puzzle, so progress goes by the output.
          DoubleConsumer ofPuzzle =
              share -> progress.accept((piece.next() + share) / entries.size());
          ofPuzzle.accept(0);
          try {
            if (piece.unfinished() != null) {
              finish(piece.unfinished(), format, ofPuzzle, reader);
            }
            return true;
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
          }
        });
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  /** A task is a run of small puzzles, which a large one ends. */
  private EvenTasks<Piece> firstPasses(List<PuzzleEntry> entries, AnswerFormat format) {
    int most = Math.min(SMALL_PUZZLES_PER_TASK, 1 + entries.size() / MIN_TASKS);
    IntList starts = new IntArrayList();
    long bytes = 0;
    for (int i = 0, room = 0; i < entries.size(); i++, room--) {
      if (room <= 0) {
        starts.add(i);
        room = most;
      }
      if (entries.get(i) instanceof Puzzle puzzle) {
        Geometry geometry = puzzle.givens().geometry();
        bytes = Math.max(bytes, FirstPass.bytesPerThread(geometry));
        room = geometry.size > Geometry.NINE.size ? 0 : room;
      }
    }
    starts.add(entries.size());
    return new EvenTasks<>(starts.size() - 1L, bytes, () -> newWorker(entries, starts, format));
  }

  private Worker<Piece> newWorker(List<PuzzleEntry> entries, IntList starts, AnswerFormat format) {
    FirstPass firstPass = new FirstPass(goal);
    return (task, output) -> {
      Answers answers = new Answers();
      for (int i = starts.getInt((int) task), end = starts.getInt((int) task + 1); i < end; i++) {
        output.checkCancelled();
        Unfinished unfinished = begin(entries.get(i), firstPass, format, answers);
        if (unfinished != null || i + 1 == end || answers.text.length() > Pool.PIECE_BYTES / 2) {
          output.emit(new Piece(answers, unfinished == null ? i + 1 : i, unfinished));
          answers = new Answers();
        }
      }
    };
  }

  private @Nullable Unfinished begin(
      PuzzleEntry entry, FirstPass firstPass, AnswerFormat format, Answers answers) {
    format.begin(entry, answers.text);
    if (entry instanceof PuzzleEntry.Invalid invalid) {
      format.report(entry, Verdict.INVALID, invalid.cause(), answers);
      return null;
    }
    Puzzle puzzle = (Puzzle) entry;
    FirstPassResult firstResult = firstPass.run(puzzle.givens());
    if (!goal.counts()) {
      for (SudokuGrid solution : firstResult.solutions()) {
        format.solution(puzzle, solution, answers.text);
      }
    }
    if (!firstResult.isFinal()) {
      return new Unfinished(puzzle, firstResult);
    }
    conclude(puzzle, firstResult.count(), format, answers);
    return null;
  }

  /** Writes the solutions that the first pass lacks, and the end of the answer. */
  private void finish(
      Unfinished hard, AnswerFormat format, DoubleConsumer progress, Consumer<Answers> reader)
      throws InterruptedException {
    SudokuGrid givens = hard.puzzle().givens();
    BiConsumer<SudokuGrid, StringBuilder> append =
        (solution, text) -> format.solution(hard.puzzle(), solution, text);
    FirstPassResult found = hard.firstResult();
    if (goal.isStuck(found)) {
      Consumer<SudokuGrid> write =
          solution -> {
            Answers answers = new Answers();
            append.accept(solution, answers.text);
            reader.accept(answers);
          };
      CubeAndConquer cubes = new CubeAndConquer(goal, runner);
      found = cubes.extend(givens, found, progress, goal.counts() ? solution -> {} : write);
    }
    long count =
        found.isFinal()
            ? found.count()
            : new ParallelBacktracking(givens, goal, found, append)
                .run(runner, progress, text -> reader.accept(Answers.of(text)));
    Answers end = new Answers();
    conclude(hard.puzzle(), count, format, end);
    reader.accept(end);
  }

  /** Ends a puzzle's answer, after any solutions. */
  private void conclude(Puzzle puzzle, long count, AnswerFormat format, Answers answers) {
    if (count == 0 && !goal.counts()) {
      format.report(puzzle, Verdict.NO_SOLUTION, "the puzzle has no solution", answers);
    } else if (goal.kind() != Goal.Kind.ONE) {
      boolean limited = count == goal.limit();
      answers.limited += limited ? 1 : 0;
      format.count(puzzle, BigInteger.valueOf(count), limited, answers.text);
    }
  }
}
