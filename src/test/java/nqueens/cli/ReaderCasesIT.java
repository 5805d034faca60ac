package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Small inputs in the shapes that people's programs and spreadsheets write, with model-labelled
 * answers: the right exit statuses, and a pattern for the output of a successful run.
 */
class ReaderCasesIT {
  static Stream<Named<JsonObject>> cases() throws Exception {
    return Files.readAllLines(Path.of("src/test/resources/nqueens/reader-cases.jsonl")).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .map(object -> Named.of(object.get("name").getAsString(), object));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void theAnswerIsRight(JsonObject example, @TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("in"), example.get("input").getAsString());
    String command = "nqueens " + example.get("args").getAsString() + " in";
    Result result = new Shell(folder).run("JAVA_OPTS=-XX:TieredStopAtLevel=1 " + command);
    assertThat(example.getAsJsonArray("status").asList())
        .as(result.err())
        .map(JsonElement::getAsInt)
        .contains(result.status());
    assertThat(result.err()).doesNotContain("internal error");
    if (result.status() != 0) {
      assertThat(result.out()).doesNotContain("OK");
      assertThat(result.err()).containsPattern("nqueens: in, line \\d");
    } else {
      assertThat(result.out()).containsPattern(example.get("stdout").getAsString());
    }
  }
}
