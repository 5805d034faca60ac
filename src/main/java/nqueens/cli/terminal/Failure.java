package nqueens.cli.terminal;

import java.io.IOException;
import java.util.function.Supplier;
import nqueens.io.FailureReason;
import picocli.CommandLine.TypeConversionException;

/** Ends the program with a message and an exit status. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int NO = 1;
  private static final int BAD_USAGE = 2;
  private static final int FAILED = 3;

  /** While this environment variable is set, a failure's cause is printed with its stack trace. */
  private static final String DEBUG = "NQUEENS_DEBUG";

  private final int status;

  private Failure(int status, String message) {
    super(message);
    this.status = status;
  }

  /** The answer to the question is no. */
  public static Failure no(String message) {
    return new Failure(NO, message);
  }

  /** Bad usage or bad input. */
  public static Failure usage(String message) {
    return new Failure(BAD_USAGE, message);
  }

  public static Failure of(String message) {
    return new Failure(FAILED, message);
  }

  public static Failure of(String message, Throwable cause) {
    Failure failure = of(message);
    failure.initCause(cause);
    return failure;
  }

  /** A fault of this program. */
  public static Failure internal(Throwable cause) {
    return of("internal error: " + cause + "; set " + DEBUG + "=1 for its stack trace", cause);
  }

  public static Failure cannotWrite(String place, IOException cause) {
    return of("cannot write " + place + ": " + FailureReason.of(cause), cause);
  }

  public static void refuseIf(boolean bad, String message) {
    if (bad) {
      throw usage(message);
    }
  }

  /** Makes a value from an option, and blames the option if it is out of range. */
  public static <T> T checking(String option, Supplier<T> value) {
    try {
      return value.get();
    } catch (IllegalArgumentException | TypeConversionException e) {
      throw usage(option + ": " + e.getMessage());
    }
  }

  /** Prints the message, and returns the exit status. */
  public int report() {
    // The message may quote an argument, and must stay one line.
    System.err.println("nqueens: " + String.valueOf(getMessage()).replaceAll("\\p{Cntrl}", "?"));
    Throwable cause = getCause();
    if (cause != null && !System.getenv().getOrDefault(DEBUG, "").isEmpty()) {
      cause.printStackTrace(System.err);
    }
    return status;
  }
}
