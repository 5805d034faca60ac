package nqueens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.CRC32C;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.cli.Shell.Result;
import nqueens.cli.options.EnumConverter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongRunIT {
  private static final String JAVA = "\"$JAVA\" -jar \"$JAR\" ";
  private static final String AWAIT_FILE = "until [ -e c.json ]; do sleep 0.02; done; ";

  private final Shell shell;

  LongRunIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  private String checkpoint() throws Exception {
    return Files.readString(shell.folder().resolve("c.json"));
  }

  @Test
  void noSignalAtAnyMomentChangesTheAnswer() throws Exception {
    Random random = new Random(3);
    String count = JAVA + "-n 18 --checkpoint c.json --json";
    for (int round = 0; round < 9; round++) {
      String signal = new String[] {"KILL", "TERM", "INT"}[round % 3];
      String timeout = "timeout --preserve-status -s " + signal + " 0." + random.nextInt(100, 900);
      Result result = shell.run(timeout + " " + count + " -p " + (1 + round % 4));
      if (!result.out().isEmpty()) {
        assertThat(result.out()).contains("\"total\":666090624,");
      }
      assertThat(result.err()).doesNotContain("nqueens:");
    }
    for (int run = 0; run < 2; run++) {
      assertThat(shell.run(count).outOfSuccess())
          .contains("\"total\":666090624,\"unique\":83263591,\"amazon\":1115871,");
    }
    assertThat(shell.files()).doesNotContain(".c.json.lock");
  }

  @Test
  void workIsSavedEveryFewSecondsAndOnASignalAndOnlyByOneRun() throws Exception {
    String count = JAVA + "-n 22 -p 1 --checkpoint c.json";
    String untilSaved = "until grep -q 'finished\":\\[\\[' c.json; do sleep 0.1; done; ";
    shell
        .run(
            count
                + " & "
                + AWAIT_FILE
                + count
                + "; s=$?; "
                + untilSaved
                + "disown; kill -9 $!; exit $s")
        .assertRefused(2, "c.json is in use by another run");
    String killed = checkpoint();

    Result stopped = shell.run("timeout --preserve-status -s TERM 3 " + count);
    assertThat(stopped.status()).isEqualTo(143);
    assertThat(stopped.out()).isEmpty();
    assertThat(stopped.err()).matches("Resuming c.json, .*\nStopped with .* saved in c.json;.*\n");
    assertThat(checkpoint()).isNotEqualTo(killed);
    assertThat(shell.files()).containsExactly("c.json");
  }

  /** The interpreter is too slow to finish before the first periodic save, on any machine. */
  @Test
  void aCountFinishesAfterAKillThatFollowsAPeriodicSave() throws Exception {
    String count = "-n 18 -p 1 --checkpoint c.json --json";
    shell.run(
        "\"$JAVA\" -Xint -jar \"$JAR\" "
            + count
            + " & until grep -qs 'finished\":\\[\\[' c.json; do sleep 0.1; done; kill -9 $!; wait");
    Result resumed = shell.run("nqueens " + count);
    assertThat(resumed.err()).startsWith("Resuming c.json");
    assertThat(resumed.outOfSuccess())
        .contains("\"total\":666090624,\"unique\":83263591,\"amazon\":1115871,");
  }

  @Test
  void mergeComparesACountWithItsDoubleCheck() throws Exception {
    String runs =
        """
        set -e; nqueens -n 13 --checkpoint count.json; nqueens -n 12 --checkpoint other
        for i in 1 2; do
          nqueens -n 13 --only total --double-check --shard $i/2 --checkpoint check$i.json
        done""";
    shell.run(runs).outOfSuccess();
    assertThat(shell.run("nqueens merge *.json --subtotals").outOfSuccess())
        .contains(" 73712\n", " 9233\n", "agrees on total\n", "Shard 1/1:", "Double check 2/2:");
    assertThat(shell.run("nqueens merge *.json --json").outOfSuccess())
        .contains("\"confirmed\":{\"counts\":[\"total\"],\"shards\":2,");
    shell.run("nqueens merge count.json check1.json").assertRefused(2, "--double-check', missing");
    shell.run("nqueens merge other check?.json").assertRefused(2, "is no double check of other");

    addToSum("check1.json", "solutions", 8);
    shell.run("nqueens merge *.json").assertRefused(3, "differ: total is 73712 against 73720");
  }

  @Test
  void aDeviceThatTheDoubleCheckCaughtTaintsTheCountToo() throws Exception {
    shell
        .run(
            """
            cp "$PROJECT"/src/test/resources/nqueens/format-1/1.1.0/device-16-1.json part1.json
            nqueens -n 16 --double-check --checkpoint second.json""")
        .outOfSuccess();
    JsonObject work = read("part1.json").getAsJsonArray("history").get(0).getAsJsonObject();
    String fault = "[{host: %s, device: %s}]";
    JsonObject second = read("second.json");
    second.add(
        "caught",
        JsonParser.parseString(
            fault.formatted(work.get("host"), work.getAsJsonArray("devices").get(0))));
    write("second.json", second);
    shell.run("nqueens merge *.json").assertRefused(2, "'nqueens status' tells how");
    assertThat(shell.run("nqueens status *.json").outOfSuccess())
        .contains("1/2    distrusted", "erred in second.json", "rename", "-n 16 --double-check\n");
    assertThat(shell.run("nqueens status --json *.json").outOfSuccess()).hasLineCount(2);
    shell.run("nqueens status --unfinished *.json").assertRefused(2, "not both");
  }

  @Test
  void mergeGivesNoMatrixWhoseRowsMissTheTotal() throws Exception {
    shell.run("nqueens -n 8 --per-square --checkpoint c.json").outOfSuccess();
    addToSum("c.json", "square_1_2", 8);
    shell.run("nqueens merge c.json").assertRefused(3, "row 1 adds up to 94, but the total is 92");
  }

  /** Spoils a checkpoint as a fault of hardware would, with a checksum that fits. */
  private void addToSum(String name, String sum, long amount) throws Exception {
    JsonObject json = read(name);
    JsonObject sums = json.getAsJsonObject("sums");
    sums.addProperty(sum, Long.toString(sums.get(sum).getAsLong() + amount));
    write(name, json);
  }

  private JsonObject read(String name) throws Exception {
    return JsonParser.parseString(Files.readString(shell.folder().resolve(name))).getAsJsonObject();
  }

  private void write(String name, JsonObject json) throws Exception {
    json.remove("checksum");
    CRC32C crc = new CRC32C();
    crc.update(json.toString().getBytes(UTF_8));
    json.addProperty("checksum", "%08x".formatted(crc.getValue()));
    Files.writeString(shell.folder().resolve(name), json.toString());
  }

  @Test
  void aSymmetricDoubleCheckSaysWhatItCosts() throws Exception {
    Result result = shell.run("nqueens -n 12,13 --only symmetric --double-check");
    assertThat(result.outOfSuccess()).hasLineCount(3);
    assertThat(result.err()).contains("40 times as long").hasLineCount(1);
  }

  @Test
  void aSaveThatFailsEndsTheRun() throws Exception {
    String count = JAVA + "-n 22 -p 1 --checkpoint in/c.json & ";
    shell
        .run("mkdir in; " + count + "cd in; " + AWAIT_FILE + "mv ../in ../out; wait $!")
        .assertRefused(3, "cannot write in/c.json");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nqueens -n 9 --checkpoint c.json                    | another run: -n 9
          nqueens -n 8 --only total --checkpoint c.json       | another run: -n 8 --only total
          nqueens -n 8 --engine join --checkpoint c.json      | another run: -n 8 --engine join
          nqueens -n 8 --shard 1/2 --checkpoint c.json        | another run: -n 8 --shard 1/2
          nqueens -n 8 --checkpoint c.json; sed -i s/11/12/ c.json | damaged
          nqueens -n 8 --json >c.json                         | not a checkpoint
          echo my notes >c.json                               | not a checkpoint
          touch c.json                                        | not a checkpoint
          """)
  void anyOtherFileIsRefusedAndLeftAsItIs(String setUp, String cause) throws Exception {
    shell.run(setUp).outOfSuccess();
    String before = checkpoint();
    Result result = shell.run("nqueens -n 8 --checkpoint c.json");
    result.assertRefused(2, cause);
    assertThat(result.err()).contains("c.json");
    assertThat(checkpoint()).isEqualTo(before);
    assertThat(shell.files()).containsExactly("c.json");
  }

  @Test
  void shardsGiveNoCountUntilAllAreMerged() throws Exception {
    String shards =
        "for i in 1 2 3 4; do nqueens -n 16 --shard $i/4 --checkpoint p$i.json --json; done";
    assertThat(shell.run(shards).outOfSuccess().lines())
        .hasSize(4)
        .allMatch(line -> line.contains("\"partial\":true"))
        .noneMatch(line -> line.matches(".*\"(total|unique|amazon|amazon_total|classes)\".*"));
    assertThat(shell.run("nqueens merge p*.json --json --subtotals").outOfSuccess())
        .contains("\"total\":14772512,\"unique\":1846955,\"amazon\":25411,", "\"shard\":\"4/4\"");

    shell.run("nqueens -n 15 --shard 4/4 --checkpoint other.json").outOfSuccess();
    Result bad = shell.run("nqueens merge other.json p1.json p2.json p2.json absent.json");
    bad.assertRefused(2, "missing: shards 3/4 to 4/4");
    assertThat(bad.err())
        .contains("repeated: shard 2/4", "mismatched", "other.json (", "cannot read absent.json");
  }

  @Test
  void aDoubleCheckIsARunOfItsOwn() throws Exception {
    String shards =
        "for i in 1 2; do nqueens -n 13 --double-check --shard $i/2 --checkpoint p$i.json; done";
    assertThat(shell.run(shards + "; nqueens merge p?.json --json").outOfSuccess())
        .contains("\"total\":73712,\"unique\":9233,\"amazon\":239,", "\"double_check\":true");
    shell
        .run("nqueens -n 13 --engine tables --shard 1/2 --checkpoint p1.json")
        .assertRefused(2, "another run: -n 13 --double-check");
    shell.run("nqueens -n 13 --double-check --print all").assertRefused(2, "only counts");
  }

  @Test
  void aShardSaysIfTheLimitCutItShort() throws Exception {
    assertThat(shell.run("nqueens -n 8 --print all --shard 1/2 --limit 1").err())
        .contains("--limit");
  }

  @ParameterizedTest
  @CsvSource({"ALL", "UNIQUE", "AMAZON_ALL"})
  void shardedListingsMergeIntoTheWholeOne(Selection selection) throws Exception {
    String list =
        "nqueens -n 12 --print " + EnumConverter.of(selection) + " --shard $i/3 -o p$i.txt >&2";
    Result result = shell.run("for i in 1 2 3; do " + list + "; done; sort -m -V p?.txt");
    assertThat(result.outOfSuccess()).isEqualTo(Oracle.listing(12, selection));
    assertThat(result.err()).contains("shard 2/3").doesNotContain("solutions");
  }
}
