package nqueens.puzzles.sudoku;

import java.nio.file.Path;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.puzzles.sudoku.exact.SudokuCount;
import nqueens.puzzles.sudoku.text.PuzzleReader;

/** A file of one puzzle as a plan, for commands that run any plan. */
public final class SudokuFile {
  private SudokuFile() {}

  /**
   * The plan that counts the solutions of the puzzle in a file, or on standard input for "-".
   *
   * @param option the option that named the file, for the message if it has several puzzles
   */
  public static SudokuCount countPlan(Path file, String option) throws BadInputException {
    try (TextInput input = TextInput.open(file)) {
      return SudokuCount.forLongRun(new PuzzleReader(input).only(option).givens());
    }
  }
}
