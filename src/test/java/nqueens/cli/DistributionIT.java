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
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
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
  void theLauncherRunsAndTheManualIsThere() throws Exception {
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
  void noArchiveIsEverReplacedOrDeleted() throws Exception {
    String script =
        """
        set -e; ./link -V >/dev/null; old=$(echo cache/nqueens/*.jsa); touch -t 200001010000 $old
        before=$(ls -il $old); touch -t 209901010000 my*/lib/nqueens/nqueens.jar
        ./link -V >/dev/null; ./link -V >/dev/null
        [ "$(ls -il $old)" = "$before" ]; ls cache/nqueens
        """;
    assertThat(shell.run(script).outOfSuccess()).matches("(\\d+\\.jsa\n){2}");
  }

  @Test
  void ofJobsThatStartTogetherOneBuildsTheArchive() throws Exception {
    String script =
        """
        set -e; mkdir -p jdk/bin; export JAVA_HOME=jdk
        printf '#!/bin/sh\\necho "$@" >>log; exec "$JAVA" "$@"\\n' >jdk/bin/java; chmod +x jdk/bin/java
        for job in 1 2 3 4; do ./link -V & done | wc -l; grep -c Xshare:dump log
        archive=$(echo cache/nqueens/*.jsa); rm -f $archive
        mkdir $archive.new; touch -t 200001010000 $archive.new; ./link -V >/dev/null; [ -s $archive ]
        """;
    assertThat(shell.run(script).outOfSuccess()).isEqualToIgnoringWhitespace("4 1");
  }

  /** The JVM ignores a command about a method that has been renamed. */
  @Test
  void everyMethodThatTheLauncherKeepsFromInliningExists() throws Exception {
    String flags = shell.run("sh -x ./link -V").err();
    Matcher named = Pattern.compile("dontinline,(nqueens[\\w.]+)::(\\w+|\\*)").matcher(flags);
    assertThat(named.find()).isTrue();
    do {
      Class<?> type = Class.forName(named.group(1));
      if (!named.group(2).equals("*")) {
        assertThat(type).hasDeclaredMethods(named.group(2));
      }
    } while (named.find());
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
  void aJvmThatCannotStartIsAFailureAndNoProof() throws Exception {
    String find = " ./link find -n 8";
    shell.run("JAVA_OPTS=-Xmx4gb" + find).assertRefused(3, "Invalid maximum heap size: -Xmx4gb");
    shell.run("JAVA_TOOL_OPTIONS=-XX:+Nothing" + find).assertRefused(3, "'Nothing'");
    shell.run("JDK_JAVA_OPTIONS=-Xmx1k" + find).assertRefused(3, "heap");
    shell.run("echo junk >a.jar; NQUEENS_JAR=a.jar" + find).assertRefused(3, "corrupt");
    assertThat(shell.run("JAVA_OPTS=-Xmx64m ./link find -n 3").status()).isEqualTo(1);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void soIsOneThatHasTooLittleAddressSpace() throws Exception {
    shell.run("ulimit -v 1000000; ./link find -n 8").assertRefused(3, "under this ulimit");
    assertThat(shell.files()).noneMatch(name -> name.startsWith("hs_err"));
  }

  @Test
  void eachJvmBehindALinkGetsAnArchiveAndThenStartsOnce() throws Exception {
    String script =
        """
        set -e; mkdir -p jdk/bin
        for name in old new; do
          printf '#!/bin/sh\\necho %s >>log; exec "$JAVA" "$@"\\n' $name >$name
          chmod +x $name; touch -t 200001010000 $name
        done
        for name in old new old; do
          ln -sf ../../$name jdk/bin/java; JAVA_HOME=jdk ./link -V >/dev/null
        done
        echo $(cat log)
        """;
    assertThat(shell.run(script).outOfSuccess()).isEqualTo("old old old new new new old\n");
  }

  @Test
  void theArchiveServesASmallHeapOnALargeMachineAndALargeHeap() throws Exception {
    String script =
        """
        cp "$JAR" a.jar; export NQUEENS_JAR=a.jar JAVA_TOOL_OPTIONS=-XX:MaxRAM=256g
        for heap in '' -Xmx4g; do
          JAVA_OPTS="$heap -verbose:class" ./link -V | grep 'picocli.CommandLine source: shared'
        done
        """;
    assertThat(shell.run(script).out()).hasLineCount(2);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @ValueSource(strings = {"LANG=C", "LANG=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX"})
  void namesOutsideAsciiWorkInAnyLocale(String locale) throws Exception {
    String script =
        """
        name=$(printf 'gr\\303\\266\\303\\237e'); mkdir $name; cd $name; touch ../cache
        env -u LC_ALL %s ../link find -n 4 -o $name.txt && cat $name.txt
        """;
    assertThat(shell.run(script.formatted(locale))).isEqualTo(new Result(0, "2 4 1 3\n", ""));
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
