package nqueens.cli;

import nqueens.format.Format;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --format}, wherever solutions are printed. */
final class FormatOption {
  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = Words.Formats.class,
      completionCandidates = Words.Formats.class,
      description = "How to print solutions: ${COMPLETION-CANDIDATES} (default: line).")
  private @Nullable Format format;

  boolean isGiven() {
    return format != null;
  }

  Format format() {
    return format == null ? Format.LINE : format;
  }
}
