package nqueens.checkpoint;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.DoubleConsumer;
import nqueens.parallel.PortablePlan;
import nqueens.parallel.Runner;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link Ledger} in a file: at the start, every few seconds, and on closing. Any thread may
 * close it at any time, as a signal's does. A save that fails ends the run, which could otherwise
 * go on for days with nothing kept.
 */
public final class Keeper<T extends PortablePlan<Void>> implements Closeable {
  private static final long SAVE_MILLIS = 5000;

  private final Ledger<T> ledger;
  private @Nullable Claim claim;
  private volatile @Nullable IOException failure;

  private Keeper(Ledger<T> ledger, @Nullable Claim claim) {
    this.ledger = ledger;
    this.claim = claim;
  }

  /**
   * Resumes from a file, or begins if there is none. A finished file is only read.
   *
   * @throws nqueens.io.BadInputException if the file is not this job's to use; it is left as it is
   */
  public static <T extends PortablePlan<Void>> Keeper<T> open(
      Path file, Job<T> job, String program, DoubleConsumer progress) throws IOException {
    if (Files.exists(file)) {
      Ledger<T> ledger = Ledger.resume(job, file, program, progress);
      if (ledger.snapshot().isFinished()) {
        return new Keeper<>(ledger, null);
      }
    }
    Claim claim = Claim.of(file);
    try {
      // Another run may have saved since the first look.
      Ledger<T> ledger =
          Files.exists(file)
              ? Ledger.resume(job, file, program, progress)
              : Ledger.begin(job, program, progress);
      claim.save(ledger.snapshot());
      return new Keeper<>(ledger, claim);
    } catch (IOException e) {
      claim.close();
      throw e;
    }
  }

  public Ledger<T> ledger() {
    return ledger;
  }

  /** Runs the remaining tasks. Closing then stores the result. */
  public void run(Runner runner) throws IOException, InterruptedException {
    Timer timer = new Timer("checkpoint", /* isDaemon= */ true);
    timer.schedule(new Save(), SAVE_MILLIS, SAVE_MILLIS);
    try {
      ledger.run(runner, this::throwIfFailed);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      timer.cancel();
    }
  }

  private void throwIfFailed() {
    IOException cause = failure;
    if (cause != null) {
      throw new UncheckedIOException(cause);
    }
  }

  private synchronized void save() throws IOException {
    if (claim != null) {
      claim.save(ledger.snapshot());
    }
  }

  @Override
  public synchronized void close() throws IOException {
    Claim held = claim;
    try (held) {
      save();
    } finally {
      claim = null;
    }
  }

  private final class Save extends TimerTask {
    @Override
    public void run() {
      try {
        save();
      } catch (IOException e) {
        failure = e;
      } catch (OutOfMemoryError e) {
        // The tasks meet this too and end the run, or the next save finds room.
      }
    }
  }
}
