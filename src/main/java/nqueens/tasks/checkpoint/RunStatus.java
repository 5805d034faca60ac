package nqueens.tasks.checkpoint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import nqueens.io.BadInputException;
import nqueens.tasks.Part;
import nqueens.tasks.checkpoint.Checkpoint.LastSave;
import nqueens.tasks.checkpoint.ShardFiles.Member;
import org.jspecify.annotations.Nullable;

/**
 * How far the shards of a count have come, and how long the rest will take. The shards are taken to
 * be equally long, so one whose own pace is unknown gets the mean of the others.
 *
 * @param shards those that have a file, in order
 * @param missing the indexes of the others
 * @param distrusted every file that gives no count, even if its shard has another
 */
public record RunStatus(List<ShardStatus> shards, BitSet missing, List<Member> distrusted) {
  /**
   * One shard's file.
   *
   * @param share from 0 to 1; it is 0 if the file is distrusted, as all its work must be done again
   * @param saved the time of its last save, if that is known
   */
  public record ShardStatus(Member member, double share, @Nullable Instant saved) {
    public Checkpoint checkpoint() {
      return member.checkpoint();
    }

    public boolean isFinished() {
      return checkpoint().isFinished() && member.distrusted() == null;
    }

    /** The host that saved it last, if that is known. */
    public @Nullable String host() {
      LastSave save = checkpoint().lastSave();
      return save == null ? null : save.host();
    }

    /** The time that all its tasks would take at its latest pace. */
    private OptionalDouble wholeSeconds() {
      LastSave save = checkpoint().lastSave();
      Long seconds = save == null ? null : save.paceSeconds();
      return seconds == null ? OptionalDouble.empty() : OptionalDouble.of((double) seconds);
    }

    private OptionalDouble wholeCpuSeconds() {
      return share == 0
          ? OptionalDouble.empty()
          : OptionalDouble.of(checkpoint().cpuSeconds().doubleValue() / share);
    }

    public OptionalDouble secondsLeft() {
      return left(wholeSeconds());
    }

    public OptionalDouble cpuSecondsLeft() {
      return left(wholeCpuSeconds());
    }

    private OptionalDouble left(OptionalDouble whole) {
      return isFinished()
          ? OptionalDouble.of(0)
          : whole.stream().map(seconds -> seconds * (1 - share)).findAny();
    }
  }

  /**
   * Measures files that have no faults.
   *
   * @param tasks those of their plan, which tell what each range is worth
   */
  public static RunStatus of(ShardFiles files, Part<Void> tasks) throws BadInputException {
    List<ShardStatus> shards = new ArrayList<>();
    for (Member member : files.members()) {
      double share = member.distrusted() == null ? member.checkpoint().share(tasks) : 0;
      shards.add(new ShardStatus(member, share, saved(member)));
    }
    return new RunStatus(shards, files.missing(), files.distrusted());
  }

  /** Release 1.0.0 did not record its saves, so the file's own time stands in. A pipe has none. */
  private static @Nullable Instant saved(Member member) throws BadInputException {
    LastSave recorded = member.checkpoint().lastSave();
    if (recorded != null) {
      return recorded.time();
    }
    try {
      BasicFileAttributes file = Files.readAttributes(member.file(), BasicFileAttributes.class);
      return file.isRegularFile()
          ? file.lastModifiedTime().toInstant().truncatedTo(ChronoUnit.SECONDS)
          : null;
    } catch (IOException e) {
      throw BadInputException.cannotRead(member.file(), e);
    }
  }

  /** The options that define the count. */
  public String request() {
    return shards.get(0).checkpoint().request();
  }

  public int shardCount() {
    return shards.size() + missing.cardinality();
  }

  /** The indexes of the shards that must still run. */
  public BitSet unfinished() {
    BitSet unfinished = (BitSet) missing.clone();
    for (ShardStatus shard : shards) {
      unfinished.set(shard.checkpoint().shard().index(), !shard.isFinished());
    }
    return unfinished;
  }

  public double share() {
    return shards.stream().mapToDouble(ShardStatus::share).sum() / shardCount();
  }

  /** The time left if all the unfinished shards run at once. */
  public OptionalDouble secondsLeft() {
    return timesLeft(ShardStatus::wholeSeconds).max();
  }

  /** The time left if they run one after another. */
  public OptionalDouble serialSecondsLeft() {
    return timesLeft(ShardStatus::wholeSeconds).reduce(Double::sum);
  }

  public OptionalDouble cpuSecondsLeft() {
    return timesLeft(ShardStatus::wholeCpuSeconds).reduce(Double::sum);
  }

  /** The time left for each shard, or none if no shard has a pace to go by. */
  private DoubleStream timesLeft(Function<ShardStatus, OptionalDouble> wholeTime) {
    if (unfinished().isEmpty()) {
      return DoubleStream.of(0);
    }
    OptionalDouble mean =
        shards.stream().flatMapToDouble(shard -> wholeTime.apply(shard).stream()).average();
    if (mean.isEmpty()) {
      return DoubleStream.empty();
    }
    double usual = mean.getAsDouble();
    return DoubleStream.concat(
        shards.stream()
            .mapToDouble(shard -> wholeTime.apply(shard).orElse(usual) * (1 - shard.share())),
        missing.stream().mapToDouble(index -> usual));
  }
}
