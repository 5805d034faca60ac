package nqueens.tasks.checkpoint;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import nqueens.io.BadInputException;
import nqueens.tasks.Part;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import nqueens.tasks.checkpoint.WorkHistory.Contribution;
import org.jspecify.annotations.Nullable;

/**
 * How far a {@link Job} has come. The components' names are the keys in the file, which
 * docs/formats.md specifies.
 *
 * @param program the version of nqueens that wrote it
 * @param tasks one more than the plan's greatest task number
 * @param finished ranges of numbers in which the shard has no task left
 * @param sums the sums of the finished tasks; the file has them as text, which no JSON reader
 *     rounds
 * @param history what has worked on the finished tasks; null in the files of release 1.0.0
 * @param lastSave also null in those files
 * @param caught the devices that gave a wrong result in any run of this file; null for none
 * @param distrusted why the sums must never give a count; null if they may
 */
public record Checkpoint(
    String program,
    String kind,
    String request,
    JsonObject plan,
    Shard shard,
    long tasks,
    List<List<Long>> finished,
    Map<String, BigInteger> sums,
    BigDecimal cpuSeconds,
    @Nullable List<Contribution> history,
    @Nullable LastSave lastSave,
    @Nullable List<Fault> caught,
    @Nullable String distrusted) {
  /** Messages quote only this much of a request, which may spell out hundreds of squares. */
  private static final int MAX_QUOTED = 120;

  private static final String TABLES = " --engine tables";

  private static final JsonPrimitive FORMAT = new JsonPrimitive("nqueens-checkpoint");
  private static final JsonPrimitive VERSION = new JsonPrimitive(1);

  /** Release 1.0.0 would overlook the mark on a distrusted file, but refuses this version. */
  private static final JsonPrimitive DISTRUSTED_VERSION = new JsonPrimitive(2);

  /** No checkpoint comes near this size, even with the ranges of the most threads. */
  private static final int MAX_BYTES = 16 << 20;

  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .setStrictness(Strictness.STRICT)
          .disableHtmlEscaping()
          .registerTypeAdapter(BigInteger.class, asText(BigInteger::toString, BigInteger::new))
          .registerTypeAdapter(
              Instant.class,
              asText(time -> time.truncatedTo(ChronoUnit.SECONDS).toString(), Instant::parse))
          .create();

  private static <T> TypeAdapter<T> asText(Function<T, String> spell, Function<String, T> parse) {
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T value) throws IOException {
        out.value(spell.apply(value));
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return parse.apply(in.nextString());
      }
    }.nullSafe();
  }

  /**
   * When and where the file was written.
   *
   * @param paceSeconds how long all the shard's tasks would take at the latest run's pace; null
   *     until a task has finished
   */
  public record LastSave(Instant time, @Nullable String host, @Nullable Long paceSeconds) {
    public LastSave {
      Objects.requireNonNull(time, "a key is missing");
    }
  }

  /**
   * A device that gave a wrong result.
   *
   * @param before for one that failed only its self-test, the time: it must pass that again before
   *     any later work. Otherwise null.
   */
  record Fault(@Nullable String host, String device, @Nullable Instant before) {
    Fault {
      Objects.requireNonNull(device, "a key is missing");
    }

    /** Whether the device may have added to this work. An unknown host may be any. */
    boolean taints(Contribution work) {
      return work.devices().contains(device)
          && (host == null || work.host() == null || host.equals(work.host()))
          && (before == null || work.first() == null || !work.first().isAfter(before));
    }
  }

  public Checkpoint {
    for (Object value : new Object[] {program, kind, request, plan, shard, cpuSeconds}) {
      Objects.requireNonNull(value, "a key is missing");
    }
    for (List<Long> range : finished) {
      if (range.size() != 2
          || range.get(0) < 0
          || range.get(0) > range.get(1)
          || range.get(1) > tasks) {
        throw new IllegalArgumentException(range + " is not a range of its tasks");
      }
    }
    history = history == null ? null : List.copyOf(history);
    caught = caught == null || caught.isEmpty() ? null : List.copyOf(caught);
    sums = new TreeMap<>(Map.copyOf(sums));
  }

  public boolean isFinished() {
    return finished.equals(List.of(List.of(0L, tasks)));
  }

  /** The finished share of the shard's work, given its plan's tasks. Only the end reaches 1. */
  public double share(Part<Void> planTasks) {
    if (isFinished() || finished.isEmpty()) {
      return isFinished() ? 1 : 0;
    }
    Part<Void> whole = shard.ofPart(planTasks);
    double left = new TaskRanges(finished).leaveOutOf(whole).work();
    return Math.min(Math.nextDown(1.0), left == 0 ? 1 : Math.max(0, 1 - (left / whole.work())));
  }

  public Sums subtotals() {
    Sums subtotals = new Sums();
    sums.forEach(subtotals::add);
    return subtotals;
  }

  /** What has worked on the finished tasks, as far as the file tells. */
  List<Contribution> contributions() {
    if (history != null) {
      return history;
    }
    return finished.isEmpty() ? List.of() : List.of(Contribution.unrecorded(program));
  }

  public WorkHistory.Overview work() {
    return WorkHistory.of(List.of(this));
  }

  /**
   * The devices that were caught. Release 1.1.0 stored only its message, so there the suspects are
   * the host that saved the file and each that used a device of that name.
   */
  List<Fault> faults() {
    if (caught != null || distrusted == null) {
      return Objects.requireNonNullElse(caught, List.of());
    }
    String device = distrusted.replaceFirst("^device (.*?) failed .*", "$1");
    return Stream.concat(
            contributions().stream()
                .filter(work -> work.devices().contains(device))
                .map(work -> new Fault(work.host(), device, null)),
            Stream.ofNullable(lastSave).map(save -> new Fault(save.host(), device, null)))
        .toList();
  }

  /**
   * Whether a request is for this count. A shard on a device may have to name the tables, which an
   * earlier release chose by itself, so that option makes no other count.
   */
  boolean counts(String otherRequest) {
    return request.replace(TABLES, "").equals(otherRequest.replace(TABLES, ""));
  }

  /** The command that it belongs to. */
  String command() {
    String start =
        request.length() > MAX_QUOTED ? request.substring(0, MAX_QUOTED) + "..." : request;
    return start + (shard.isWhole() ? "" : " --shard " + shard);
  }

  byte[] toBytes() {
    JsonObject json = new JsonObject();
    json.add("format", FORMAT);
    json.add("version", distrusted == null ? VERSION : DISTRUSTED_VERSION);
    json.asMap().putAll(toJson(this).asMap());
    json.add("checksum", checksum(json));
    return (json + "\n").getBytes(UTF_8);
  }

  static JsonObject toJson(Object record) {
    return GSON.toJsonTree(record).getAsJsonObject();
  }

  static Checkpoint read(Path path) throws BadInputException {
    JsonObject json = parse(path);
    if (!FORMAT.equals(json.get("format"))) {
      throw new BadInputException(path + " is not a checkpoint");
    }
    if (!(json.has("distrusted") ? DISTRUSTED_VERSION : VERSION).equals(json.get("version"))) {
      throw new BadInputException(path + " is damaged, or in a format that needs a newer nqueens");
    }
    JsonElement stored = json.remove("checksum");
    if (!checksum(json).equals(stored)) {
      throw new BadInputException(path + " is damaged: its checksum does not match");
    }
    return fromJson(path, json, Checkpoint.class);
  }

  /**
   * Reads the plan. It refuses one with an unknown key or another number of tasks, as this program
   * might count it differently from the one that wrote it.
   */
  <T extends PortablePlan<Void>> T readPlan(Path path, Class<T> type) throws BadInputException {
    T stored = fromJson(path, plan, type);
    if (!toJson(stored).keySet().containsAll(plan.keySet()) || stored.part().size() != tasks) {
      throw new BadInputException(path + " has a plan that needs a newer nqueens");
    }
    return stored;
  }

  /** Makes a record, whose constructor checks the values. */
  private static <T> T fromJson(Path path, JsonObject json, Class<T> type)
      throws BadInputException {
    try {
      return GSON.fromJson(json, type);
    } catch (RuntimeException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw new BadInputException(path + " cannot be used: " + cause.getMessage());
    }
  }

  private static JsonObject parse(Path path) throws BadInputException {
    try (InputStream file = Files.newInputStream(path)) {
      byte[] bytes = file.readNBytes(MAX_BYTES + 1);
      String text = bytes.length > MAX_BYTES ? "" : new String(bytes, UTF_8);
      return Objects.requireNonNullElse(GSON.fromJson(text, JsonObject.class), new JsonObject());
    } catch (JsonParseException e) {
      throw new BadInputException(
          path + " is not a checkpoint, or is damaged: it is no JSON object");
    } catch (IOException e) {
      throw BadInputException.cannotRead(path, e);
    }
  }

  /**
   * The checksum is of the compact text, so that indenting the file or changing its line ends does
   * no harm.
   */
  private static JsonPrimitive checksum(JsonObject json) {
    CRC32C crc = new CRC32C();
    crc.update(json.toString().getBytes(UTF_8));
    return new JsonPrimitive(HexFormat.of().toHexDigits((int) crc.getValue()));
  }
}
