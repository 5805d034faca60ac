package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs bash in a scratch folder, where {@code nqueens} is the built jar. */
record Shell(Path folder) {
  static final Path PROJECT = Path.of("").toAbsolutePath();

  record Result(int status, String out, String err) {
    void assertRefused(int expectedStatus, String cause) {
      assertThat(err).startsWith("nqueens: ").contains(cause).hasLineCount(1);
      assertThat(out).isEmpty();
      assertThat(status).isEqualTo(expectedStatus);
    }

    String outOfSuccess() {
      assertThat(status).as(err).isZero();
      return out;
    }
  }

  Result run(String script) throws IOException, InterruptedException {
    Path out = Files.createTempFile("nqueens", ".out");
    Path err = Files.createTempFile("nqueens", ".err");
    // The launcher explains why a run on a device needs libjsig.
    String setUp =
        "set -o pipefail; nqueens() { LD_PRELOAD=$JAVA_HOME/lib/libjsig.so \"$JAVA\" $JAVA_OPTS -jar \"$JAR\" \"$@\"; }; ";
    ProcessBuilder builder = new ProcessBuilder("bash", "-c", setUp + script);
    Map<String, String> environment = builder.environment();
    environment
        .keySet()
        .removeAll(List.of("NQUEENS_DEBUG", "JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"));
    environment.put("LC_ALL", "C");
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("JAVA", System.getProperty("java.home") + "/bin/java");
    environment.put("PROJECT", PROJECT.toString());
    environment.put("JAR", PROJECT.resolve("target/nqueens.jar").toString());
    environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
    Process process =
        builder
            .directory(folder.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(process.waitFor(90, TimeUnit.SECONDS)).as("ends: %s", script).isTrue();
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  List<String> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
