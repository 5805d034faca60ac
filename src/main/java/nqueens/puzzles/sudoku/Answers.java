package nqueens.puzzles.sudoku;

import java.util.ArrayList;
import java.util.List;
import nqueens.puzzles.sudoku.text.Entry;

/** A stretch of the output, with what there is to say about its puzzles. */
public final class Answers {
  /** A puzzle that has no answer. */
  public record Problem(Entry entry, Verdict verdict, String cause) {}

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
}
