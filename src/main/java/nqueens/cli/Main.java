package nqueens.cli;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import nqueens.DeviceFailureException;
import nqueens.NoDeviceException;
import nqueens.NotEnoughMemoryException;
import nqueens.cli.options.PathConverter;
import nqueens.cli.options.Subcommand;
import nqueens.cli.queens.SolveCommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.ExitHook;
import nqueens.cli.terminal.Failure;
import nqueens.io.BadInputException;
import nqueens.io.FailureReason;
import nqueens.queens.QueryConflictException;
import nqueens.queens.print.SvgSheet;
import nqueens.queens.print.SvgSheet.TooManyBoardsException;
import nqueens.tasks.spark.ClusterException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The program: runs a command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(execute(args));
  }

  /** Returns the exit status. */
  static int execute(String... args) {
    int status = 0;
    try {
      run(args);
    } catch (DataWriter.ClosedPipe e) {
      // The reader has all that it wants, as with `| head`.
    } catch (Failure failure) {
      status = failure.report();
    } catch (ParameterException e) {
      status = Failure.usage(UsageHints.explain(e)).report();
    } catch (QueryConflictException e) {
      status = Failure.usage(e.inOptions()).report();
    } catch (BadInputException e) {
      status = Failure.usage(String.valueOf(e.getMessage())).report();
    } catch (TooManyBoardsException e) {
      String most = "--format svg draws at most " + SvgSheet.MAX_BOARDS + " boards";
      status = Failure.usage(most + ", and there are more; choose how many with --limit").report();
    } catch (ClusterException e) {
      // On a signal Spark stops itself, which fails the jobs that were running.
      ExitHook.yieldToSignal();
      status = ofCluster(e).report();
    } catch (NoDeviceException e) {
      status = Failure.usage(String.valueOf(e.getMessage())).report();
    } catch (DeviceFailureException e) {
      ExitHook.yieldToSignal();
      status = Failure.of(String.valueOf(e.getMessage()), e).report();
    } catch (NotEnoughMemoryException e) {
      String advice = "; drop --symmetry none, or give it more with JAVA_OPTS=-Xmx...";
      status = Failure.of(e.getMessage() + advice).report();
    } catch (OutOfMemoryError e) {
      status =
          Failure.of("out of memory; use fewer threads (-p), or a larger heap (JAVA_OPTS=-Xmx...)")
              .report();
    } catch (InterruptedException | RuntimeException | Error e) {
      ExitHook.yieldToSignal();
      status = unexpected(e).report();
    }
    return status;
  }

  private static Failure ofCluster(ClusterException failure) {
    return FailureReason.behind(failure, NoDeviceException.class)
        .map(cause -> Failure.usage("on an executor, " + cause.getMessage()))
        .orElseGet(() -> Failure.of(String.valueOf(failure.getMessage()), failure));
  }

  private static Failure unexpected(Throwable cause) {
    // The JDK's management classes cannot be loaded in a folder whose name Java has misread.
    return cause instanceof LinkageError && PathConverter.isCurrentFolderMisread()
        ? Failure.usage(PathConverter.explainMisread("the name of the current folder"))
        : Failure.internal(cause);
  }

  static void run(String... args) throws BadInputException, InterruptedException {
    Failure.refuseIf(args.length == 0, UsageHints.NO_ARGUMENTS);
    boolean named = !args[0].startsWith("-");
    CommandLine parser = new CommandLine(named ? subcommand(args) : SolveCommand.class);
    parser.registerConverter(Path.class, new PathConverter());
    parser.setExpandAtFiles(false).parseArgs(Arrays.copyOfRange(args, named ? 1 : 0, args.length));
    if (parser.isUsageHelpRequested()) {
      DataWriter.print(HelpPage.of(args[0], /* whole= */ List.of(args).contains("--help")));
    } else if (parser.isVersionHelpRequested()) {
      DataWriter.print(String.join("\n", parser.getCommandSpec().version()) + "\n");
    } else {
      parser.<Subcommand>getCommand().run();
    }
  }

  private static Class<?> subcommand(String[] args) {
    for (Class<?> command : AllCommands.subcommands()) {
      if (AllCommands.nameOf(command).equals(args[0])) {
        return command;
      }
    }
    throw Failure.usage(UsageHints.notACommand(List.of(args)));
  }
}
