package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerSquareIT {
  private final Shell shell;

  PerSquareIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @Test
  void theMatrixIsTextJsonOrAHeatMap() throws Exception {
    Result text = shell.run("nqueens -n 8 --per-square");
    assertThat(text.outOfSuccess()).startsWith(" 4  8 16 18 18 16  8  4\n").hasLineCount(8);
    assertThat(text.err()).startsWith("All solutions");
    assertThat(shell.run("nqueens -n 4 --per-square --json -o map.svg").outOfSuccess())
        .contains("\"per_square\":[[0,1,1,0],[1,0,0,1],[1,0,0,1],[0,1,1,0]]")
        .hasLineCount(1);
    assertThat(Files.readString(shell.folder().resolve("map.svg")))
        .contains("url(#scale)", "fill-opacity=\"0\"", "fill-opacity=\"1\"");
  }

  @ParameterizedTest
  @CsvSource({"-n 12", "-n 12 --only amazon", "-n 11 --block 2.3"})
  void shardsMergeIntoTheSameMatrix(String board) throws Exception {
    String script =
        """
        set -e; count='nqueens %s --per-square'; $count --format csv >whole
        for i in 1 2; do $count --shard $i/2 --checkpoint p$i.json --json; done
        nqueens merge p?.json -o merged.csv >&2; cmp whole merged.csv; grep -q '[1-9]' whole
        """;
    assertThat(shell.run(script.formatted(board.replace('.', ','))).outOfSuccess())
        .hasLineCount(2)
        .doesNotContain("per_square");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -n 8,9 --per-square                        | cannot take --per-square
          -n 8 --per-square --print all              | cannot take --print
          -n 8 --per-square --only unique            | cannot take --only unique
          sudoku none.txt --count --plan c -o c      | are the same file
          -n 8 --per-square --shard 1/2 -o m.csv     | leaves the matrix to 'nqueens merge'
          -n 8 --per-square --checkpoint c -o c      | are the same file
          -n 26 --per-square -o m.png                | not be in the .png format
          -n 26 --print all -o all.txt.GZ            | --format takes line, board, csv, jsonl, svg
          find -n 8 -o one.json                      | not be in the .json format
          sudoku none.txt -o answers.json            | --format grid and --json
          sudoku none.txt --json -o answers.gz       | not be in the .gz format
          squares none.txt -o cover.png              | --format svg and --json
          -n 100                                     | 'nqueens sample'
          """)
  void whatCannotBeWrittenIsRefusedAtOnce(String arguments, String cause) throws Exception {
    shell.run("nqueens " + arguments).assertRefused(2, cause);
    assertThat(shell.files()).isEmpty();
  }

  @Test
  void aCommandThatWritesTheFormatKeepsItsName() throws Exception {
    String script =
        """
        set -e; echo 11 | nqueens squares --json -o cover.json >&2
        printf '1,0,0,0\\n0,0,1,0\\n0,4,0,0\\n0,0,0,3\\n' >in.csv
        nqueens sudoku in.csv -o out.csv; nqueens sudoku in.csv --json -o out.json
        cat cover.json out.csv out.json
        """;
    assertThat(shell.run(script).outOfSuccess()).contains("\"count\"", "\n1,", "\"solution\"");
  }

  @Test
  void aGivenFormatOverridesTheName() throws Exception {
    assertThat(
            shell.run("nqueens -n 1 --per-square --format jsonl -o m.json >&2; cat m.json").out())
        .isEqualTo("[1]\n");
  }
}
