package nqueens.cli.sudoku;

import java.util.List;
import java.util.function.Consumer;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.io.TextInput;
import nqueens.sudoku.SudokuMethod.Answers;
import nqueens.sudoku.SudokuMethod.Answers.Verdict;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleReader;
import org.jspecify.annotations.Nullable;

/** Writes Sudoku answers and their messages, and keeps the worst verdict for the exit status. */
final class AnswerWriter implements Consumer<Answers> {
  private final TextInput input;
  private final PuzzleReader puzzles;
  private final DataWriter data;
  private final ProgressDisplay display;
  private Answers.@Nullable Problem worst;
  private long problems;
  private long lastReported;
  private long limited;

  AnswerWriter(TextInput input, PuzzleReader puzzles, DataWriter data, ProgressDisplay display) {
    this.input = input;
    this.puzzles = puzzles;
    this.data = data;
    this.display = display;
  }

  @Override
  public void accept(Answers answers) {
    limited += answers.limited();
    answers.problems().forEach(this::report);
    data.write(answers.text());
  }

  private void report(Answers.Problem problem) {
    problems++;
    lastReported = problem.entry().number();
    if (worst == null || problem.verdict().compareTo(worst.verdict()) > 0) {
      worst = problem;
    }
    if (puzzles.isBatch()) {
      display.erase();
      failure(problem.verdict(), describe(problem)).report();
    }
  }

  /** After the pipe has closed, fails if a puzzle that has been read is known to have no answer. */
  void failIfAnyFault(List<PuzzleEntry> round) {
    for (PuzzleEntry entry : round) {
      if (entry instanceof PuzzleEntry.Invalid invalid && entry.number() > lastReported) {
        report(new Answers.Problem(entry, Verdict.INVALID, invalid.cause()));
      }
    }
    if (worst != null) {
      String batch = "no answer for " + problems + " of the puzzles before the pipe closed";
      throw failure(worst.verdict(), puzzles.isBatch() ? batch : describe(worst));
    }
  }

  /** Makes the output final, unless its only puzzle has no answer; then fails if any has none. */
  void finish() {
    Answers.Problem problem = worst;
    if (problem != null && !puzzles.isBatch()) {
      throw failure(problem.verdict(), describe(problem));
    }
    data.commit();
    String ofAll = " of " + puzzles.entries() + " puzzles";
    if (limited > 0) {
      String which = puzzles.isBatch() ? " for " + limited + ofAll : "";
      System.err.println("Partial: --limit stopped the search" + which + "; there may be more");
    }
    if (problem != null) {
      throw failure(problem.verdict(), "no answer for " + problems + ofAll);
    }
  }

  private String describe(Answers.Problem problem) {
    return input.place(problem.entry().line()) + ": " + problem.cause();
  }

  private static Failure failure(Verdict verdict, String message) {
    return switch (verdict) {
      case NO_SOLUTION -> Failure.no(message);
      case INVALID -> Failure.usage(message);
      case OUT_OF_TIME -> Failure.of(message);
    };
  }
}
