package nqueens.puzzles.sudoku;

import java.math.BigInteger;
import nqueens.puzzles.sudoku.grid.Grid;
import nqueens.puzzles.sudoku.text.Entry;
import nqueens.puzzles.sudoku.text.Entry.Puzzle;

/** How answers are written. Any thread may use one. */
public interface Format {
  /**
   * JSON, or else text.
   *
   * @param batch whether the input has several puzzles
   * @param lists whether a puzzle may have several solutions written
   */
  static Format of(boolean json, boolean batch, boolean lists) {
    return json ? new JsonFormat() : new TextFormat(batch, lists);
  }

  /** Comes before a listing of a puzzle's solutions. */
  void beginList(Entry entry, StringBuilder text);

  void solution(Puzzle puzzle, Grid solution, StringBuilder text);

  /** Comes after a listing that has a solution. */
  void endList(Puzzle puzzle, long count, boolean limited, StringBuilder text);

  void count(Puzzle puzzle, BigInteger count, boolean limited, StringBuilder text);

  void problem(Answers.Problem problem, StringBuilder text);

  /** Writes a problem, and keeps it for a message. */
  default void report(Entry entry, Verdict verdict, String cause, Answers answers) {
    Answers.Problem problem = new Answers.Problem(entry, verdict, cause);
    answers.problems.add(problem);
    problem(problem, answers.text);
  }
}
