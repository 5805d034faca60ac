package nqueens.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.Subcommand;
import nqueens.cli.queens.SolveCommand;
import nqueens.cli.sudoku.SudokuCommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.StatusReport;
import nqueens.io.BadInputException;
import nqueens.queens.CountPlan;
import nqueens.sudoku.exact.SudokuCount;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.checkpoint.ShardFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nqueens status}: shows how far a count has come. */
@Command(
    name = "status",
    header = "Show how far the checkpoints of a count have come.",
    description =
        "Gives each shard's share done, last save, host and time left, and the whole run's. It"
            + " never prints a count, and does not disturb a run that is using the files.",
    exitCodeList = {
      "0:Done, whether or not the count is finished",
      "2:Bad usage, or the files are not of one count"
    },
    footer = {
      "  nqueens status part*.json",
      "  left=$(nqueens status --unfinished part*.json) && [ -n \"$left\" ] &&",
      "    sbatch --array=\"$left\" job.sh"
    })
final class StatusCommand extends Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "The checkpoints of one count, and of its double check.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--unfinished",
      description =
          "Print only the shards that must still run, such as 8,10,13-100, with those that have no"
              + " file yet.")
  private boolean unfinished;

  @Option(names = "--json", description = "Print the status as one JSON object.")
  private boolean json;

  @Override
  public void run() throws BadInputException {
    Failure.refuseIf(unfinished && json, "--unfinished and --json conflict; the JSON has the list");
    for (Path file : files) {
      OverwriteGuard.protect(file.toAbsolutePath());
    }
    List<ShardFiles> runs = read();
    Failure.refuseIf(
        unfinished && runs.size() > 1, "--unfinished takes a count or its double check, not both");
    for (ShardFiles run : runs) {
      StatusReport report = new StatusReport(run, plan(run).part());
      if (unfinished) {
        // Submitting a distrusted shard again is no use until its file has been renamed.
        System.err.print(report.distrust());
        DataWriter.print(report.unfinished());
      } else {
        String gap = run.equals(runs.get(0)) ? "" : "\n";
        DataWriter.print(json ? report.json() : gap + report.text(Instant.now()));
      }
    }
  }

  /**
   * A name with no file may be that of a shard that has not begun. If there are more such names
   * than shards that lack a file, one is a mistake, so they are refused. Only a file tells how many
   * shards there are, so one must have begun.
   */
  private List<ShardFiles> read() throws BadInputException {
    List<Path> absent = files.stream().filter(Files::notExists).toList();
    List<Path> present = new ArrayList<>(files);
    present.removeAll(new HashSet<>(absent));
    List<ShardFiles> runs = ShardFiles.read(present);
    for (ShardFiles run : runs) {
      run.refuseFaults();
    }
    if (absent.size() > runs.stream().mapToInt(run -> run.missing().cardinality()).sum()) {
      String names = ShardFiles.abridge(absent.stream().map(Path::toString).toList());
      String advice = present.isEmpty() ? "; if no shard has begun, all of them must run" : "";
      throw new BadInputException("cannot read " + names + ": no such file" + advice);
    }
    return runs;
  }

  static PortablePlan<Void> plan(ShardFiles shards) throws BadInputException {
    return switch (shards.first().checkpoint().kind()) {
      case SolveCommand.KIND -> shards.plan(CountPlan.class);
      case SudokuCommand.KIND -> shards.plan(SudokuCount.class);
      default -> throw new BadInputException(shards.first().file() + " needs a newer nqueens");
    };
  }
}
