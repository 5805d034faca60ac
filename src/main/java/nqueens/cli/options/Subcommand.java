package nqueens.cli.options;

import java.io.IOException;
import nqueens.cli.terminal.Failure;

/** A command whose options have been parsed. It ends badly by throwing a {@link Failure}. */
public interface Subcommand {
  void run() throws IOException, InterruptedException;
}
