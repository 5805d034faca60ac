package nqueens.sudoku;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigInteger;
import nqueens.sudoku.SudokuMethod.Answers;
import nqueens.sudoku.SudokuMethod.Answers.Verdict;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;

/**
 * How answers are written. Any thread may use one.
 *
 * @param batch whether the input has several puzzles
 * @param lists whether a puzzle may have several solutions written
 */
public record AnswerFormat(AnswerStyle style, boolean batch, boolean lists) {
  /** The forms of an answer. */
  public enum AnswerStyle {
    /** In the puzzle's own layout. */
    SAME,

    /** As a grid with rules. */
    GRID,

    /** One object a line: for each solution, count or problem. */
    JSON
  }

  /** Comes before a puzzle's answer. */
  void begin(PuzzleEntry entry, StringBuilder text) {
    if (lists && batch && style != AnswerStyle.JSON) {
      text.append("# puzzle ").append(entry.number()).append('\n');
    }
  }

  void solution(Puzzle puzzle, SudokuGrid solution, StringBuilder text) {
    boolean several = batch || lists;
    switch (style) {
      case SAME -> {
        puzzle.layout().append(solution, text);
        text.append(several && !puzzle.layout().isOneLine() ? "\n" : "");
      }
      case GRID -> {
        puzzle.layout().appendRuled(solution, text);
        text.append(several ? "\n" : "");
      }
      case JSON -> {
        JsonObject json = about(puzzle);
        json.add("solution", rows(solution));
        text.append(json).append('\n');
      }
    }
  }

  private static JsonArray rows(SudokuGrid solution) {
    int size = solution.geometry().size;
    JsonArray rows = new JsonArray(size);
    for (int row = 0; row < size; row++) {
      JsonArray digits = new JsonArray(size);
      for (int column = 0; column < size; column++) {
        digits.add(solution.digit(row * size + column));
      }
      rows.add(digits);
    }
    return rows;
  }

  /** Writes a count. Only JSON has one after a listing. */
  public void count(Puzzle puzzle, BigInteger count, boolean limited, StringBuilder text) {
    if (style == AnswerStyle.JSON) {
      JsonObject json = about(puzzle);
      json.addProperty(limited ? "at_least" : "count", count);
      if (limited) {
        json.addProperty("partial", true);
      }
      text.append(json).append('\n');
    } else if (!lists) {
      text.append(count.bitLength() < Long.SIZE ? Long.toString(count.longValue()) : count);
      text.append('\n');
    }
  }

  /** Writes a problem, and keeps it for a message. */
  void report(PuzzleEntry entry, Verdict verdict, String cause, Answers answers) {
    answers.problems.add(new Answers.Problem(entry, verdict, cause));
    if (style == AnswerStyle.JSON) {
      JsonObject json = about(entry);
      json.addProperty("error", verdict.words);
      json.addProperty("message", cause);
      answers.text.append(json).append('\n');
    } else if (batch) {
      answers.text.append(verdict.words).append('\n');
    }
  }

  private static JsonObject about(PuzzleEntry entry) {
    JsonObject json = new JsonObject();
    json.addProperty("puzzle", entry.number());
    json.addProperty("line", entry.line());
    if (entry instanceof Puzzle puzzle) {
      json.addProperty("size", puzzle.givens().geometry().size);
    }
    return json;
  }
}
