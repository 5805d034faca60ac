package nqueens.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The program: runs a command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    int status = 0;
    try {
      run(args);
    } catch (DataWriter.ClosedPipe e) {
      // The reader has all that it wants, as with `| head`.
    } catch (Failure failure) {
      status = report(failure);
    } catch (ParameterException e) {
      status = report(Failure.usage(e.getMessage() + "; see --help"));
    } catch (OutOfMemoryError e) {
      status =
          report(
              Failure.of(
                  "out of memory; use fewer threads (-p), or a larger heap (JAVA_OPTS=-Xmx...)"));
    } catch (InterruptedException | RuntimeException | Error e) {
      status = report(Failure.of("internal error: " + e));
    }
    System.exit(status);
  }

  private static void run(String[] args) throws InterruptedException {
    SolveCommand command = new SolveCommand();
    CommandLine parser = new CommandLine(command).setExpandAtFiles(false);
    parser.parseArgs(args);
    StringWriter help = new StringWriter();
    if (parser.isUsageHelpRequested()) {
      parser.usage(new PrintWriter(help), CommandLine.Help.Ansi.OFF);
    } else if (parser.isVersionHelpRequested()) {
      parser.printVersionHelp(new PrintWriter(help), CommandLine.Help.Ansi.OFF);
    } else {
      command.run();
      return;
    }
    DataWriter.print(help.toString());
  }

  private static int report(Failure failure) {
    // The message may quote an argument, and must stay one line.
    System.err.println("nqueens: " + failure.getMessage().replaceAll("\\p{Cntrl}", "?"));
    return failure.status();
  }
}
