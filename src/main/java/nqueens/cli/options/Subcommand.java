package nqueens.cli.options;

import java.io.IOException;
import nqueens.cli.terminal.Failure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What every command has: the help option, the help's layout, and something to run. */
@Command(
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    optionListHeading = "%nOptions:%n",
    exitCodeListHeading = "%nExit status:%n",
    footerHeading = "%nExamples:%n",
    sortOptions = false,
    sortSynopsis = false)
public abstract class Subcommand {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = Integer.MAX_VALUE,
      description = "Show the help.")
  boolean help;

  /** Runs with the options that have been parsed. It ends badly by throwing a {@link Failure}. */
  public abstract void run() throws IOException, InterruptedException;
}
