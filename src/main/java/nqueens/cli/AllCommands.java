package nqueens.cli;

import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_DESCRIPTION;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_DESCRIPTION_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_EXIT_CODE_LIST_HEADING;
import static picocli.CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import nqueens.cli.queens.ApproximateCommand;
import nqueens.cli.queens.CheckCommand;
import nqueens.cli.queens.DevicesCommand;
import nqueens.cli.queens.FindCommand;
import nqueens.cli.queens.SampleCommand;
import nqueens.cli.queens.ShowCommand;
import nqueens.cli.queens.SolveCommand;
import nqueens.cli.squares.SquaresCommand;
import nqueens.cli.sudoku.SudokuCommand;
import nqueens.cli.sweep.SweepCommand;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * The whole command line, for the help, the man pages and completion. A run builds the parser of
 * its own command only, which starts sooner.
 *
 * <p>The main command's options are put in groups here, because picocli's own groups would slow the
 * start of every run. The help's styles are added here too, as the man pages are made from the same
 * annotations.
 */
@Command(
    commandListHeading = "%nCommands, each with its own --help:%n",
    subcommands = {
      FindCommand.class,
      SampleCommand.class,
      ApproximateCommand.class,
      CheckCommand.class,
      StatusCommand.class,
      MergeCommand.class,
      ShowCommand.class,
      SweepCommand.class,
      DevicesCommand.class,
      SquaresCommand.class,
      SudokuCommand.class,
    })
final class AllCommands extends SolveCommand {
  private record OptionGroup(String heading, String names) {
    List<OptionSpec> options(Help help) {
      return Stream.of(names.split(" ")).map(help.commandSpec()::findOption).toList();
    }
  }

  private static final OptionGroup MAIN =
      new OptionGroup("Main options", "-n -p --print -o --json");

  private static final List<OptionGroup> GROUPS =
      List.of(
          MAIN,
          new OptionGroup("Listings", "--format --limit --save"),
          new OptionGroup("Given queens and blocked squares", "--board --queen --block"),
          new OptionGroup(
              "What to count, and how",
              "--only --per-square --engine --device --depth --symmetry --schedule"),
          new OptionGroup(
              "Long runs", "--estimate --time --checkpoint --shard --plan --double-check --spark"));

  private static final String SYNOPSIS =
      "@|bold nqueens|@ @|yellow -n|@ N [@|yellow -p|@ THREADS] [@|yellow --print|@ WHAT]"
          + " [@|yellow -o|@ FILE] [OPTIONS]%n       @|bold nqueens|@ COMMAND [OPTIONS]";

  private static final String[] SHORT_FOOTER = {
    "  nqueens -n 12",
    "  nqueens -n 8 --print unique --format board",
    "  nqueens sample -n 50 --count 10",
    "",
    "'nqueens --help' gives all the options, and more examples."
  };

  static Class<?>[] subcommands() {
    return AllCommands.class.getAnnotation(Command.class).subcommands();
  }

  static String nameOf(Class<?> subcommand) {
    return subcommand.getAnnotation(Command.class).name();
  }

  static List<String> names() {
    return Arrays.stream(subcommands()).map(AllCommands::nameOf).toList();
  }

  /**
   * The help of the command of this name, or else of the main command, which also has a short one.
   * It has colour on a terminal.
   */
  static String help(String name, boolean whole) {
    CommandLine main = new CommandLine(AllCommands.class);
    CommandLine subcommand = main.getSubcommands().get(name);
    CommandLine command = subcommand == null ? main : subcommand;
    if (subcommand == null) {
      arrange(main, whole);
    }
    UsageMessageSpec usage = command.getCommandSpec().usageMessage();
    usage.optionListHeading(subcommand == null ? "" : bold(usage.optionListHeading()));
    usage.commandListHeading(bold(usage.commandListHeading()));
    usage.exitCodeListHeading(bold(usage.exitCodeListHeading()));
    usage.footerHeading(bold(usage.footerHeading()));
    return command.getUsageMessage(Help.Ansi.AUTO);
  }

  private static String bold(String heading) {
    return heading.replaceFirst("^%n(.+)%n$", "%n@|bold $1|@%n");
  }

  /** Puts the main command's options first. The short page drops its prose and exit statuses. */
  private static void arrange(CommandLine main, boolean whole) {
    UsageMessageSpec usage = main.getCommandSpec().usageMessage().customSynopsis(SYNOPSIS);
    List<String> description = List.of(SECTION_KEY_DESCRIPTION_HEADING, SECTION_KEY_DESCRIPTION);
    List<String> sections = new ArrayList<>(main.getHelpSectionKeys());
    sections.removeAll(description);
    if (whole) {
      sections.addAll(sections.indexOf(SECTION_KEY_EXIT_CODE_LIST_HEADING), description);
    } else {
      sections.removeAll(List.of(SECTION_KEY_EXIT_CODE_LIST_HEADING, SECTION_KEY_EXIT_CODE_LIST));
      usage.footer(SHORT_FOOTER);
    }
    usage.sectionKeys(sections);
    usage
        .sectionMap()
        .put(
            SECTION_KEY_OPTION_LIST,
            help ->
                whole ? groupedOptions(help) : section(help, MAIN.heading(), MAIN.options(help)));
  }

  private static String groupedOptions(Help help) {
    List<OptionSpec> rest = new ArrayList<>(help.commandSpec().options());
    StringBuilder text = new StringBuilder();
    for (OptionGroup group : GROUPS) {
      List<OptionSpec> options = group.options(help);
      rest.removeAll(options);
      text.append(section(help, group.heading(), options));
    }
    return text + section(help, "Other options", rest);
  }

  private static String section(Help help, String heading, List<OptionSpec> options) {
    return help.createHeading(bold("%n" + heading + ":%n"))
        + help.optionListExcludingGroups(
            options, help.createDefaultLayout(), null, help.parameterLabelRenderer());
  }
}
