package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list for {@code -n}, and {@code --only symmetric}. */
class CountTableIT {
  private static final String SYMMETRIC_17 =
      "{\"n\":17,\"half_turn\":8152,\"quarter_turn\":128,\"amazon_half_turn\":1014,"
          + "\"amazon_quarter_turn\":34,\"symmetric_classes\":{\"2\":64,\"4\":2006},"
          + "\"amazon_symmetric_classes\":{\"2\":17,\"4\":245},\"engine\"";

  private final Shell shell;

  CountTableIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  private String withoutSeconds(String script) throws Exception {
    return shell.run(script).outOfSuccess().replaceAll("(?m)[ ,]+\\d+\\.\\d{3}$", "");
  }

  @Test
  void aListGivesATableInIncreasingOrder() throws Exception {
    assertThat(withoutSeconds("nqueens -n 12,1..2,8,8"))
        .isEqualTo(
            """
             n  total  unique  amazon  amazon_total    seconds
             1      1       1       1             1
             2      0       0       0             0
             8     92      12       0             0
            12  14200    1787      22           156
            """);
  }

  @Test
  void csvHasTheCountsThatWereAskedForAndTheirClasses() throws Exception {
    assertThat(
            withoutSeconds(
                """
                nqueens -n 1,12 --only unique,total --format csv &&
                nqueens -n 12 --only symmetric --format csv &&
                nqueens -n 7..8 --queen 1,1 --format csv
                """))
        .isEqualTo(
            """
            n,total,unique,classes_of_1,classes_of_2,classes_of_4,classes_of_8,seconds
            1,1,1,1,0,0,0
            12,14200,1787,0,4,18,1765
            n,half_turn,quarter_turn,amazon_half_turn,amazon_quarter_turn,classes_of_1,\
            classes_of_2,classes_of_4,amazon_classes_of_1,amazon_classes_of_2,amazon_classes_of_4,\
            seconds
            12,80,8,12,4,0,4,18,0,2,2
            n,total,amazon_total,seconds
            7,4,0
            8,4,0
            """);
  }

  @Test
  void jsonGivesAnObjectALine() throws Exception {
    assertThat(shell.run("nqueens -n 16..17 --only symmetric --json").outOfSuccess().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("{\"n\":16,\"half_turn\":3000,").endsWith("}"),
            line -> assertThat(line).startsWith(SYMMETRIC_17).endsWith("}"));
  }

  @Test
  void aRowComesBeforeTheNextIsCounted() throws Exception {
    String script =
        """
        "$JAVA" -jar "$JAR" -n 8,27 -p 1 >rows &
        until grep -qs 92 rows; do sleep 0.05; done; kill $!; wait $!; echo $?; cat rows
        """;
    assertThat(shell.run(script).out()).startsWith("143\n").hasLineCount(3);
  }

  @Test
  void symmetricShardsMergeAndAreNoOtherRun() throws Exception {
    String shard = "nqueens -n 17 --only symmetric --json --checkpoint $i.json --shard $i/2";
    assertThat(shell.run("for i in 1 2; do " + shard + " || exit; done").outOfSuccess())
        .contains("\"partial\":true")
        .doesNotContain("half_turn");
    assertThat(shell.run("nqueens merge --json 1.json 2.json").outOfSuccess())
        .startsWith(SYMMETRIC_17);
    shell
        .run("nqueens -n 17 --checkpoint 1.json --shard 1/2")
        .assertRefused(2, "another run: -n 17 --only symmetric");
  }

  @Test
  void aFinishedCheckpointGivesItsSymmetricCountsAgain() throws Exception {
    String count = "nqueens -n 17 --only symmetric --json --checkpoint c.json";
    assertThat(shell.run(count + " && " + count).outOfSuccess().lines())
        .hasSize(2)
        .allMatch(line -> line.startsWith(SYMMETRIC_17));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -n 1..31                           | within 1..30
          -n 1-8                             | a range such as 1..8
          -n 4..8 --print all                | cannot take --print
          -n 4..8 --save d                   | cannot take --save
          -n 4..8 --estimate                 | cannot take --estimate
          -n 4..8 --checkpoint c             | cannot take --checkpoint
          -n 4..8 --plan c                   | cannot take --plan
          -n 8 --format csv --shard 1/2      | cannot take --shard
          -n 4..8 --board b                  | cannot be a list
          -n 4..8 --format csv --json        | cannot take --json
          -n 4..8 -o t.csv                   | redirect
          -n 16..20 --depth 15               | the depth for N =
          -n 8 --only symmetric --queen 1,1  | has no symmetry
          -n 8 --only symmetric --print all  | only counts
          -n 8 --only symmetric --device gpu | cannot take --device
          """)
  void conflictsAreRefusedBeforeAnyRow(String arguments, String cause) throws Exception {
    shell.run("nqueens " + arguments).assertRefused(2, cause);
    assertThat(shell.files()).isEmpty();
  }
}
