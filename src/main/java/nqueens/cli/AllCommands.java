package nqueens.cli;

import java.util.Arrays;
import java.util.List;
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
import picocli.CommandLine.Command;

/**
 * The whole command line, for the help, the man pages and completion. A run builds the parser of
 * its own command only, which starts sooner.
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
  static Class<?>[] subcommands() {
    return AllCommands.class.getAnnotation(Command.class).subcommands();
  }

  static String nameOf(Class<?> subcommand) {
    return subcommand.getAnnotation(Command.class).name();
  }

  static List<String> names() {
    return Arrays.stream(subcommands()).map(AllCommands::nameOf).toList();
  }
}
