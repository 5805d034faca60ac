package nqueens.tasks.checkpoint;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.DoubleConsumer;
import nqueens.io.BadInputException;
import nqueens.io.Destination;
import nqueens.io.SymbolicLinks;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link ResumableRun} in a file: at the start, every few seconds, and on closing. Any
 * thread may close it at any time, as the handler of Ctrl-C does. A save that fails ends the run,
 * which could otherwise go on for days with nothing kept.
 */
public final class CheckpointSaver<T extends PortablePlan<Void>> implements Closeable {
  private static final long SAVE_MILLIS = 5000;

  private final ResumableRun<T> state;
  private final boolean resumed;
  private @Nullable CheckpointLock lock;
  private Checkpoint saved;
  private volatile @Nullable IOException failure;

  private CheckpointSaver(ResumableRun<T> state, boolean resumed, @Nullable CheckpointLock lock) {
    this.state = state;
    this.resumed = resumed;
    saved = state.snapshot();
    this.lock = lock;
  }

  /**
   * Resumes from a file, or begins if there is none. A finished file is only read.
   *
   * @throws BadInputException if the file is not this job's to use; it is left as it is
   */
  public static <T extends PortablePlan<Void>> CheckpointSaver<T> open(
      Path file, Job<T> job, String program, DoubleConsumer progress) throws IOException {
    if (Files.exists(file)) {
      if (!Files.isRegularFile(file)) {
        throw new BadInputException(
            file + " is not a regular file, as a checkpoint to save must be");
      }
      ResumableRun<T> state = job.resume(file, program, progress);
      if (state.snapshot().isFinished()) {
        return new CheckpointSaver<>(state, /* resumed= */ true, null);
      }
    } else {
      job.checkOtherShards(file);
    }
    CheckpointLock lock = CheckpointLock.of(file);
    try {
      // Another run may have saved since the first look.
      boolean resumed = Files.exists(file);
      ResumableRun<T> state =
          resumed
              ? job.resume(file, program, progress)
              : new ResumableRun<>(job, null, program, progress);
      CheckpointSaver<T> saver = new CheckpointSaver<>(state, resumed, lock);
      saver.save();
      return saver;
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  public ResumableRun<T> state() {
    return state;
  }

  /** Whether an earlier run left the file. */
  public boolean isResumed() {
    return resumed;
  }

  /** The share of the job's work that the file holds. Tasks may have finished since its save. */
  public synchronized double savedShare() {
    return state.shareOf(saved);
  }

  /** Runs the remaining tasks. Closing then stores the result. */
  public void run(Runner runner) throws IOException, InterruptedException {
    run(runner, SAVE_MILLIS);
  }

  void run(Runner runner, long saveMillis) throws IOException, InterruptedException {
    Timer timer = new Timer("checkpoint", /* isDaemon= */ true);
    TimerTask periodic =
        new TimerTask() {
          @Override
          public void run() {
            try {
              save();
            } catch (IOException | RuntimeException | Error e) {
              // Anything that escaped would end the timer, and the run would go on unsaved.
              failure = e instanceof IOException io ? io : new IOException(e);
            }
          }
        };
    timer.schedule(periodic, saveMillis, saveMillis);
    try {
      state.run(runner, this::throwIfFailed);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      timer.cancel();
    }
  }

  private void throwIfFailed() {
    if (failure != null) {
      throw new UncheckedIOException(failure);
    }
  }

  private synchronized void save() throws IOException {
    if (lock != null) {
      Checkpoint snapshot = state.snapshot();
      Destination.replace(lock.target, snapshot.toBytes());
      saved = snapshot;
    }
  }

  @Override
  public void close() throws IOException {
    saveAndRelease();
  }

  /** Saves for the last time, and frees the file. A second call does nothing. */
  public synchronized void saveAndRelease() throws IOException {
    CheckpointLock held = lock;
    try (held) {
      save();
    } finally {
      lock = null;
    }
  }

  /**
   * The right to replace a checkpoint. It locks a hidden sibling, because a rename would defeat a
   * lock on the file itself. The system drops the lock with the process, however that ends.
   *
   * <p>The lock only saves work: each save is whole, so two runs on one file cannot spoil a count.
   *
   * @param lock null if another user has left a lock file that this one can neither use nor delete
   */
  private record CheckpointLock(Path target, Path lockFile, @Nullable FileChannel lock)
      implements Closeable {
    static CheckpointLock of(Path path) throws IOException {
      Path target = SymbolicLinks.follow(path);
      Path lockFile = target.resolveSibling("." + target.getFileName() + ".lock");
      try {
        return new CheckpointLock(target, lockFile, acquire(lockFile, path));
      } catch (AccessDeniedException e) {
        if (!Files.exists(lockFile)) {
          throw e;
        }
      }
      // The lock file is another user's. A shared lock needs no right to write, and tests for a
      // run.
      if (Files.isReadable(lockFile)) {
        lock(FileChannel.open(lockFile, READ, NOFOLLOW_LINKS), /* shared= */ true, path).close();
      }
      return new CheckpointLock(
          target, lockFile, delete(lockFile) ? acquire(lockFile, path) : null);
    }

    private static FileChannel acquire(Path lockFile, Path checkpoint) throws IOException {
      FileChannel channel = FileChannel.open(lockFile, CREATE, WRITE, NOFOLLOW_LINKS);
      return lock(channel, /* shared= */ false, checkpoint);
    }

    private static FileChannel lock(FileChannel channel, boolean shared, Path checkpoint)
        throws IOException {
      try {
        if (channel.tryLock(0, Long.MAX_VALUE, shared) != null) {
          return channel;
        }
      } catch (IOException e) {
        // Some cluster file systems have no locks.
        return channel;
      }
      channel.close();
      throw new BadInputException(checkpoint + " is in use by another run");
    }

    /** Returns false if that is refused, as it is for another user's file in a sticky folder. */
    private static boolean delete(Path lockFile) throws IOException {
      try {
        Files.deleteIfExists(lockFile);
        return true;
      } catch (FileSystemException e) {
        return false;
      }
    }

    @Override
    public void close() throws IOException {
      try (lock) {
        delete(lockFile);
      }
    }
  }
}
