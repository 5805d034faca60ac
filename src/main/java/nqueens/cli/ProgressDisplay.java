package nqueens.cli;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.function.DoubleConsumer;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows progress on stderr: redrawn in place on a terminal, and otherwise a plain line now and
 * then. It does nothing in a run's first moments, so that short runs pay nothing for it.
 */
final class ProgressDisplay implements DoubleConsumer, AutoCloseable {
  /** When to show progress. */
  enum Mode {
    ALWAYS,
    NEVER,
    ON_TERMINAL,

    /** Where solutions go to stdout: on a terminal, they would scroll through the bar. */
    ON_TERMINAL_APART_FROM_STDOUT
  }

  private static final int QUIET_MILLIS = 500;
  private static final int REDRAW_MILLIS = 250;
  private static final int LINE_MILLIS = 5000;
  private static final int STEPS = 10_000;
  private static final int WIDTH = 72;

  private final long startNanos = System.nanoTime();
  private final Thread opener;
  private double share;
  private boolean closed;
  private boolean inPlace;
  private @Nullable ProgressBar bar;

  ProgressDisplay(Mode mode) {
    opener = new Thread(() -> openLater(mode), "progress");
    opener.setDaemon(true);
    if (mode != Mode.NEVER) {
      opener.start();
    }
  }

  @Override
  public synchronized void accept(double share) {
    this.share = share;
    if (bar != null) {
      bar.stepTo((long) (share * STEPS));
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    opener.interrupt();
    if (bar != null) {
      bar.close();
      System.err.print(inPlace ? "\r" + " ".repeat(WIDTH) + "\r" : "");
    }
  }

  private void openLater(Mode mode) {
    try {
      Thread.sleep(QUIET_MILLIS);
      boolean terminal = isTerminal(2);
      boolean shared = mode == Mode.ON_TERMINAL_APART_FROM_STDOUT && terminal && isTerminal(1);
      if (mode == Mode.ALWAYS || (terminal && !shared)) {
        open(terminal);
      }
    } catch (InterruptedException e) {
      // The run has ended.
    }
  }

  private synchronized void open(boolean terminal) {
    if (closed) {
      return;
    }
    inPlace = terminal;
    bar =
        new ProgressBarBuilder()
            .setInitialMax(STEPS)
            .startsFrom((long) (share * STEPS), Duration.ofNanos(System.nanoTime() - startNanos))
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(terminal ? REDRAW_MILLIS : LINE_MILLIS)
            .continuousUpdate()
            .setConsumer(
                new DelegatingProgressBarConsumer(
                    line -> System.err.print(terminal ? "\r" + line : line.strip() + "\n"), WIDTH))
            .build();
  }

  /** Java cannot tell this for one descriptor, but POSIX {@code test} can. */
  private static boolean isTerminal(int descriptor) throws InterruptedException {
    try {
      ProcessBuilder test = new ProcessBuilder("test", "-t", Integer.toString(descriptor));
      return test.redirectOutput(Redirect.INHERIT).redirectError(Redirect.INHERIT).start().waitFor()
          == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
