package nqueens.cli.options;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The help option and the help's layout, for every command. */
@Command(
    descriptionHeading = "%n",
    parameterListHeading = "%n",
    optionListHeading = "%nOptions:%n",
    exitCodeListHeading = "%nExit status:%n",
    footerHeading = "%nExamples:%n",
    sortOptions = false,
    sortSynopsis = false)
public final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show the help.")
  boolean help;
}
