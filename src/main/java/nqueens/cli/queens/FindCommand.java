package nqueens.cli.queens;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import nqueens.cli.options.OverwriteGuard;
import nqueens.cli.options.RunnerOptions.ThreadsOption;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Failure;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Constraints;
import nqueens.queens.find.Finder;
import nqueens.queens.print.ColumnWriter;
import nqueens.queens.print.SolutionFormat;
import nqueens.tasks.Deadline;
import nqueens.tasks.Runner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nqueens find}: prints one solution. */
@Command(
    name = "find",
    abbreviateSynopsis = true,
    header = "Find one solution for any N up to 100,000,000, or prove that there is none.",
    description =
        "Prints the queen's column in each row from the top, counted from 1, after verifying it."
            + " The same command gives the same solution at any number of threads.",
    exitCodeList = {
      "0:A solution was printed",
      "1:There is no solution",
      "2:Bad usage or input",
      "3:Failure: time, I/O or memory"
    },
    footer = {
      "  nqueens find -n 1000000 --seed 7 -o million.txt",
      "  nqueens find -n 50 --amazon --queen 1,1 --block 2,4",
      "  nqueens find --board position.txt --time 60"
    })
public final class FindCommand extends Subcommand {
  @Option(
      names = "-n",
      paramLabel = "N",
      description = "The size of the board; required unless --board gives it.")
  private @Nullable Integer size;

  @Mixin private BoardOptions boardOptions = new BoardOptions();

  @Option(names = "--amazon", description = "Keep the queens from a knight's move apart too.")
  private boolean amazon;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Find a random solution; on a large board, another seed gives another.")
  private @Nullable Long seed;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Give up the search after this long (default: never).")
  private @Nullable Duration time;

  @Mixin private OutputOptions outputOptions = new OutputOptions();
  @Mixin private ThreadsOption threads = new ThreadsOption();

  @Override
  public void run() throws IOException, InterruptedException {
    Deadline deadline = time == null ? Deadline.NEVER : Deadline.after(time);
    Runner runner = threads.pool();
    OverwriteGuard.protect(boardOptions.file(), outputOptions.file());
    Constraints board = boardOptions.constraints(size, Constraints.MAX_SIZE);
    SolutionFormat format = outputOptions.formatFor(board.size());
    Finder finder = finder(board);
    try (DataWriter output = outputOptions.open()) {
      Optional<int[]> columns = finder.find(runner, deadline);
      if (columns.isEmpty()) {
        throw Failure.no("no solution: a complete search has ruled out every placement");
      }
      ColumnWriter.print(board, ArrayPlacement.of(columns.get()), format, output);
      output.commit();
    } catch (Deadline.Passed e) {
      throw Failure.of("out of time: --time ended the search, so a solution may still exist");
    }
  }

  private Finder finder(Constraints board) {
    OptionalLong chosen = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
    return Failure.checking("--amazon", () -> new Finder(board, amazon, chosen));
  }
}
