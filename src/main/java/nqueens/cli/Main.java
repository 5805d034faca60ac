package nqueens.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import nqueens.DeviceFailureException;
import nqueens.NoDeviceException;
import nqueens.NotEnoughMemoryException;
import nqueens.cli.options.PathConverter;
import nqueens.cli.options.SecondsConverter;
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
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The program: runs a command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private static final String NO_ARGUMENTS =
      "give a board's size, as in 'nqueens -n 8'; 'nqueens --help' lists the options and commands";

  /** A word is taken for a command's name if this many changed letters would make it so. */
  private static final int MAX_TYPOS = 2;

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
      status = Failure.usage(explain(e)).report();
    } catch (QueryConflictException e) {
      status = Failure.usage(e.inOptions()).report();
    } catch (BadInputException | NoDeviceException e) {
      status = Failure.usage(String.valueOf(e.getMessage())).report();
    } catch (TooManyBoardsException e) {
      String most = "--format svg draws at most " + SvgSheet.MAX_BOARDS + " boards";
      status = Failure.usage(most + ", and there are more; choose how many with --limit").report();
    } catch (ClusterException e) {
      // On a signal Spark stops itself, which fails the jobs that were running.
      ExitHook.yieldToSignal();
      status = ofCluster(e).report();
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
    } catch (IOException | InterruptedException | RuntimeException | Error e) {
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

  static void run(String... args) throws IOException, InterruptedException {
    Failure.refuseIf(args.length == 0, NO_ARGUMENTS);
    boolean named = !args[0].startsWith("-");
    CommandLine parser = new CommandLine(named ? subcommand(args) : SolveCommand.class);
    parser.registerConverter(Path.class, new PathConverter());
    parser.registerConverter(Duration.class, new SecondsConverter());
    parser.setExpandAtFiles(false).parseArgs(Arrays.copyOfRange(args, named ? 1 : 0, args.length));
    if (parser.isUsageHelpRequested()) {
      DataWriter.print(AllCommands.help(args[0], /* whole= */ List.of(args).contains("--help")));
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
    throw Failure.usage(notACommand(List.of(args)));
  }

  /** Points from a first word that is neither a command nor an option to the right command. */
  private static String notACommand(List<String> args) {
    String word = args.get(0);
    List<String> commands = AllCommands.names();
    String opening = "'" + word + "' is not a command; ";
    if (word.equalsIgnoreCase("help")) {
      String topic = args.size() > 1 && commands.contains(args.get(1)) ? args.get(1) + " " : "";
      return opening + "try 'nqueens " + topic + "--help'";
    }
    if (word.equalsIgnoreCase("version")) {
      return opening + "try 'nqueens --version'";
    }
    if (isSize(word)) {
      return opening + "try 'nqueens -n " + String.join(" ", args) + "'";
    }
    String others = "try 'nqueens -n 8', or one of " + String.join(", ", commands);
    return opening
        + nearest(word.toLowerCase(Locale.ROOT), commands)
            .map(name -> "did you mean 'nqueens " + name + "'?")
            .orElse(others);
  }

  /** Says in one line what a newcomer may have meant by arguments that the parser has refused. */
  private static String explain(ParameterException refusal) {
    if (refusal instanceof MissingParameterException missing) {
      for (ArgSpec argument : missing.getMissing()) {
        if (argument instanceof OptionSpec option && option.completionCandidates() != null) {
          String values = String.join(", ", option.completionCandidates());
          String example =
              option.longestName() + " " + option.completionCandidates().iterator().next();
          return option.longestName() + " needs one of " + values + ", as in '" + example + "'";
        }
      }
    }
    if (refusal instanceof UnmatchedArgumentException stray && !stray.getUnmatched().isEmpty()) {
      String word = stray.getUnmatched().get(0);
      OptionSpec size = refusal.getCommandLine().getCommandSpec().findOption("-n");
      if (isSize(word) && size != null && size.originalStringValues().isEmpty()) {
        return "'" + word + "' needs an option; for the board's size, write '-n " + word + "'";
      }
      if (AllCommands.names().contains(word)) {
        return "'%s' is a command, so it must come first; see 'nqueens %<s --help'".formatted(word);
      }
    }
    return refusal.getMessage() + "; see --help";
  }

  private static boolean isSize(String word) {
    return word.matches("\\d[\\d.,]*");
  }

  /** Picocli's own suggestions compare pairs of letters, and so offer names that are far off. */
  private static Optional<String> nearest(String word, List<String> names) {
    return names.stream()
        .filter(name -> editDistance(word, name) <= Math.min(MAX_TYPOS, word.length() / 2))
        .min(Comparator.comparingInt(name -> editDistance(word, name)));
  }

  /** The fewest letters to insert, delete or replace, to turn one word into the other. */
  private static int editDistance(String one, String other) {
    int[][] distance = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          distance[i][j] = i + j;
        } else {
          int replace = distance[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
          distance[i][j] = Math.min(replace, 1 + Math.min(distance[i - 1][j], distance[i][j - 1]));
        }
      }
    }
    return distance[one.length()][other.length()];
  }
}
