package nqueens.cli.terminal;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import nqueens.io.BadInputException;
import nqueens.tasks.Part;
import nqueens.tasks.checkpoint.Checkpoint;
import nqueens.tasks.checkpoint.Checkpoint.LastSave;
import nqueens.tasks.checkpoint.ShardFiles;
import nqueens.tasks.checkpoint.ShardFiles.Member;
import org.jspecify.annotations.Nullable;

/**
 * How far the shards of a count have come, and how long the rest will take: for people, for
 * programs, or for a job array. It holds no sums.
 */
public final class StatusReport {
  private static final String UNKNOWN = "unknown";
  private static final String RECOUNT =
      "rename each, as from part3.json to part3.old.json, and run its shard without that device."
          + " Keep the old files as evidence, and go on giving them to status and merge.";

  // The components of these records are the keys of the JSON. What is unknown is null.
  private record RunStatus(
      String request,
      int shards,
      boolean finished,
      double shareDone,
      @Nullable Long secondsLeft,
      @Nullable Long serialSecondsLeft,
      @Nullable Long cpuSecondsLeft,
      String unfinished,
      String missing,
      List<ShardStatus> parts) {}

  private record ShardStatus(
      String shard,
      String file,
      boolean finished,
      double shareDone,
      @Nullable Instant lastSave,
      @Nullable String host,
      @Nullable Long secondsLeft,
      @Nullable Long cpuSecondsLeft,
      @Nullable String distrusted) {}

  /**
   * The time left by one clock. The shards are taken to be equally long, so one whose own pace is
   * unknown gets the mean of the others.
   */
  private static final class TimeLeft {
    private final DoubleSummaryStatistics paces = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics seconds = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics sharesWithoutPace = new DoubleSummaryStatistics();

    /**
     * Adds a shard, given the time that all its tasks would take, and returns its own time left.
     */
    @Nullable Long add(double shareLeft, @Nullable Number pace) {
      if (pace == null) {
        sharesWithoutPace.accept(shareLeft);
        return shareLeft == 0 ? Long.valueOf(0) : null;
      }
      paces.accept(pace.doubleValue());
      seconds.accept(pace.doubleValue() * shareLeft);
      return (long) Math.ceil(pace.doubleValue() * shareLeft);
    }

    @Nullable Long atOnce() {
      double guessed = paces.getAverage() * Math.max(0, sharesWithoutPace.getMax());
      return ifKnown(Math.max(seconds.getMax(), guessed));
    }

    @Nullable Long inTurn() {
      return ifKnown(seconds.getSum() + paces.getAverage() * sharesWithoutPace.getSum());
    }

    private @Nullable Long ifKnown(double time) {
      boolean known = paces.getCount() > 0 || sharesWithoutPace.getSum() == 0;
      return known ? Long.valueOf((long) Math.ceil(time)) : null;
    }
  }

  private final ShardFiles files;
  private final BitSet unfinished;
  private final RunStatus status;

  /**
   * Measures files that have no faults.
   *
   * @param tasks those of their plan, which tell what each range is worth
   */
  public StatusReport(ShardFiles files, Part<Void> tasks) throws BadInputException {
    this.files = files;
    unfinished = files.missing();
    TimeLeft wall = new TimeLeft();
    TimeLeft cpu = new TimeLeft();
    for (int missing = unfinished.cardinality(); missing > 0; missing--) {
      wall.add(1, null);
      cpu.add(1, null);
    }
    List<ShardStatus> parts = new ArrayList<>();
    for (Member member : files.members()) {
      Checkpoint shard = member.checkpoint();
      LastSave save = shard.lastSave();
      // All the work of a distrusted file must be done again.
      double share = member.distrusted() == null ? shard.share(tasks) : 0;
      unfinished.set(shard.shard().index(), share < 1);
      parts.add(
          new ShardStatus(
              shard.shard().toString(),
              member.file().toString(),
              share == 1,
              share,
              save == null ? modified(member) : save.time(),
              save == null ? null : save.host(),
              wall.add(1 - share, save == null ? null : save.paceSeconds()),
              cpu.add(1 - share, share == 0 ? null : shard.cpuSeconds().doubleValue() / share),
              member.distrusted()));
    }
    status =
        new RunStatus(
            files.first().checkpoint().request(),
            files.shardCount(),
            unfinished.isEmpty(),
            parts.stream().mapToDouble(ShardStatus::shareDone).sum() / files.shardCount(),
            wall.atOnce(),
            wall.inTurn(),
            cpu.inTurn(),
            ranges(unfinished),
            ranges(files.missing()),
            parts);
  }

  /** Release 1.0.0 did not record its saves, so the file's own time stands in. A pipe has none. */
  private static @Nullable Instant modified(Member member) throws BadInputException {
    try {
      BasicFileAttributes file = Files.readAttributes(member.file(), BasicFileAttributes.class);
      Instant time = file.lastModifiedTime().toInstant();
      return file.isRegularFile() ? time.truncatedTo(ChronoUnit.SECONDS) : null;
    } catch (IOException e) {
      throw BadInputException.cannotRead(member.file(), e);
    }
  }

  /** A line for {@code sbatch --array}, or nothing once the count is finished. */
  public String unfinished() {
    return status.finished ? "" : status.unfinished + "\n";
  }

  public String json() {
    return Summary.tree(status) + "\n";
  }

  public String text(Instant now) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Shard", "Done", "Last save", "Host", "Time left", "File"));
    status.parts.forEach(shard -> rows.add(row(shard, now)));
    int finished = status.shards - unfinished.cardinality();
    String shards = ", with " + finished + " of " + status.shards + " shards finished";
    return align(rows)
        + "\n"
        + Summary.line("Run", "nqueens " + status.request)
        + Summary.line("Done", Units.percent(status.shareDone) + (status.shards > 1 ? shards : ""))
        + Summary.line("Shards with no file yet", status.missing)
        + distrust()
        + Summary.line("Time left", timeLeft());
  }

  /** Names each file that gives no count, and says what to do if its shard has no other. */
  public String distrust() {
    boolean recount = status.parts.stream().anyMatch(shard -> shard.distrusted != null);
    return files.distrusted().stream()
        .map(file -> Summary.line("Distrusted", file.shardInFile() + ": " + file.distrusted()))
        .collect(joining("", "", recount ? Summary.line("To count them again", RECOUNT) : ""));
  }

  private static List<String> row(ShardStatus shard, Instant now) {
    return List.of(
        shard.shard,
        shard.distrusted == null ? Units.percent(shard.shareDone) : "distrusted",
        shard.lastSave == null ? UNKNOWN : withAge(shard.lastSave, now),
        Objects.requireNonNullElse(shard.host, UNKNOWN),
        shard.finished ? "none" : time(shard.secondsLeft, shard.cpuSecondsLeft),
        shard.file);
  }

  private static String withAge(Instant saved, Instant now) {
    // The clock of the host that saved it may be ahead of this one.
    long age = Math.max(0, Duration.between(saved, now).toSeconds());
    return saved + " (" + Units.time((double) age) + " ago)";
  }

  private String timeLeft() {
    if (status.finished) {
      return "none; 'nqueens merge' gives the count";
    }
    String time = time(status.secondsLeft, status.cpuSecondsLeft);
    return unfinished.cardinality() == 1 || status.serialSecondsLeft == null
        ? time
        : "%s if the %s shards run at once, %s one after another"
            .formatted(time, unfinished.cardinality(), time(status.serialSecondsLeft, null));
  }

  /** The files of release 1.0.0 tell only the processor time. */
  private static String time(@Nullable Long seconds, @Nullable Long cpuSeconds) {
    if (seconds != null) {
      return Units.time(seconds.doubleValue());
    }
    return cpuSeconds == null ? UNKNOWN : Units.time(cpuSeconds.doubleValue()) + " of CPU time";
  }

  private static String align(List<List<String>> rows) {
    StringBuilder layout = new StringBuilder();
    for (int i = 0; i < rows.get(0).size() - 1; i++) {
      int column = i;
      int width = rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow();
      layout.append("%-" + width + "s  ");
    }
    return rows.stream().map(row -> (layout + "%s\n").formatted(row.toArray())).collect(joining());
  }

  /** Spells a set as {@code 8,10,13-100}. */
  private static String ranges(BitSet set) {
    StringJoiner text = new StringJoiner(",");
    for (int from = set.nextSetBit(0), end; from >= 0; from = set.nextSetBit(end)) {
      end = set.nextClearBit(from);
      text.add(end == from + 1 ? Integer.toString(from) : from + "-" + (end - 1));
    }
    return text.toString();
  }
}
