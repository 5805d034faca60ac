package nqueens.cli;

import picocli.CommandLine.Command;

/**
 * The whole command line, for the help, the man pages and completion. A run builds the parser of
 * its own command only, which starts sooner.
 */
@Command(
    commandListHeading = "%nCommands, each with its own --help:%n",
    subcommands = {
      FindCommand.class,
      CheckCommand.class,
      MergeCommand.class,
      ShowCommand.class,
      SweepCommand.class,
      SquaresCommand.class,
      SudokuCommand.class,
    })
final class AllCommands extends SolveCommand {}
