package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.cli.Shell.Result;
import nqueens.cli.options.EnumConverter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CommandLineIT {
  private final Shell shell;

  CommandLineIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @ParameterizedTest
  @EnumSource
  void linesGoToStdoutAndTheSummaryToStderr(Selection selection) throws Exception {
    Result result = shell.run("nqueens -n 11 -p 3 --print " + EnumConverter.of(selection));
    assertThat(result.outOfSuccess()).isEqualTo(Oracle.listing(11, selection));
    assertThat(result.err()).matches("(?s)All solutions: +2680\n.* 341\n.* 6\n.*3 threads.*");
  }

  @Test
  void jsonHasTheCounts() throws Exception {
    Result result = shell.run("nqueens -n 10 -p 2 --engine JOIN --json");
    JsonObject json = JsonParser.parseString(result.outOfSuccess()).getAsJsonObject();
    assertThat(json.remove("seconds").getAsDouble()).isNotNegative();
    assertThat(json.remove("cpu_seconds").getAsDouble()).isNotNegative();
    assertThat(json.remove("threads_used").getAsInt()).isBetween(1, 2);
    assertThat(json)
        .isEqualTo(
            JsonParser.parseString(
                """
                {"n":10, "total":724, "unique":92, "amazon":1, "amazon_total":4,
                 "classes":{"4":3,"8":89}, "amazon_classes":{"4":1}, "engine":"join", "threads":2}
                """));
    assertThat(result.err()).isEmpty();
  }

  @Test
  void onlyTheCountsAskedForAppear() throws Exception {
    Result result = shell.run("nqueens -n 16 --only amazon,total --json");
    JsonObject json = JsonParser.parseString(result.outOfSuccess()).getAsJsonObject();
    assertThat(json.keySet())
        .containsExactly(
            "n",
            "total",
            "amazon",
            "amazon_total",
            "amazon_classes",
            "engine",
            "threads",
            "threads_used",
            "seconds",
            "cpu_seconds");
    assertThat(json.get("engine").getAsString()).isEqualTo("tables");
    assertThat(result.err()).isEmpty();
    assertThat(shell.run("nqueens -n 8 --only total").out()).hasLineCount(2).contains(" 92\n");
  }

  @Test
  void noSolutionIsNoError() throws Exception {
    Result result = shell.run("nqueens -n 3 --print all --json");
    assertThat(result.outOfSuccess()).isEmpty();
    assertThat(result.err()).contains("\"total\":0", "\"classes\":{}");
  }

  @Test
  void aLimitedRunGivesNoCount() throws Exception {
    Result json = shell.run("nqueens -n 26 --print unique --limit 3 --json");
    assertThat(json.outOfSuccess()).hasLineCount(3);
    assertThat(JsonParser.parseString(json.err()).getAsJsonObject().keySet())
        .containsExactly(
            "n", "partial", "engine", "threads", "threads_used", "seconds", "cpu_seconds");
    assertThat(shell.run("nqueens -n 8 --print all --limit 3").err())
        .contains("--limit")
        .doesNotContain("solutions");
    assertThat(shell.run("nqueens -n 8 --print all --limit 93 --json").err())
        .contains("\"total\":92")
        .doesNotContain("partial");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                             | 'nqueens -n 8'
          help                           | try 'nqueens --help'
          help sudoku                    | try 'nqueens sudoku --help'
          8 -p 2                         | try 'nqueens -n 8 -p 2'
          soduku                         | did you mean 'nqueens sudoku'?
          find 8                         | write '-n 8'
          -n 8 find                      | must come first
          -n 0                           | from 1 to 30, not 0
          -n 31                          | from 1 to 30, not 31
          -n eight                       | eight
          -n 99999999999                 | 99999999999
          -n 8 -n 9                      | only once
          -n 8 -p 0                      | -p
          -n 8 -p 5000                   | 4096
          -n 8 --depth 0                 | --depth
          -n 8 --depth 9                 | from 1 to 8
          -n 8 --print some              | all, unique, amazon, amazon-all
          -n 8 --print                   | --print needs one of all, unique, amazon, amazon-all
          -n 8 --print -o out            | as in '--print all'
          -n 8 --engine $'a\\nb'         | a?b
          -n 8 --symmetry full           | auto, none
          -n 8 extra                     | extra
          -n 8 @file                     | @file
          -n 8 --frobnicate              | --frobnicate
          -n 8 -o out                    | without --print
          -n 8 --limit 3                 | without --print
          -n 8 --print all --limit 0     | at least 1
          -n 8 --only total,some         | total, unique, amazon
          -n 8 --only ,                  | --only
          -n 8 --engine tables --print all | --print
          -n 8 --engine tables --depth 2 | --depth
          -n 8 --engine tables --symmetry none | --symmetry none
          -n 8 --progress --no-progress  | conflict
          solve                          | not a command; try 'nqueens -n 8', or one of find
          merge                          | FILE
          -n 8 --shard 0/2               | from 1 to 2, not 0
          -n 8 --shard 3                 | I/K
          -n 8 --checkpoint c --print all | --print
          -n 8 --checkpoint c --save d   | --save
          -n 8 --checkpoint c --symmetry none | --checkpoint
          -n 8 --shard 1/2 --symmetry none | --shard
          -n 8 --save d --shard 1/2      | --shard
          -n 8 --save d --print all --limit 1 | --limit
          -n 23 --save d                 | up to 22
          -n 8 --spark                   | spark-submit
          -n 8 --spark -p 2              | -p
          """)
  void badUsageGetsOneLine(String arguments, String cause) throws Exception {
    shell.run("nqueens " + arguments).assertRefused(2, cause);
    assertThat(shell.files()).isEmpty();
  }

  @Test
  void aDictionaryThatCannotFitIsRefusedWithTheWayOut() throws Exception {
    shell
        .run("JAVA_OPTS=-Xmx256m nqueens -n 18 --symmetry none --print unique -o out")
        .assertRefused(3, "drop --symmetry none");
    assertThat(shell.files()).isEmpty();
  }

  @Test
  void runningOutOfMemoryGetsOneLineAndNoCount() throws Exception {
    shell
        .run("JAVA_OPTS=-Xmx12m nqueens -n 18 -p 64 --print all -o out")
        .assertRefused(3, "out of memory");
    assertThat(shell.files()).isEmpty();
  }

  @Test
  void aSmallHeapLimitsOnlyHowManyTasksCountAtOnce() throws Exception {
    String count = "JAVA_OPTS='-Xmx64m -XX:ActiveProcessorCount=64' nqueens -n 18 --only total";
    assertThat(shell.run(count).outOfSuccess()).contains("666090624", "1 thread,");
  }

  @Test
  void redirectedProgressIsPlainLinesAndOnlyOnRequest() throws Exception {
    String run = "nqueens -n 16 --print all %s | { sleep 3; wc -l; }";
    assertThat(shell.run(run.formatted("--progress")).err())
        .matches("(?s)\\d+\\.\\d% done in \\d+ s.*\nAll solutions.*")
        .doesNotContain("\r", "\033");
    assertThat(shell.run(run.formatted("")).err()).startsWith("All solutions");
  }

  @Test
  void helpLeadsWithTheMainOptionsAndIsPlainInAPipe() throws Exception {
    assertThat(shell.run("nqueens --help").outOfSuccess())
        .containsSubsequence("Main options:", "-n=N", "-p,", "--print=", "-o,", "Listings:")
        .containsSubsequence("Long runs:", "--checkpoint=", "Other options:", "status", "Examples:")
        .doesNotContain("\033", "@|");
    assertThat(shell.run("unset NO_COLOR; CLICOLOR_FORCE=1 nqueens --help").out())
        .contains("\033[1mMain options:");
  }

  @Test
  void theShortHelpFitsAScreen() throws Exception {
    String help = shell.run("nqueens -h").outOfSuccess();
    assertThat(help.lines()).hasSizeLessThanOrEqualTo(45);
    assertThat(help)
        .containsSubsequence("Main options:", "-n=N", "--print=", "Examples:", "nqueens --help")
        .contains(AllCommands.names())
        .doesNotContain("--checkpoint");
    assertThat(help.lines().filter(line -> line.startsWith("  nqueens ")).toList())
        .hasSize(3)
        .allSatisfy(example -> shell.run(example).outOfSuccess());
  }

  @Test
  void helpAndVersionGoToStdout() throws Exception {
    assertThat(shell.run("nqueens --help").outOfSuccess()).contains("--print", "amazon-all");
    assertThat(shell.run("nqueens --version").outOfSuccess())
        .isEqualTo("nqueens " + System.getProperty("nqueens.version") + "\n");
  }
}
