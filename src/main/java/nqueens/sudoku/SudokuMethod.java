package nqueens.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.sudoku.text.PuzzleEntry;

/** A way to answer puzzles. */
public interface SudokuMethod {
  /**
   * Answers some entries, in their order, on the calling thread.
   *
   * @param progress hears the finished share of these entries
   */
  void answer(
      List<PuzzleEntry> entries,
      AnswerFormat format,
      DoubleConsumer progress,
      Consumer<Answers> reader)
      throws InterruptedException;

  /** A stretch of the output, with what there is to say about its puzzles. */
  final class Answers {
    /** A puzzle that has no answer. */
    public record Problem(PuzzleEntry entry, Verdict verdict, String cause) {}

    final StringBuilder text = new StringBuilder();
    final List<Problem> problems = new ArrayList<>();
    int limited;

    static Answers of(String text) {
      Answers answers = new Answers();
      answers.text.append(text);
      return answers;
    }

    public String text() {
      return text.toString();
    }

    public List<Problem> problems() {
      return problems;
    }

    /** How many searches the limit stopped. */
    public int limited() {
      return limited;
    }

    /** Why a puzzle has no answer, from the mildest reason to the worst. */
    public enum Verdict {
      NO_SOLUTION("no solution"),
      INVALID("invalid"),
      OUT_OF_TIME("out of time");

      /** The words that the output has in place of the answer. */
      final String words;

      Verdict(String words) {
        this.words = words;
      }
    }
  }
}
