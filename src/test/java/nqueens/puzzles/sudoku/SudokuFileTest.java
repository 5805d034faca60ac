package nqueens.puzzles.sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.parallel.Pool;
import nqueens.parallel.Schedule;
import nqueens.puzzles.sudoku.exact.SudokuCount;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SudokuFileTest {
  @Test
  void aFileOfOnePuzzleIsAPlan(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("in"), "....\n".repeat(4));
    SudokuCount plan = SudokuFile.countPlan(file, "--sudoku");
    for (Schedule schedule : Schedule.values()) {
      assertThat(plan.read(new Pool(3, schedule).sum(plan, share -> {}))).isEqualTo(288);
    }
    Files.writeString(file, "....\n".repeat(8));
    assertThatThrownBy(() -> SudokuFile.countPlan(file, "--sudoku"))
        .hasMessageStartingWith("--sudoku takes one puzzle");
  }
}
