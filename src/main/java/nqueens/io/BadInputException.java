package nqueens.io;

import java.io.IOException;

/** An input cannot be used. The message is one line that names the place and the cause. */
public final class BadInputException extends IOException {
  private static final long serialVersionUID = 1;

  private final String reason;

  public BadInputException(String message) {
    super(message);
    reason = message;
  }

  BadInputException(String place, String reason) {
    super(place + ": " + reason);
    this.reason = reason;
  }

  /** The message without its line. */
  public String reason() {
    return reason;
  }

  /** Whether it blames a line of the text, and not the file as a whole. */
  public boolean isInLine() {
    return !reason.equals(getMessage());
  }

  public static BadInputException cannotRead(Object place, IOException cause) {
    return cause instanceof BadInputException bad
        ? bad
        : new BadInputException("cannot read " + place + ": " + FailureReason.of(cause));
  }
}
