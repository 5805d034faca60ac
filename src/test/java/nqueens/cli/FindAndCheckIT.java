package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FindAndCheckIT {
  private final Shell shell;

  FindAndCheckIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @Test
  void checkAcceptsWhatFindPrints() throws Exception {
    Result result = shell.run("nqueens find -n 50000 --amazon -o a && nqueens check a --amazon");
    assertThat(result.outOfSuccess()).isEqualTo("OK: 1 amazon solution for N = 50000\n");
  }

  @Test
  void optionsAddToABoard() throws Exception {
    Result result =
        shell.run("printf '%s\\n' .... .... .... x... | nqueens find --board - --block 1,2");
    assertThat(result.outOfSuccess()).isEqualTo("3 1 4 2\n");
  }

  @Test
  void noSolutionLeavesTheOutputFileAlone() throws Exception {
    Result result = shell.run("echo old >a; nqueens find -n 4 --queen 1,1 -o a; echo $?; cat a");
    assertThat(result.out()).isEqualTo("1\nold\n");
    assertThat(result.err()).startsWith("nqueens: no solution");
  }

  @Test
  void explanationsGoToStdoutAndFaultsToStderr() throws Exception {
    Result result = shell.run("printf '1 2\\n[2,0,3,1]\\n2 2\\n' | nqueens check - --explain");
    assertThat(result.out()).isEqualTo("line 2: canonical form 2 4 1 3, class of 2, not amazon\n");
    assertThat(result.err()).contains("line 1: the", "line 3: the", "2 of 3").hasLineCount(3);
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void aClosedPipeDoesNotChangeTheVerdict() throws Exception {
    String check = "nqueens check in --explain | head -1";
    Result right = shell.run("yes 2 4 1 3 | head -50000 >in; " + check);
    assertThat(right.outOfSuccess()).hasLineCount(1);
    assertThat(right.err()).isEqualTo("OK: 50000 solutions for N = 4\n");
    Result wrong = shell.run("echo 1 2 3 4 >>in; " + check);
    assertThat(wrong.err()).contains("line 50001: the queens").hasLineCount(1);
    assertThat(wrong.status()).isEqualTo(1);
  }

  @Test
  void aNamedPipeIsReadAndItsTextIsReported() throws Exception {
    Result result = shell.run("nqueens check <(printf 'Mine\\n2 4 1 3\\nTotal: 1\\n')");
    assertThat(result.outOfSuccess()).isEqualTo("OK: 1 solution for N = 4\n");
    assertThat(result.err()).endsWith(": 2 lines of text, first line 1: 'Mine'\n").hasLineCount(1);
  }

  @Test
  void gradesGoToStdoutAndTheStatusIsTheHighest() throws Exception {
    Result result =
        shell.run(
            "printf 'Zoë\\n2 4 1 3\\n2 ? 1\\n3 1 4 2\\n' | nqueens check -n 4 --queen 1,2 --json");
    assertThat(result.out())
        .startsWith("{\"line\":1,\"verdict\":\"text\",\"reason\":\"skipped 'Zoë'\"}\n")
        .endsWith("\"wrong\",\"reason\":\"the given queen at 1,2 is missing\"}\n")
        .hasLineCount(4);
    assertThat(result.status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '!',
      textBlock =
          """
          nqueens find                                        ! 2 ! -n=N
          nqueens find -n 100000001                           ! 2 ! from 1 to 100000000
          nqueens find -n 8 --queen 3                         ! 2 ! is not ROW,COLUMN
          nqueens find -n 8 --block 0,3                       ! 2 ! --block: 0,3 is off the board
          nqueens find -n 12 --amazon --queen 1,1 --queen 2,3 ! 2 ! 1,1 and 2,3 attack
          echo Q >b; nqueens find -n 2 --board b              ! 2 ! has size 1
          echo Q >b; nqueens find --board b -o b              ! 2 ! are the same file
          nqueens find -n 5000000 --seed 1 --time 0.01        ! 3 ! out of time
          nqueens check </dev/null                            ! 1 ! has no solutions
          echo 2 4 1 3 | nqueens check --complete all         ! 1 ! 3 1 4 2 is missing
          nqueens check -n 19 --complete all </dev/null       ! 2 ! for N up to 18, not 19
          nqueens check -n 4 --block 1,1 --complete unique    ! 2 ! has no classes
          nqueens check --board -                             ! 2 ! a file each
          nqueens check <&-                                   ! 2 ! standard input: it is closed
          nqueens find --board /dev/stdin <&-                 ! 2 ! it is closed
          echo hello | nqueens check                          ! 2 ! the known forms are
          nqueens check absent                                ! 2 ! cannot read absent
          """)
  void refusalsAreOneLine(String script, int status, String cause) throws Exception {
    shell.run(script).assertRefused(status, cause);
  }
}
