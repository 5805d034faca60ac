package nqueens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import nqueens.cli.Shell.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The plain jar in unkind surroundings. */
class EnvironmentIT {
  private final Shell shell;

  EnvironmentIT(@TempDir Path folder) {
    shell = new Shell(folder);
  }

  @ParameterizedTest
  @EnabledOnOs(OS.LINUX)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          C       | \\303\\266 | nqueens find -n 4 -o $name/out
          C       | \\303\\266 | cd $name; nqueens sweep -n 4 -o results
          C       | \\303\\266 | cd $name; mkdir '../gr??e'; nqueens find -n 4 -o out
          C.UTF-8 | \\366      | nqueens sweep -n 4 -o $name
          C.UTF-8 | \\366      | cd $name; nqueens sweep -n 4 -o results
          C.UTF-8 | \\366      | ln -s $name.json link; nqueens -n 4 --checkpoint link
          """)
  void aNameThatJavaWouldMisreadIsRefused(String locale, String letter, String command)
      throws Exception {
    String name = "export LC_ALL=" + locale + "; name=$(printf 'gr" + letter + "e'); mkdir $name; ";
    shell.run(name + command).assertRefused(2, "is not in this locale's encoding");
    assertThat(shell.run("find . -type f").outOfSuccess()).isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aMisreadFolderIsNoInternalError() throws Exception {
    String enter = "name=$(printf 'gr\\303\\266e'); mkdir $name; cd $name; ";
    Result result = shell.run(enter + "echo 1 | nqueens squares -");
    // Later JDKs run in such a folder.
    if (result.status() != 0) {
      result.assertRefused(2, "the name of the current folder");
    }
    assertThat(shell.run(enter + "nqueens find -n 4").outOfSuccess()).isEqualTo("2 4 1 3\n");
  }

  @Test
  void anInternalErrorNamesTheWayToItsStackTrace() throws Exception {
    shell.run("cp \"$JAR\" broken.jar").outOfSuccess();
    try (FileSystem jar = FileSystems.newFileSystem(shell.folder().resolve("broken.jar"))) {
      Files.delete(jar.getPath("nqueens/queens/print/SvgSheet.class"));
    }
    String find = "JAR=broken.jar nqueens find -n 4 --format svg";
    shell.run(find).assertRefused(3, "set NQUEENS_DEBUG=1");
    Result traced = shell.run("NQUEENS_DEBUG=1 " + find);
    assertThat(traced.status()).isEqualTo(3);
    assertThat(traced.err()).startsWith("nqueens: internal error").contains("\tat nqueens.");
  }

  @Test
  void aCheckpointIsReadFromAPipeButNeverSavedToOne() throws Exception {
    String merge = "nqueens -n 8 --checkpoint c >/dev/null; nqueens merge <(cat c) --json";
    assertThat(shell.run(merge).outOfSuccess()).contains("\"total\":92");
    shell.run("mkfifo p; nqueens -n 8 --checkpoint p").assertRefused(2, "not a regular file");
  }
}
