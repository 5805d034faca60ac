package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.stream.Stream;
import nqueens.cli.Shell.Result;
import nqueens.io.Svg;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SamplingIT {
  private Shell shell;

  @BeforeEach
  void makeShell(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @Test
  void theReportedSeedRepeatsASample() throws Exception {
    Result first = shell.run("nqueens sample -n 50 --count 100 -p 1");
    assertThat(first.outOfSuccess()).hasLineCount(100);
    String seed = first.err().replaceFirst("Repeat this sample with (--seed \\d+)\n", "$1");
    assertThat(shell.run("nqueens sample -n 50 --count 100 -p 3 " + seed))
        .isEqualTo(new Result(0, first.out(), ""));
  }

  @Test
  void aSampleHasTheFormatsOfAListing() throws Exception {
    String listing = shell.run("nqueens -n 10 --print amazon-all --format csv").outOfSuccess();
    String sample = "nqueens sample -n 10 --amazon --seed 1 --count 50 ";
    assertThat(shell.run(sample + "-o s.csv && cat s.csv").outOfSuccess().lines())
        .hasSize(51)
        .hasSameElementsAs(listing.lines().toList());
    assertThat(Svg.parse(shell.run(sample + "--format svg").outOfSuccess()).texts()).hasSize(50);
  }

  @Test
  void anEstimateIsSpelledAsOne() throws Exception {
    String out = shell.run("nqueens approximate -n 8 --time 2 --seed 1 --json").outOfSuccess();
    JsonObject json = JsonParser.parseString(out).getAsJsonObject();
    assertThat(out).containsPattern("\"estimate\":\"[89]\\.\\d+e1\"");
    assertThat(Stream.of("low", "estimate", "high").map(key -> json.get(key).getAsBigDecimal()))
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(number -> number.compareTo(BigDecimal.valueOf(70)) > 0);
    assertThat(shell.run("nqueens approximate -n 1 --time 1").outOfSuccess())
        .containsSubsequence("about 1.00e0", "95% interval", "estimated from", "seed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sample -n 3 -o kept.csv                  | 1 | N = 3 has no solution
          approximate -n 9 --amazon --time 999     | 1 | N = 9 has no amazon solution
          sample -n 100001                         | 2 | from 1 to 100000
          sample -n 8 --count 0                    | 2 | --count must be at least 1
          sample -n 8 --count 1001 --format svg    | 2 | at most 1000 boards
          approximate -n 1001                      | 2 | from 1 to 1000,
          approximate -n 1000 --time 0.1           | 3 | give it more time
          approximate -n 8 --time 0.0000000001     | 3 | give it more time
          """)
  void refusesInOneLine(String arguments, int status, String cause) throws Exception {
    shell.run("nqueens " + arguments).assertRefused(status, cause);
    assertThat(shell.files()).isEmpty();
  }
}
