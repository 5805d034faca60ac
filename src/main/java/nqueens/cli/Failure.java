package nqueens.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends the program with a message and an exit status. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final int BAD_USAGE = 2;
  private static final int FAILED = 3;

  private final int status;
  private final String message;

  private Failure(int status, String message) {
    this.status = status;
    this.message = message;
  }

  static Failure usage(String message) {
    return new Failure(BAD_USAGE, message);
  }

  static Failure of(String message) {
    return new Failure(FAILED, message);
  }

  static Failure cannotWrite(String place, IOException cause) {
    return of("cannot write " + place + ": " + reason(cause));
  }

  /** The exceptions for files lead with a path, which may be a temporary one, and little else. */
  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    return String.valueOf(
        cause instanceof FileSystemException onFile ? onFile.getReason() : cause.getMessage());
  }

  int status() {
    return status;
  }

  @Override
  public String getMessage() {
    return message;
  }
}
