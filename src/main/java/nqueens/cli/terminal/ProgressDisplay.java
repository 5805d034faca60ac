package nqueens.cli.terminal;

import static nqueens.cli.terminal.StandardStreams.isTerminal;

import java.util.function.DoubleConsumer;
import picocli.CommandLine.Option;

/**
 * Shows the share done and the time left on stderr: redrawn in place on a terminal, and otherwise a
 * plain line now and then. On a signal such as Ctrl-C it ends its line, and says what that costs.
 * It is idle in a run's first moments, so short runs pay nothing for it.
 */
public final class ProgressDisplay implements DoubleConsumer, AutoCloseable {
  /** When to show progress. */
  public enum Mode {
    ALWAYS,
    NEVER,
    ON_TERMINAL,

    /** Where solutions go to stdout: on a terminal, they would scroll through the progress. */
    ON_TERMINAL_APART_FROM_STDOUT
  }

  private static final int REDRAW_MILLIS = 500;
  private static final int LINE_MILLIS = 5000;
  private static final String ERASE_LINE = "\r\033[K";

  private final long startNanos = System.nanoTime();
  private final Thread painter;
  private volatile double shareAtStart;
  private volatile double share;
  private volatile String onSignal = "Stopped before the end, so nothing was saved.";
  private boolean closed;
  private boolean drawn;

  public ProgressDisplay(Mode mode) {
    painter = new Thread(() -> paint(mode), "progress");
    painter.setDaemon(true);
    if (mode != Mode.NEVER) {
      painter.start();
    }
  }

  /** Says how much earlier runs have done. The shares to come are of the rest. */
  public void resumeAt(double share) {
    shareAtStart = share;
  }

  /** Sets the line that follows the progress on a signal. An empty one leaves it to the caller. */
  public void sayOnSignal(String line) {
    onSignal = line;
  }

  /** Leaves the last progress on the screen for good, so that a message can follow it. */
  public synchronized void endLine() {
    closed = true;
    if (drawn) {
      System.err.println();
      drawn = false;
    }
  }

  private synchronized void stopOnSignal() {
    if (!closed) {
      endLine();
      if (!onSignal.isEmpty()) {
        System.err.println(onSignal);
      }
    }
  }

  @Override
  public void accept(double share) {
    this.share = share;
  }

  @Override
  public synchronized void close() {
    closed = true;
    painter.interrupt();
    erase();
  }

  /** Prints a line on stderr, in any mode. */
  public synchronized void say(String line) {
    erase();
    System.err.println(line);
  }

  /** Clears the line for a message. */
  public synchronized void erase() {
    if (drawn) {
      System.err.print(ERASE_LINE);
      drawn = false;
    }
  }

  private void paint(Mode mode) {
    try {
      Thread.sleep(REDRAW_MILLIS);
      boolean terminal = isTerminal(2);
      boolean shared = mode == Mode.ON_TERMINAL_APART_FROM_STDOUT && terminal && isTerminal(1);
      if (mode == Mode.ALWAYS || (terminal && !shared)) {
        showUntilInterrupted(terminal);
      }
    } catch (InterruptedException | IllegalStateException e) {
      // The run has ended, or a signal is already ending the JVM, which then refuses a hook.
    }
  }

  private void showUntilInterrupted(boolean terminal) throws InterruptedException {
    ExitHook hook = new ExitHook(this::stopOnSignal);
    try (hook) {
      while (true) {
        show(describe(shareAtStart, share, (System.nanoTime() - startNanos) / 1e9), terminal);
        Thread.sleep(terminal ? REDRAW_MILLIS : LINE_MILLIS);
      }
    }
  }

  private synchronized void show(String line, boolean inPlace) {
    if (!closed) {
      System.err.print(inPlace ? ERASE_LINE + line : line + "\n");
      drawn = inPlace;
    }
  }

  static String describe(double shareAtStart, double share, double seconds) {
    String percent = Units.percent(shareAtStart + ((1 - shareAtStart) * share));
    String done = percent + " done in " + Units.time(seconds);
    return share == 0
        ? done
        : done + ", about " + Units.time(seconds * (1 - share) / share) + " left";
  }

  /** {@code --progress} and {@code --no-progress}. */
  public static final class ProgressOptions {
    @Option(names = "--progress", description = "Show progress, even if stderr is not a terminal.")
    private boolean progress;

    @Option(names = "--no-progress", description = "Show no progress.")
    private boolean noProgress;

    /** Starts a display, for the caller to close before it prints anything else. */
    public ProgressDisplay display(boolean linesOnStdout) {
      Failure.refuseIf(progress && noProgress, "--progress and --no-progress conflict");
      Mode byDefault = linesOnStdout ? Mode.ON_TERMINAL_APART_FROM_STDOUT : Mode.ON_TERMINAL;
      ProgressDisplay display =
          new ProgressDisplay(progress ? Mode.ALWAYS : (noProgress ? Mode.NEVER : byDefault));
      if (linesOnStdout) {
        display.sayOnSignal("Stopped before the end, so the output is incomplete.");
      }
      return display;
    }
  }
}
