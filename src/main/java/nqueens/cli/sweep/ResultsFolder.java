package nqueens.cli.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static nqueens.cli.terminal.Failure.refuseIf;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.tasks.speedup.SweepReport;

/** The folder of {@code sweep -o}. Nothing in it is replaced unless a sweep wrote it. */
record ResultsFolder(Path folder) {
  private static final String CSV = "sweep.csv";

  /** Every file of a sweep says what it is within this many bytes of its start. */
  private static final int SIGNATURE_BYTES = 1024;

  /** These tell a sweep's rows, its report, its charts, and the charts of release 1.0.0. */
  private static final Pattern SIGNATURES =
      Pattern.compile(
          String.join(
              "|",
              "^n,threads,depth,engine,schedule,median_seconds,min_seconds,max_seconds,",
              "^# Speedup sweep\n.*\n- Program: nqueens ",
              "<desc>A chart of nqueens sweep</desc>",
              " height=\"400px\" version=\"1.1\" viewBox=\"0 0 880 400\" width=\"880px\" "),
          Pattern.DOTALL);

  /** Makes the folder, and checks that every file of a sweep can be written there. */
  void prepare() {
    try {
      Files.createDirectories(folder);
    } catch (FileAlreadyExistsException e) {
      throw Failure.of("cannot write " + folder + ": Not a directory");
    } catch (IOException e) {
      throw Failure.cannotWrite(folder.toString(), e);
    }
    check(CSV);
    SweepReport.fileNames().forEach(this::check);
  }

  private void check(String name) {
    Path file = folder.resolve(name);
    refuseIf(
        Files.exists(file, NOFOLLOW_LINKS) && !isFromASweep(file),
        file + " is not from a sweep, and would be replaced; choose another -o");
    DataWriter.open(file).close();
  }

  private static boolean isFromASweep(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream bytes = Files.newInputStream(file)) {
      return SIGNATURES.matcher(new String(bytes.readNBytes(SIGNATURE_BYTES), UTF_8)).find();
    } catch (IOException e) {
      throw Failure.cannotWrite(file.toString(), e);
    }
  }

  /** Stores the rows so far, and deletes an earlier sweep's report, which would contradict them. */
  void keepRows(String csv) {
    write(CSV, csv);
    for (String name : SweepReport.fileNames()) {
      try {
        Files.deleteIfExists(folder.resolve(name));
      } catch (IOException e) {
        throw Failure.cannotWrite(folder.resolve(name).toString(), e);
      }
    }
  }

  void write(String name, String text) {
    try (DataWriter file = DataWriter.open(folder.resolve(name))) {
      file.write(text);
      file.commit();
    }
  }
}
