package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.io.IOException;
import java.nio.file.Path;
import nqueens.Selection;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.RunnerOptions.ThreadsOption;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Summary;
import nqueens.io.BadInputException;
import nqueens.queens.store.DictionaryReader;
import nqueens.queens.store.SavedListing;
import nqueens.tasks.Pool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqueens show}: reads a saved dictionary. */
@Command(
    name = "show",
    header = "Print the counts or the solutions in a file that --save wrote.",
    description =
        "Gives the same counts and lines as the search, except that all and amazon-all come class"
            + " by class.",
    exitCodeList = {"0:Done", "2:Bad usage, or a damaged file", "3:Failure: I/O or memory"},
    footer = {
      "  nqueens show 16.nqd --json",
      "  nqueens show 16.nqd --print unique --skip 1000000 --limit 1"
    })
public final class ShowCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The saved dictionary.")
  private Path file = Path.of("");

  @Mixin private PrintOptions print = new PrintOptions();

  @Option(names = "--skip", paramLabel = "K", description = "Leave out the first K solutions.")
  private @Nullable Long skip;

  @Option(names = "--json", description = "Print the summary as one JSON object.")
  private boolean json;

  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public void run() throws BadInputException, InterruptedException {
    Selection selection = print.selection();
    print.check(/* printsMatrix= */ false);
    OverwriteGuard.protect(file.toAbsolutePath(), print.target());
    refuseIf(skip != null && selection == null, "--skip has no effect without --print");
    refuseIf(skip != null && skip < 0, "--skip must be at least 0, not " + skip);
    refuseIf(threads.isGiven() && selection == null, "-p has no effect without --print");
    Pool pool = threads.pool();
    Summary summary = new Summary();
    try (DictionaryReader dictionary = DictionaryReader.open(file)) {
      boolean onStdout = selection != null && list(dictionary, pool);
      summary.board(dictionary.size()).counts(dictionary.classes().counts());
      summary.seconds().print(json, onStdout);
    } catch (IOException e) {
      throw BadInputException.cannotRead(file, e);
    }
  }

  /** Returns whether the lines went to stdout. */
  private boolean list(DictionaryReader dictionary, Pool pool)
      throws IOException, InterruptedException {
    try (DataWriter lines = print.output.open()) {
      SavedListing.print(dictionary, print.printer(lines), skip == null ? 0 : skip, pool);
      lines.commit();
      return lines.isStandardOutput();
    }
  }
}
