package nqueens.cli.terminal;

import java.util.concurrent.locks.LockSupport;

/**
 * An action that runs exactly once: when the command calls {@link #runOnce}, or on a signal such as
 * Ctrl-C if that comes first. The JVM then exits with the signal's status.
 */
public final class ExitHook implements AutoCloseable {
  private final Runnable action;
  private final Thread hook;
  private boolean hasRun;

  public ExitHook(Runnable action) {
    this.action = action;
    hook = new Thread(this::runOnSignal, "exit hook");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  public synchronized void runOnce() {
    if (!hasRun) {
      hasRun = true;
      action.run();
    }
  }

  private void runOnSignal() {
    try {
      runOnce();
    } catch (DataWriter.ClosedPipe e) {
      // Ctrl-C has ended the reader too.
    } catch (Failure failure) {
      failure.report();
    }
  }

  /**
   * Never returns once a signal is ending the JVM, so that failures caused by the shutdown are not
   * reported.
   */
  public static void yieldToSignal() {
    remove(new Thread(() -> {}));
  }

  /** After this, a signal no longer runs the action. */
  @Override
  public void close() {
    remove(hook);
  }

  private static void remove(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // Going on would close the files that an action needs, and race for the exit status.
      while (true) {
        LockSupport.park();
      }
    }
  }
}
