package nqueens.cli.queens;

import java.nio.file.Path;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.PathConverter;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.queens.print.SolutionFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code -o} and {@code --format}, wherever solutions or counts by square are printed. */
public final class OutputOptions {
  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Write the output to FILE, which is replaced only on success.")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = EnumConverter.Formats.class,
      completionCandidates = EnumConverter.Formats.class,
      description =
          "How to print: ${COMPLETION-CANDIDATES} (default: by the extension of -o, or else line).")
  private @Nullable SolutionFormat format;

  public @Nullable Path file() {
    return file;
  }

  public @Nullable SolutionFormat givenFormat() {
    return format;
  }

  /** The format that was asked for, or else the one that the file's extension names. */
  SolutionFormat format() {
    if (format != null) {
      return format;
    }
    String formats = "--format takes " + String.join(", ", new EnumConverter.Formats());
    PathConverter.refuseOtherFormat(file, formats, "svg csv jsonl");
    return switch (PathConverter.extension(file)) {
      case "svg" -> SolutionFormat.SVG;
      case "csv" -> SolutionFormat.CSV;
      case "jsonl" -> SolutionFormat.JSONL;
      default -> SolutionFormat.LINE;
    };
  }

  /** The same, but it refuses a format that cannot draw a board of this size. */
  SolutionFormat formatFor(int size) {
    SolutionFormat chosen = format();
    Failure.refuseIf(
        size > chosen.maxSize(),
        "--format " + EnumConverter.of(chosen) + " draws N up to " + chosen.maxSize());
    return chosen;
  }

  public DataWriter open() {
    return DataWriter.open(file);
  }
}
