package nqueens.cli.queens;

import java.nio.file.Path;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.options.PathConverter;
import nqueens.queens.print.SolutionFormat;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format}, wherever solutions are printed. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = EnumConverter.Formats.class,
      completionCandidates = EnumConverter.Formats.class,
      description =
          "How to print solutions: ${COMPLETION-CANDIDATES} (default: by the extension of -o,"
              + " or else line).")
  private @Nullable SolutionFormat format;

  boolean isGiven() {
    return format != null;
  }

  @Nullable SolutionFormat given() {
    return format;
  }

  /** The format that was asked for, or else the one that the output file's extension names. */
  SolutionFormat formatFor(@Nullable Path file) {
    return format == null ? byExtension(file) : format;
  }

  static SolutionFormat byExtension(@Nullable Path file) {
    return switch (PathConverter.extension(file)) {
      case "svg" -> SolutionFormat.SVG;
      case "csv" -> SolutionFormat.CSV;
      case "jsonl" -> SolutionFormat.JSONL;
      default -> {
        PathConverter.refuseOtherFormat(
            file, "--format takes " + String.join(", ", new EnumConverter.Formats()), "");
        yield SolutionFormat.LINE;
      }
    };
  }
}
