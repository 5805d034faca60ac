package nqueens.sudoku;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.sudoku.SudokuMethod.Answers;
import nqueens.sudoku.SudokuMethod.Answers.Verdict;
import nqueens.sudoku.genetic.Evolution;
import nqueens.sudoku.genetic.Evolution.Individual;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;

/** The genetic solver: one puzzle after another, each on all the threads. */
public record GeneticMethod(Evolution evolution, Watcher watcher) implements SudokuMethod {
  /** Sees the fittest board of each generation. */
  public interface Watcher {
    void see(Puzzle puzzle, long generation, Individual fittest);
  }

  @Override
  public void answer(
      List<PuzzleEntry> entries,
      AnswerFormat format,
      DoubleConsumer progress,
      Consumer<Answers> reader)
      throws InterruptedException {
    for (int i = 0; i < entries.size(); i++) {
      Answers answers = new Answers();
      if (entries.get(i) instanceof PuzzleEntry.Invalid invalid) {
        format.report(invalid, Verdict.INVALID, invalid.cause(), answers);
      } else {
        solve((Puzzle) entries.get(i), format, answers);
      }
      reader.accept(answers);
      progress.accept((i + 1.0) / entries.size());
    }
  }

  private void solve(Puzzle puzzle, AnswerFormat format, Answers answers)
      throws InterruptedException {
    Individual best =
        evolution.run(
            puzzle.givens(), (fittest, generation) -> watcher.see(puzzle, generation, fittest));
    if (best.duplicates() == 0) {
      format.solution(puzzle, best.grid(), answers.text);
    } else {
      String cause =
          "out of time, with " + best.duplicates() + " duplicates left; there may be a solution";
      format.report(puzzle, Verdict.OUT_OF_TIME, cause, answers);
    }
  }
}
