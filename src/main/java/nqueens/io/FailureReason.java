package nqueens.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Optional;

/** Tells why something failed. */
public final class FailureReason {
  private FailureReason() {}

  /** Finds an exception among a failure's causes, where a cluster or a caller has wrapped it. */
  public static <T extends Throwable> Optional<T> behind(Throwable failure, Class<T> type) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (type.isInstance(cause)) {
        return Optional.of(type.cast(cause));
      }
    }
    return Optional.empty();
  }

  /**
   * Why a file could not be used, for a message that names the file itself. The exceptions for
   * files lead with a path, which may be a temporary one, and little else.
   */
  public static String of(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "No such file or directory";
    }
    if (cause instanceof AccessDeniedException) {
      return "Permission denied";
    }
    String reason =
        cause instanceof FileSystemException onFile ? onFile.getReason() : cause.getMessage();
    return reason == null ? cause.getClass().getSimpleName() : reason;
  }
}
