package nqueens.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import nqueens.cli.Shell.Result;
import nqueens.queens.pairs.opencl.TestDevice;
import org.apache.spark.launcher.JavaModuleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar under spark-submit, in local mode. */
class SparkIT {
  private final Shell shell;

  SparkIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  private Result submit(String master, String arguments) throws Exception {
    return shell.run(command(master, arguments));
  }

  /** The class path starts with the scratch folder. */
  private static String command(String master, String arguments) {
    String libraries =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.endsWith(".jar") && !entry.endsWith("nqueens.jar"))
            .collect(joining(File.pathSeparator));
    return """
        "$JAVA" %s -cp '.:%s' org.apache.spark.deploy.SparkSubmit \
          --master '%s' --conf spark.ui.enabled=false \
          --conf spark.serializer=org.apache.spark.serializer.KryoSerializer "$JAR" %s --spark"""
        .formatted(JavaModuleOptions.defaultModuleOptions(), libraries, master, arguments);
  }

  @Test
  void sparkFinishesACheckpointThatThreadsBegan() throws Exception {
    shell.run("cp \"$PROJECT\"/src/test/resources/nqueens/format-1/*tables.json .").outOfSuccess();
    assertThat(
            submit("local[3]", "-n 17 --shard 2/2 --checkpoint tables.json --json").outOfSuccess())
        .hasLineCount(1)
        .contains("\"partial\":true", "\"threads\":3", "\"spark\":true");
    assertThat(shell.run("nqueens merge *.json --json").outOfSuccess())
        .contains("\"total\":95815104,\"unique\":11977939,\"amazon\":166463,")
        .contains("\"hosts\":[\"" + shell.run("uname -n").outOfSuccess().strip() + "\"]");
  }

  @Test
  void aCountThatForgetsTheOptionSaysWhereItRan() throws Exception {
    assertThat(shell.run(command("local[2]", "-n 8").replace(" --spark", "")).outOfSuccess())
        .contains("on local threads, as --spark was not given");
  }

  @Test
  void countsBySquareComeFromSpark() throws Exception {
    Result result = submit("local[2]", "-n 8 --per-square --format csv");
    assertThat(result.outOfSuccess()).startsWith("4,8,16,18,18,16,8,4\n");
    assertThat(result.err()).contains("on Spark");
  }

  @Test
  void executorsUseTheirOwnDevices() throws Exception {
    String label = TestDevice.device().label();
    assertThat(submit("local[2]", "-n 12 --device 0 --json").outOfSuccess())
        .contains("\"total\":14200,", "\"device\":[\"" + label + "\"]");
    Result missing = submit("local[1]", "-n 12 --device 99");
    assertThat(missing.status()).isEqualTo(2);
    assertThat(missing.err()).contains("nqueens: on an executor, there is no OpenCL device 99");
  }

  @Test
  void theSidePuzzlesRunThereToo() throws Exception {
    shell.run("echo ................ >sudoku; printf '11111\\n11111\\n11101\\n' >grid");
    assertThat(submit("local[2]", "sudoku sudoku --count").outOfSuccess()).isEqualTo("288\n");
    assertThat(submit("local[2]", "sudoku sudoku --count --shard 1/2 --json").outOfSuccess())
        .contains("\"spark\":true");
    assertThat(submit("local[2]", "squares grid --json").outOfSuccess()).contains("\"count\":3,");
  }

  @Test
  void aMasterThatMakesNoSenseGetsALineOfItsOwn() throws Exception {
    Result result = submit("local[0]", "-n 8");
    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("nqueens: Spark failed: ");
  }

  @Test
  void aSparkOnAnotherScalaIsNamed() throws Exception {
    shell.run("echo version.number=2.12.18 >library.properties");
    Result result = submit("local[1]", "-n 8");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("nqueens: --spark needs", "this Spark is on Scala 2.12.18");
  }

  @Test
  void aSignalIsNoFailureOfSpark() throws Exception {
    String stop =
        " 2>log & until grep -qs 'Finished task' log; do sleep 0.1; done; kill $!; wait $!";
    assertThat(shell.run(command("local[1]", "-n 22 --checkpoint c") + stop).status())
        .isEqualTo(143);
    assertThat(shell.folder().resolve("log")).content().doesNotContain("nqueens: ");
    assertThat(shell.folder().resolve("c")).exists();
  }
}
