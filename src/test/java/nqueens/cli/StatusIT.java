package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a long run tells about itself, starting from the files of release 1.0.0. */
class StatusIT {
  private final Shell shell;

  StatusIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @BeforeEach
  void copyReleasedFiles() throws Exception {
    shell.run("cp \"$PROJECT\"/src/test/resources/nqueens/format-1/*.json .").outOfSuccess();
  }

  @Test
  void releasedFilesHaveAStatusButNoCount() throws Exception {
    shell.run("touch -d 2026-05-06T07:08:09Z tables.json");
    assertThat(shell.run("nqueens status *tables.json").outOfSuccess())
        .containsPattern("2/2 +59.0% +2026-05-06T07:08:09Z .* unknown +1 s of CPU time")
        .contains("79.5%, with 1 of 2 shards finished")
        .doesNotContain("15957920", "54583480");
    assertThat(shell.run("nqueens status --unfinished finished-join.json not-yet").outOfSuccess())
        .isEqualTo("2\n");
    assertThat(shell.run("nqueens status --json <(cat sudoku.json)").outOfSuccess())
        .contains("\"finished\":false", "\"last_save\":null,\"host\":null", "\"unfinished\":\"1\"");
  }

  @Test
  void aResumedRunSaysSoAndAddsToTheHistory() throws Exception {
    String count = "nqueens -n 17 --shard 2/2 --checkpoint tables.json --json";
    Result resumed = shell.run(count);
    assertThat(resumed.outOfSuccess()).hasLineCount(1);
    assertThat(resumed.err()).isEqualTo("Resuming tables.json, which is 59.0% done.\n");
    assertThat(shell.run(count).err()).isEqualTo("tables.json is already finished.\n");

    String host = shell.run("uname -n").outOfSuccess().strip();
    assertThat(shell.run("nqueens merge *tables.json").outOfSuccess())
        .contains(" 95815104\n", host + ", and others not recorded", "Dates:");
    JsonObject history =
        JsonParser.parseString(shell.run("nqueens merge *tables.json --json").outOfSuccess())
            .getAsJsonObject()
            .getAsJsonObject("history");
    assertThat(history.get("versions").toString())
        .contains("\"1.0.0\"", System.getProperty("nqueens.version"));
    assertThat(history.get("jvms").getAsString()).contains(Runtime.version().toString());
    assertThat(history.get("complete").getAsBoolean()).isFalse();
  }

  @Test
  void aFileInUseIsReadAndItsRunSaysWhatASignalSaved() throws Exception {
    Result result =
        shell.run(
            """
            "$JAVA" -jar "$JAR" -n 22 -p 1 --shard 2/3 --checkpoint c --progress 2>log &
            until grep -qs done log; do sleep 0.1; done
            nqueens status --unfinished c; kill $!; wait $!; echo $?; tail -n 1 log""");
    assertThat(result.out())
        .matches("1-3\n143\nStopped with \\d+\\.\\d% saved in c; the same command resumes it.\n");
    assertThat(shell.folder().resolve("log")).content().doesNotContain("nothing was saved");
  }

  @Test
  void withoutACheckpointASignalSavesNothing() throws Exception {
    Result result =
        shell.run(
            """
            "$JAVA" -jar "$JAR" -n 22 -p 1 --progress 2>log &
            until grep -qs done log; do sleep 0.1; done; kill $!; wait $!; tail -n 1 log""");
    assertThat(result.out()).isEqualTo("Stopped before the end, so nothing was saved.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --unfinished part*.json       | cannot read part*.json: no such file; if no shard has
          *tables.json typo.json        | cannot read typo.json
          tables.json tables.json       | repeated: shard 2/2
          --unfinished tables.json join.json | mismatched
          tables.json "$JAR"            | not a checkpoint
          tables.json --json --unfinished | conflict
          """)
  void filesThatAreNotOneCountAreRefused(String arguments, String cause) throws Exception {
    shell.run("nqueens status " + arguments).assertRefused(2, cause);
  }
}
