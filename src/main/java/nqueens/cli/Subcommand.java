package nqueens.cli;

import nqueens.io.BadInputException;

/** A command whose options have been parsed. It ends badly by throwing a {@link Failure}. */
interface Subcommand {
  void run() throws BadInputException, InterruptedException;
}
