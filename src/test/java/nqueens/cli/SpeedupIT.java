package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.cli.Shell.Result;
import nqueens.io.Svg;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpeedupIT {
  private final Shell shell;
  private final Path results;

  SpeedupIT(@TempDir Path folder) {
    shell = new Shell(folder);
    results = folder.resolve("a/b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"stealing", "static", "shuffled"})
  void everyScheduleListsTheSameBytes(String schedule) throws Exception {
    String list = "nqueens -n 11 -p 5 --depth 3 --symmetry none --print all --schedule " + schedule;
    assertThat(shell.run(list).outOfSuccess()).isEqualTo(Oracle.listing(11, Selection.ALL));
  }

  @Test
  void aSweepWritesARowForEachConfigurationAndAReportWithItsCharts() throws Exception {
    Result result =
        shell.run(
            "nqueens sweep -n 2,9 -p 2..3 --engine join,tables --schedule static,stealing"
                + " --symmetry auto,none --runs 2 -o a/b");
    assertThat(result.err()).isEmpty();
    assertThat(tableOf(result))
        .hasSize(2 + (2 * 3 * 2 * 3))
        .first()
        .asString()
        .contains("predicted");
    List<String> rows = Files.readAllLines(results.resolve("sweep.csv"));
    assertThat(rows.get(0))
        .startsWith(
            "n,threads,depth,engine,schedule,median_seconds,min_seconds,max_seconds,speedup,"
                + "efficiency,predicted_speedup,")
        .contains("search_seconds,dictionary_seconds,filter_seconds")
        .endsWith(",doubts,karp_flatt,imbalance");
    assertThat(rows)
        .hasSize(1 + 2 * 3 * 2 * 3)
        .anyMatch(
            row ->
                row.matches(
                    "9,3,2,join,static,([0-9.]+,){11}none,2,\\d+,\\d+,[0-9.]+,[0-9.]+,[a-z ]*,-?[0-9.]+,[1-3]\\.\\d+"));

    String report = Files.readString(results.resolve("report.md"));
    assertThat(report)
        .contains(
            "352 solutions, 46 unique",
            "Amdahl  T >= s + W / p",
            "| Karp-Flatt | imbalance |",
            System.getProperty("os.arch"));
    List<String> charts =
        Pattern.compile("\\((.*\\.svg)\\)").matcher(report).results().map(m -> m.group(1)).toList();
    assertThat(charts).hasSize(8);
    for (String chart : charts) {
      String svg = Files.readString(results.resolve(chart));
      assertThat(Svg.parse(svg).texts())
          .anyMatch(text -> text.contains("join") || text.contains("tables"));
    }
  }

  /** Runs as short as these may get a warning above the table. */
  private static List<String> tableOf(Result result) {
    return result.outOfSuccess().lines().filter(line -> line.startsWith("|")).toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"all", "amazon"})
  void aListingCanBeSweptAndItsLinesAreDropped(String selection) throws Exception {
    Result result =
        shell.run(
            "nqueens sweep -n 10 -p 3 --schedule dynamic,static --symmetry auto,none --runs 1 -o a/b --print "
                + selection);
    assertThat(tableOf(result)).hasSize(2 + (2 * 2 * 2));
    assertThat(result.out()).doesNotContainPattern("(?m)^\\d");
    assertThat(Files.readString(results.resolve("report.md")))
        .contains("`--print " + selection + "`", "724 solutions, 92 unique, 1 amazon");
  }

  @Test
  void aSignalInTheFirstRoundKeepsTheRowsAndNoOldReport() throws Exception {
    Result result =
        shell.run(
            """
            nqueens sweep -n 4 --runs 1 -o a/b >/dev/null; touch a/b/mine.svg
            "$JAVA" -jar "$JAR" sweep -n 5,18 --engine backtrack -p 1,2 -o a/b &
            until grep -qs ^5,2 a/b/sweep.csv; do sleep 0.05; done; kill $!; wait $!
            """);
    assertThat(result)
        .isEqualTo(
            new Result(
                143,
                "",
                "Stopped before the first round was complete, so no report was written.\n"));
    assertThat(Files.readAllLines(results.resolve("sweep.csv"))).hasSize(3);
    assertThat(results.toFile().list()).containsExactlyInAnyOrder("mine.svg", "sweep.csv");
  }

  @Test
  void aLaterSignalWritesTheReportOfTheCompleteRounds() throws Exception {
    Result result =
        shell.run(
            """
            "$JAVA" -jar "$JAR" sweep -n 13 -p 1..4 --runs 1000 -o a/b &
            until grep -qsE ',auto,([2-9]|[0-9]{2,}),' a/b/sweep.csv; do sleep 0.05; done; kill $!; wait $!
            """);
    assertThat(result.status()).isEqualTo(143);
    assertThat(result.err())
        .matches("Stopped after \\d+ of 1000 rounds. Their report is in a/b.\n");
    String rounds = result.err().replaceFirst("(?s)\\D+(\\d+).*", "$1");
    assertThat(result.out()).contains("Karp-Flatt");
    assertThat(Files.readAllLines(results.resolve("sweep.csv")))
        .filteredOn(row -> row.contains(",auto," + rounds + ","))
        .hasSize(4);
    assertThat(Files.readString(results.resolve("report.md")))
        .contains("stopped after " + rounds + " of 1000 rounds");
    assertThat(results.toFile().list()).hasSize(9);
  }

  @Test
  void aSudokuCanBeSwept() throws Exception {
    String puzzle =
        "........1..........512.7...7.289..3.8...4.71......1.69.......9.6...59..7...17....";
    shell
        .run(
            "echo "
                + puzzle
                + " | nqueens sweep --sudoku - --schedule dynamic,static --runs 1 -o a/b")
        .outOfSuccess();
    assertThat(Files.readString(results.resolve("report.md"))).contains("2329 solutions", "sudoku");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sweep.csv", "report.md", "time.svg", "timeline-static.svg"})
  void aFileOfTheUsersOwnIsLeftAloneEvenAmongASweepsFiles(String name) throws Exception {
    String rows = "n,threads,depth,engine,schedule,median_seconds,min_seconds,max_seconds,speedup";
    shell
        .run("echo " + rows + " >sweep.csv; echo mine >" + name + "; nqueens sweep -n 6 -o .")
        .assertRefused(2, name + " is not from a sweep");
    assertThat(shell.folder().resolve(name)).hasContent("mine");
  }

  @Test
  void aSweepWithNothingToDrawStillEnds() throws Exception {
    assertThat(tableOf(shell.run("nqueens sweep -n 2 -p 1 --runs 1 -o ."))).hasSize(3);
  }

  @Test
  void chartsNeedNoFontsNorAnyOtherPartOfTheDesktopModule() throws Exception {
    String modules = "JAVA_OPTS=--limit-modules=java.xml,java.sql,jdk.management ";
    shell.run(modules + "nqueens sweep -n 8 --runs 1 -o .").outOfSuccess();
    assertThat(shell.files()).contains("speedup.svg", "report.md");
  }

  @Test
  void theSummarySaysHowManyThreadsHadATask() throws Exception {
    assertThat(shell.run("nqueens -n 1 -p 8").outOfSuccess())
        .containsPattern("8 threads \\(1 used\\), [0-9.]+ s, [0-9.]+ s of processor time\n");
  }

  @Test
  void timeSetsHowLongAnEstimateSamples() throws Exception {
    assertThat(samples("0.001")).isLessThan(samples("1") / 2);
  }

  private long samples(String seconds) throws Exception {
    String estimate = "nqueens -n 16 --engine backtrack --estimate --json --time " + seconds;
    String out = shell.run(estimate).outOfSuccess();
    return JsonParser.parseString(out).getAsJsonObject().get("samples").getAsLong();
  }

  @Test
  void anEstimateHasNoCountsAndPrintsNoSolutions() throws Exception {
    String out = shell.run("nqueens -n 12 --print all --estimate --json").outOfSuccess();
    JsonObject json = JsonParser.parseString(out).getAsJsonObject();
    assertThat(json.keySet()).contains("estimated_memory_bytes").doesNotContain("total", "unique");
    assertThat(json.get("estimated_seconds").getAsDouble())
        .isStrictlyBetween(
            json.getAsJsonArray("estimated_seconds_interval").get(0).getAsDouble(),
            json.getAsJsonArray("estimated_seconds_interval").get(1).getAsDouble());
    assertThat(json.get("estimated_output_bytes").getAsLong())
        .isBetween(14_200 * 22L, 14_200 * 32L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sweep -o d                           | -n
          sweep -n 8                           | --output
          sweep -n 8,,9 -o d                   | not a number
          sweep -n 9..8 -o d                   | must rise
          sweep -n 8 -p 1..999999999 -o d      | 4096
          sweep -n 31 -o d                     | from 1 to 30
          sweep -n 4 --depth 5 -o d            | --depth
          sweep -n 8 --runs 0 -o d             | --runs
          sweep -n 8 --engine tables --depth 2 -o d | --depth
          sweep -n 8 --engine tables --print all -o d | --print
          sweep --sudoku f --print all -o d    | no effect
          sweep -n 28 --engine tables -o d     | tasks
          sweep -n 8 --device cpu,x -o d       | x' is not
          sweep -n 8 -o ""                     | empty
          -n 8 --estimate --symmetry none      | holds one dictionary
          -n 8 --schedule fair                 | stealing, dynamic, static, shuffled
          -n 8 --time 5                        | without --estimate
          -n 8 --estimate --time 0             | above 0
          -n 8 --estimate --checkpoint c       | cannot take --checkpoint
          -n 8 --estimate --print all -o f     | cannot take -o
          """)
  void badUsageGetsOneLine(String arguments, String cause) throws Exception {
    shell.run("nqueens " + arguments).assertRefused(2, cause);
    assertThat(shell.files()).isEmpty();
  }

  /** The copy of the script takes small boards, and so must ignore the sweeps' doubts. */
  @Test
  void theReportScriptFindsItsColumnsInASweepsReport() throws Exception {
    shell
        .run(
            """
            mkdir scripts docs; sed '/^|/d' "$PROJECT"/docs/report.md >docs/report.md
            sed -E 's/-n 1[5-9]/-n 8/; s/figures are unreliable/never/; s,scripts/nqueens,"$JAVA" -jar "$JAR",' \\
              "$PROJECT"/scripts/report >scripts/report
            bash scripts/report pipelines schedules depths
            """)
        .outOfSuccess();
    assertThat(Files.readAllLines(shell.folder().resolve("docs/report.md")))
        .contains(
            "| N | method | threads | seconds | speedup | Karp-Flatt | predicted |",
            "| N | method | schedule | speedup | imbalance | predicted |")
        .filteredOn(line -> line.startsWith("| 8 |"))
        .hasSize(3 + 6 + 8 + 9);
  }

  @Test
  void theComparisonChecksThePeersCount() throws Exception {
    String compare = "\"$PROJECT\"/scripts/compare -n 11 -r 1 ";
    assertThat(shell.run(compare + "'mock=echo N={n}: 2,680 found'").outOfSuccess())
        .containsPattern("\\| 11 \\| mock \\| [0-9.]+ \\| [0-9.]+ \\|");
    Result wrong = shell.run(compare + "'mock=echo 26800'");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.err()).contains("mock did not print 2680");
  }
}
