package nqueens.cli.terminal;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import nqueens.tasks.checkpoint.RunStatus;
import nqueens.tasks.checkpoint.RunStatus.ShardStatus;
import nqueens.tasks.checkpoint.ShardFiles.Member;
import org.jspecify.annotations.Nullable;

/** A {@link RunStatus} for people, for programs, or for a job array. It holds no sums. */
public record StatusReport(RunStatus status) {
  private static final String UNKNOWN = "unknown";
  private static final String RECOUNT =
      "rename each, as from part3.json to part3.old.json, and run its shard without that device."
          + " Keep the old files as evidence, and go on giving them to status and merge.";

  /** A line for {@code sbatch --array}, or nothing once the count is finished. */
  public String unfinished() {
    BitSet unfinished = status.unfinished();
    return unfinished.isEmpty() ? "" : ranges(unfinished) + "\n";
  }

  public JsonObject json() {
    JsonObject json = new JsonObject();
    json.addProperty("request", status.request());
    json.addProperty("shards", status.shardCount());
    json.addProperty("finished", status.unfinished().isEmpty());
    json.addProperty("share_done", status.share());
    json.addProperty("seconds_left", rounded(status.secondsLeft()));
    json.addProperty("serial_seconds_left", rounded(status.serialSecondsLeft()));
    json.addProperty("cpu_seconds_left", rounded(status.cpuSecondsLeft()));
    json.addProperty("unfinished", ranges(status.unfinished()));
    json.addProperty("missing", ranges(status.missing()));
    json.add("parts", Summary.tree(status.shards().stream().map(StatusReport::json).toList()));
    return json;
  }

  private static JsonObject json(ShardStatus shard) {
    JsonObject json = new JsonObject();
    json.addProperty("shard", shard.checkpoint().shard().toString());
    json.addProperty("file", shard.member().file().toString());
    json.addProperty("finished", shard.isFinished());
    json.addProperty("share_done", shard.share());
    json.addProperty("last_save", Objects.toString(shard.saved(), null));
    json.addProperty("host", shard.host());
    json.addProperty("seconds_left", rounded(shard.secondsLeft()));
    json.addProperty("cpu_seconds_left", rounded(shard.cpuSecondsLeft()));
    json.addProperty("distrusted", shard.member().distrusted());
    return json;
  }

  private static @Nullable Long rounded(OptionalDouble seconds) {
    return seconds.isEmpty() ? null : Long.valueOf((long) Math.ceil(seconds.getAsDouble()));
  }

  public String text(Instant now) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Shard", "Done", "Last save", "Host", "Time left", "File"));
    status.shards().forEach(shard -> rows.add(row(shard, now)));
    StringBuilder text = new StringBuilder(align(rows)).append('\n');
    text.append(Summary.line("Run", "nqueens " + status.request()));
    int finished = status.shardCount() - status.unfinished().cardinality();
    String shards = ", with " + finished + " of " + status.shardCount() + " shards finished";
    text.append(
        Summary.line(
            "Done", Units.percent(status.share()) + (status.shardCount() > 1 ? shards : "")));
    if (!status.missing().isEmpty()) {
      text.append(Summary.line("Shards with no file yet", ranges(status.missing())));
    }
    return text + distrust() + Summary.line("Time left", timeLeft());
  }

  /** Names each file that gives no count, and says what to do if its shard has no other. */
  public String distrust() {
    StringBuilder text = new StringBuilder();
    for (Member member : status.distrusted()) {
      text.append(Summary.line("Distrusted", member.shardInFile() + ": " + member.distrusted()));
    }
    if (status.shards().stream().anyMatch(shard -> shard.member().distrusted() != null)) {
      text.append(Summary.line("To count them again", RECOUNT));
    }
    return text.toString();
  }

  private static List<String> row(ShardStatus shard, Instant now) {
    Instant saved = shard.saved();
    return List.of(
        shard.checkpoint().shard().toString(),
        shard.member().distrusted() == null ? Units.percent(shard.share()) : "distrusted",
        saved == null ? UNKNOWN : withAge(saved, now),
        Objects.requireNonNullElse(shard.host(), UNKNOWN),
        shard.isFinished() ? "none" : time(shard.secondsLeft(), shard.cpuSecondsLeft()),
        shard.member().file().toString());
  }

  private static String withAge(Instant saved, Instant now) {
    // The clock of the host that saved it may be ahead of this one.
    long age = Math.max(0, Duration.between(saved, now).toSeconds());
    return saved + " (" + Units.time((double) age) + " ago)";
  }

  private String timeLeft() {
    int unfinished = status.unfinished().cardinality();
    if (unfinished == 0) {
      return "none; 'nqueens merge' gives the count";
    }
    String time = time(status.secondsLeft(), status.cpuSecondsLeft());
    OptionalDouble serial = status.serialSecondsLeft();
    return unfinished == 1 || serial.isEmpty()
        ? time
        : "%s if the %s shards run at once, %s one after another"
            .formatted(time, unfinished, Units.time(serial.getAsDouble()));
  }

  /** The files of release 1.0.0 tell only the processor time. */
  private static String time(OptionalDouble seconds, OptionalDouble cpuSeconds) {
    if (seconds.isPresent()) {
      return Units.time(seconds.getAsDouble());
    }
    return cpuSeconds.isEmpty() ? UNKNOWN : Units.time(cpuSeconds.getAsDouble()) + " of CPU time";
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
