package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.cli.Shell.Result;
import nqueens.queens.pairs.opencl.TestDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeviceIT {
  private static final String OCLGRIND = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

  private final Shell shell;

  DeviceIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -n 8 --device cpu                  | is not gpu, or device numbers
          -n 8 --device 0 --engine join      | another --engine
          -n 8 --device 0 --depth 2          | --depth
          -n 8 --device 0 --symmetry none    | --symmetry none
          -n 8 --device 0 --print all        | --print
          -n 8 --device 0 --save d.nqd       | --save
          -n 8 --plan c.json --print all     | --plan only counts
          -n 8 --plan c.json                 | cannot read
          devices                            | install
          -n 8 --device gpu --checkpoint c.json | install
          sweep -n 8 --device gpu -o results | install
          """)
  void badUsageAndAMissingDriverAreRefused(String arguments, String cause) throws Exception {
    shell.run("OCL_ICD_VENDORS=$PWD nqueens " + arguments).assertRefused(2, cause);
    assertThat(shell.files()).isEmpty();
  }

  @Test
  void rusticlIsFoundOrItsAnswerIsShown() throws Exception {
    if (!Files.exists(Path.of("/etc/OpenCL/vendors/rusticl.icd"))) {
      throw TestDevice.skip("rusticl is not installed");
    }
    String alone = "OCL_ICD_VENDORS=rusticl.icd ";
    assertThat(shell.run(alone + "RUSTICL_ENABLE=llvmpipe LP_CL=1 nqueens devices").outOfSuccess())
        .contains("0: llvmpipe", "rusticl");
    shell
        .run(alone + "RUSTICL_ENABLE= nqueens devices")
        .assertRefused(2, "rusticl answers CL_DEVICE_NOT_FOUND");
  }

  /**
   * The JVM's own check prints each signal handler that a library has replaced. Under it JOCL loses
   * what it reads, so the run ends after the first launch.
   */
  @Test
  void aDriverLeavesTheJvmItsSignalHandlers() throws Exception {
    TestDevice.device();
    Result result =
        shell.run(
            "JAVA_OPTS=-Xcheck:jni NQUEENS_JAR=$JAR \"$PROJECT\"/src/dist/bin/nqueens -n 12 --device 0");
    assertThat(result.out() + result.err()).contains("device 0").doesNotContain("handler modified");
  }

  @Test
  void theDefaultLoadsNothingOfOpenCl() throws Exception {
    assertThat(shell.run("JAVA_OPTS=-verbose:class nqueens -n 16").outOfSuccess())
        .contains("nqueens.queens.pairs.CpuJoiner")
        .doesNotContain("org.jocl");
  }

  @Test
  void devicesAreListedChosenAndNamed() throws Exception {
    String name = TestDevice.device().name();
    assertThat(shell.run("nqueens devices").outOfSuccess()).startsWith("0: " + name + " (");
    assertThat(shell.run("nqueens devices --json").outOfSuccess()).startsWith("{\"number\":0,");
    Result counted = shell.run("nqueens -n 12 --queen 1,1 --device 0 --json");
    assertThat(counted.outOfSuccess())
        .contains("\"total\":500,", "\"engine\":\"tables\"", "\"device\":[\"0 (" + name + ")\"]");
    assertThat(counted.err()).isEmpty();
    assertThat(shell.run("nqueens -n 8 --device 0 --estimate").outOfSuccess())
        .contains("Estimated time", "device 0 (" + name + ")")
        .doesNotContain("On one core");
    shell.run("nqueens -n 8 --device 999").assertRefused(2, "0 (" + name + ")");
    shell
        .run(
            "nqueens -n 8 --checkpoint c.json >/dev/null; nqueens -n 8 --checkpoint c.json --device 0")
        .assertRefused(2, "a checkpoint of another engine");
  }

  @Test
  void shardsOfADeviceAndOfTheProcessorHaveOnePlan() throws Exception {
    String name = TestDevice.device().name();
    String count = "nqueens -n 16 --only total ";
    String onDevice =
        shell.run(count + "--shard 1/2 --checkpoint 1.json --device 0").outOfSuccess();
    String audit = shell.run(count + "--shard 1/2").outOfSuccess();
    assertThat(audit.lines().limit(2))
        .anyMatch(line -> line.contains("solutions="))
        .containsExactlyElementsOf(onDevice.lines().limit(2).toList());
    shell.run(count + "--shard 2/2 --checkpoint 2.json").outOfSuccess();
    assertThat(shell.run("nqueens merge 1.json 2.json --subtotals").outOfSuccess())
        .contains(" 14772512\n", "with device 0 (" + name + "), solutions=");
  }

  @Test
  void aSmallShardOnADeviceMustAskForTheTables() throws Exception {
    TestDevice.device();
    String shard = "nqueens -n 12 --shard 1/2 --checkpoint 1.json --device 0";
    shell.run(shard).assertRefused(2, "give every shard --engine tables");
    assertThat(shell.files()).doesNotContain("1.json");
    shell.run(shard + " --engine tables").outOfSuccess();
  }

  @Test
  void aSignalEndsTheRunAndLeavesACheckpoint() throws Exception {
    TestDevice.device();
    String count = "\"$JAVA\" -jar \"$JAR\" -n 26 --device 0 --checkpoint c.json";
    assertThat(shell.run("timeout --preserve-status -s INT 3 " + count).status()).isEqualTo(130);
    assertThat(shell.files()).contains("c.json").doesNotContain(".c.json.lock");
    shell.run("nqueens merge c.json").assertRefused(2, "unfinished");
  }

  @Test
  void aSweepTimesADeviceBesideTheProcessor() throws Exception {
    String name = TestDevice.device().name();
    shell.run("nqueens sweep -n 6 -p 1,2 --device cpu,0 --runs 1 -o results").outOfSuccess();
    assertThat(Files.readString(shell.folder().resolve("results/speedup.svg")))
        .contains("tables, dynamic", name);
  }

  /** Oclgrind has 32 KiB of local memory, the least that a device may have. */
  @Test
  void oclgrindFindsNoRaceAndNoBadAccess() throws Exception {
    if (!Files.exists(Path.of(OCLGRIND))) {
      throw TestDevice.skip("Oclgrind is not installed");
    }
    Result result =
        shell.run(
            "echo "
                + OCLGRIND
                + " >oclgrind.icd; OCL_ICD_VENDORS=$PWD OCLGRIND_DATA_RACES=1"
                + " nqueens -n 6 -p 1 --device 0");
    assertThat(result.outOfSuccess()).contains("All solutions:            4\n", "Oclgrind");
    assertThat(result.err()).isEmpty();
  }
}
