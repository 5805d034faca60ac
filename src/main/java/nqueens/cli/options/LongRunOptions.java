package nqueens.cli.options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import nqueens.cli.terminal.ExitHook;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.ProgressDisplay;
import nqueens.cli.terminal.Units;
import nqueens.io.BadInputException;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import nqueens.tasks.Shard;
import nqueens.tasks.checkpoint.CheckpointSaver;
import nqueens.tasks.checkpoint.Job;
import nqueens.tasks.checkpoint.ResumableRun;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --checkpoint}, {@code --shard} and {@code --plan}, for any command that counts. */
public final class LongRunOptions {
  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Save the count to FILE every five seconds, and resume from there.")
  private @Nullable Path file;

  @Option(
      names = "--shard",
      paramLabel = "I/K",
      converter = ShardParser.class,
      description = "Run only part I of K. 'nqueens merge' adds up the parts' checkpoints.")
  private @Nullable Shard shard;

  @Option(
      names = "--plan",
      paramLabel = "CHECKPOINT",
      description =
          "Cut the count into the same tasks as another shard's CHECKPOINT, which an earlier release"
              + " began.")
  private @Nullable Path planFile;

  static final class ShardParser implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      if (!text.matches("\\d{1,9}/\\d{1,9}")) {
        throw new TypeConversionException("'" + text + "' is not I/K, such as 3/8");
      }
      String[] numbers = text.split("/", -1);
      try {
        return new Shard(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    }
  }

  /** Keeps an output file from replacing a checkpoint. */
  public void protectFrom(@Nullable Path output) {
    OverwriteGuard.refuseSame("-o", output, "--checkpoint", file);
    OverwriteGuard.refuseSame("-o", output, "--plan", planFile);
  }

  public boolean isGiven() {
    return file != null || shard != null || planFile != null;
  }

  public Shard shard() {
    return shard == null ? Shard.WHOLE : shard;
  }

  /**
   * Runs what is left of this shard of a count; {@link Job} explains the first four parameters.
   *
   * @return the finished run. Read its sums with its own plan, which may be a stored one.
   */
  public <T extends PortablePlan<Void>> ResumableRun<T> count(
      String kind,
      String request,
      T plan,
      Function<T, PortablePlan<Void>> placement,
      Runner runner,
      ProgressDisplay display)
      throws BadInputException, InterruptedException {
    Job<T> job = new Job<>(kind, request, plan, shard(), placement, null);
    if (planFile != null) {
      OverwriteGuard.protect(planFile.toAbsolutePath());
      job = job.withPlanOf(planFile);
    }
    if (file == null) {
      ResumableRun<T> run = new ResumableRun<>(job, null, Version.number(), display);
      run.run(runner, () -> {});
      return run;
    }
    Path path = file;
    Failure.refuseIf(path.equals(OverwriteGuard.STANDARD), "--checkpoint needs a file, not -");
    OverwriteGuard.protect(path);
    display.sayOnSignal("");
    try (CheckpointSaver<T> saver = CheckpointSaver.open(path, job, Version.number(), display)) {
      ExitHook lastSave = new ExitHook(() -> saveOnSignal(saver, path, display));
      try (lastSave) {
        if (saver.isResumed()) {
          double share = saver.state().shareAtStart();
          display.resumeAt(share);
          String resuming = "Resuming " + path + ", which is " + Units.percent(share) + " done.";
          display.say(share == 1 ? path + " is already finished." : resuming);
        }
        saver.run(runner);
        // A signal must not end the JVM between the last task and its save.
        saver.saveAndRelease();
      }
      return saver.state();
    } catch (BadInputException e) {
      throw e;
    } catch (IOException e) {
      throw Failure.cannotWrite(path.toString(), e);
    }
  }

  private static void saveOnSignal(CheckpointSaver<?> saver, Path path, ProgressDisplay display) {
    display.endLine();
    try {
      saver.saveAndRelease();
    } catch (IOException e) {
      throw Failure.cannotWrite(path.toString(), e);
    }
    String share = Units.percent(saver.savedShare());
    display.say("Stopped with " + share + " saved in " + path + "; the same command resumes it.");
  }
}
