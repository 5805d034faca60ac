package nqueens.tasks.checkpoint;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import nqueens.io.BadInputException;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Shard;
import org.jspecify.annotations.Nullable;

/**
 * A count that can be resumed and merged.
 *
 * @param kind names the plan's type in checkpoints
 * @param request the command that asked for it, less the options that do not change what it counts
 * @param plan a record, whose components are stored under their own names
 * @param placement puts the tasks of this plan, or of a stored one, where they are to run
 * @param planFile the checkpoint that the user took the plan from, if any
 */
public record Job<T extends PortablePlan<Void>>(
    String kind,
    String request,
    T plan,
    Shard shard,
    Function<T, PortablePlan<Void>> placement,
    @Nullable Path planFile) {
  /** Larger files in a checkpoint's folder, such as listings, are not worth opening. */
  private static final long MAX_NEIGHBOUR_BYTES = 1 << 20;

  /** Each new shard is checked, so a sample will do, and a start stays quick among a million. */
  private static final int MAX_NEIGHBOURS = 100;

  /**
   * Refuses to begin a shard that could not merge with those in its folder, unless the user chose
   * its plan.
   */
  void checkOtherShards(Path file) throws BadInputException {
    if (shard.isWhole() || planFile != null) {
      return;
    }
    Optional<Path> other;
    try (Stream<Path> folder = Files.list(file.resolveSibling(""))) {
      other =
          folder
              .flatMap(path -> planOfSameCount(path).map(its -> Map.entry(path, its)).stream())
              .limit(MAX_NEIGHBOURS)
              .filter(entry -> !entry.getValue().equals(Checkpoint.toJson(plan)))
              .map(Map.Entry::getKey)
              .findFirst();
    } catch (IOException | UncheckedIOException e) {
      // A folder may let a user write who may not list it.
      return;
    }
    if (other.isPresent()) {
      throw new BadInputException(
          "%s would not merge with %s, a shard of this count with another plan; add --plan %2$s"
              .formatted(file, other.get()));
    }
  }

  /** Hidden files are left alone: they are other runs' locks and half-written saves. */
  private Optional<JsonObject> planOfSameCount(Path file) {
    try {
      if (Files.isHidden(file)
          || !Files.isRegularFile(file)
          || Files.size(file) > MAX_NEIGHBOUR_BYTES) {
        return Optional.empty();
      }
      Checkpoint other = Checkpoint.read(file);
      boolean same = other.counts(request) && other.shard().count() == shard.count();
      return same ? Optional.of(other.plan()) : Optional.empty();
    } catch (IOException notACheckpoint) {
      return Optional.empty();
    }
  }

  /** The same job with the plan of another shard's checkpoint, so that the two will merge. */
  public Job<T> withPlanOf(Path file) throws BadInputException {
    Checkpoint other = Checkpoint.read(file);
    T stored = storedPlan(file, other, other.counts(request));
    return new Job<>(kind, request, stored, shard, placement, file);
  }

  Checkpoint unstarted(String program, long tasks) {
    return new Checkpoint(
        program,
        kind,
        request,
        Checkpoint.toJson(plan),
        shard,
        tasks,
        List.of(),
        Map.of(),
        BigDecimal.ZERO,
        List.of(),
        null,
        null,
        null);
  }

  /** Resumes the stored plan, because a later release may resolve the same request to another. */
  ResumableRun<T> resume(Path file, String program, DoubleConsumer progress)
      throws BadInputException {
    Checkpoint stored = Checkpoint.read(file);
    if (!stored.shard().equals(shard)) {
      throw belongsToAnother(file, stored);
    }
    T resumed = storedPlan(file, stored, stored.request().equals(request));
    if (stored.distrusted() != null) {
      throw new BadInputException(
          file + " gives no count, because " + stored.distrusted() + ShardFiles.SEE_STATUS);
    }
    if (planFile != null && !resumed.equals(plan)) {
      throw new BadInputException(
          "%s began with another plan than %s; move it away to count its shard again"
              .formatted(file, planFile));
    }
    Job<T> job = new Job<>(kind, request, resumed, shard, placement, planFile);
    return new ResumableRun<>(job, stored, program, progress);
  }

  private T storedPlan(Path file, Checkpoint stored, boolean sameRequest) throws BadInputException {
    if (!stored.kind().equals(kind)
        || !(sameRequest || stored.plan().equals(Checkpoint.toJson(plan)))) {
      throw belongsToAnother(file, stored);
    }
    @SuppressWarnings("unchecked") // A record has no subclasses.
    Class<T> type = (Class<T>) plan.getClass();
    return stored.readPlan(file, type);
  }

  private static BadInputException belongsToAnother(Path file, Checkpoint stored) {
    return new BadInputException(file + " belongs to another run: " + stored.command());
  }
}
