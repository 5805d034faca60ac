package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionIT {
  private static final String LIST = "./link -n 8 --print unique";
  private static final String LINES = Oracle.listing(8, Selection.UNIQUE);

  private final Shell shell;

  DistributionIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @BeforeEach
  void unpackBehindSymlinksInAPathWithSpaces() throws Exception {
    String script =
        """
        set -e; mkdir 'my tools'
        tar -xzf "$PROJECT/target/nqueens-%s.tar.gz" -C 'my tools' --strip-components=1
        ln -s "$PWD/my tools/bin/nqueens" absolute; ln -s absolute link
        """;
    shell.run(script.formatted(System.getProperty("nqueens.version"))).outOfSuccess();
  }

  @Test
  void theLauncherRunsAndTheManualAndCompletionAreThere() throws Exception {
    assertThat(shell.run(LIST).outOfSuccess()).isEqualTo(LINES);
    assertThat(
            shell
                .run("cp \"$JAR\" a.jar; NQUEENS_JAR=a.jar JAVA_OPTS=-verbose:class ./link -V")
                .out())
        .contains("picocli.CommandLine source: shared objects file");
    assertThat(shell.run("cat my*/share/man/man1/nqueens.1").out()).contains(".TH", "amazon");
    assertThat(shell.run("cat my*/share/man/man1/*").out())
        .as("markup that was not rendered")
        .doesNotContainPattern("\\*(=|\\\\f)|[A-Z]_");
    assertThat(shell.run(". my*/share/bash-completion/*/nqueens; complete -p nqueens").out())
        .contains("_complete_nqueens");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "touch -t 200001010000 my*/lib/nqueens/nqueens.jar",
        "for a in cache/nqueens/*.jsa; do rm -f $a; echo rubbish >$a; done",
        "rm -rf cache; touch cache"
      })
  void aStaleDamagedOrUnwritableArchiveChangesNothing(String damage) throws Exception {
    Result result = shell.run(LIST + " >/dev/null 2>&1; " + damage + "; " + LIST);
    assertThat(result.outOfSuccess()).isEqualTo(LINES);
    assertThat(result.err()).startsWith("All solutions");
  }

  @Test
  void binMayBeALinkToAnotherFolder() throws Exception {
    String move = "mkdir far; mv my*/bin far; ln -s ../far/bin 'my tools/bin'; ";
    assertThat(shell.run(move + LIST).outOfSuccess()).isEqualTo(LINES);
    shell.run("rm -r my*/lib; " + LIST).assertRefused(3, "nqueens.jar is missing");
  }

  @Test
  void theLauncherHonoursJavaHomeAndJavaOpts() throws Exception {
    shell.run("JAVA_HOME=/nowhere " + LIST).assertRefused(3, "/nowhere");
    shell
        .run("JAVA_OPTS='-Xmx128m -XX:+UseG1GC' ./link -n 17 --symmetry none")
        .assertRefused(3, "the heap has 128 MiB");
  }

  @Test
  void theReadmeExampleCompilesAgainstTheJarAndPrintsWhatItSays() throws Exception {
    String readme = Files.readString(Shell.PROJECT.resolve("README.md"));
    Matcher example =
        Pattern.compile("```java\n(.*?)```.*?```text\n(.*?)```", Pattern.DOTALL).matcher(readme);
    assertThat(example.find()).isTrue();
    Files.writeString(shell.folder().resolve("Example.java"), example.group(1));

    assertThat(shell.run("\"$JAVA\" -cp \"$JAR\" Example.java"))
        .isEqualTo(new Result(0, example.group(2), ""));
  }
}
