package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.nio.file.Path;
import java.util.Objects;
import nqueens.Selection;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.terminal.DataWriter;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.SolutionPrinter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which solutions to print, and where. */
final class PrintOptions {
  @Option(
      names = "--print",
      paramLabel = "WHAT",
      converter = EnumConverter.Selections.class,
      completionCandidates = EnumConverter.Selections.class,
      description = "List solutions: ${COMPLETION-CANDIDATES}.")
  private @Nullable Selection selection;

  @Mixin OutputOptions output = new OutputOptions();

  @Option(names = "--limit", paramLabel = "K", description = "Stop after K solutions.")
  private @Nullable Long limit;

  /** The counts by square take {@code -o} and {@code --format} too. */
  void check(boolean printsMatrix) {
    boolean prints = selection != null || printsMatrix;
    refuseIf(
        !prints && output.file() != null,
        "-o has no effect without --print; redirect counts with >");
    // A name that promises another format is refused before any work.
    String format = "--format " + EnumConverter.of(output.format());
    refuseIf(
        !prints && output.givenFormat() != null && !asksForCsvCounts(),
        format + " has no effect without --print; counts take --format csv or --json");
    refuseIf(limit != null && selection == null, "--limit has no effect without --print");
    refuseIf(limit != null && limit < 1, "--limit must be at least 1, not " + limit);
  }

  boolean asksForCsvCounts() {
    return selection == null && output.givenFormat() == SolutionFormat.CSV;
  }

  @Nullable Selection selection() {
    return selection;
  }

  /** Where the solutions go, or null if none are printed. */
  @Nullable Path target() {
    return selection != null && output.file() == null ? DataWriter.STANDARD : output.file();
  }

  /** Prints the selected solutions, of which there must be some, to an open writer. */
  SolutionPrinter printer(DataWriter writer) {
    long most = limit == null ? Long.MAX_VALUE : limit;
    return new SolutionPrinter(Objects.requireNonNull(selection), output.format(), writer, most);
  }
}
