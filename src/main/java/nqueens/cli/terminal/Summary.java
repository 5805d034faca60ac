package nqueens.cli.terminal;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import nqueens.Count;
import nqueens.Counts;
import nqueens.Engine;
import nqueens.SymmetricCounts;
import nqueens.queens.CountPlan;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Runner.ThreadCount;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import nqueens.tasks.checkpoint.Checkpoint;

/**
 * What a run found, for people or as JSON. The text has a line for each result, and then one that
 * describes the run. Its clocks start when it is made.
 */
public final class Summary {
  private static final int LABEL_WIDTH = 25;

  /** Building this would slow every short run, so it waits in a class of its own. */
  private static final class Mapper {
    static final Gson GSON =
        new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .serializeNulls()
            .registerTypeAdapter(
                Instant.class,
                (JsonSerializer<Instant>) (time, type, context) -> tree(time.toString()))
            .create();
  }

  private final Duration cpuAtStart = cpuSoFar();
  private final long startNanos = System.nanoTime();
  private final JsonObject json = new JsonObject();
  private final StringBuilder results = new StringBuilder();
  private final StringJoiner run = new StringJoiner(", ", "", "\n").setEmptyValue("");

  private List<List<BigInteger>> squares = List.of();

  public Summary board(int size) {
    return about("n", size, "N = " + size);
  }

  public Summary counts(Counts counts) {
    if (counts.has(Count.TOTAL)) {
      count("total", "All solutions", counts.total());
    }
    if (counts.has(Count.UNIQUE)) {
      count("unique", "Unique solutions", counts.unique());
    }
    boolean amazonClasses = counts.has(Count.AMAZON) && counts.hasClasses();
    if (amazonClasses) {
      count("amazon", "Unique amazon solutions", counts.amazon());
    }
    if (counts.has(Count.AMAZON)) {
      count("amazon_total", "All amazon solutions", counts.amazonTotal());
    }
    if (counts.has(Count.UNIQUE)) {
      classes("classes", "Classes", counts.classes());
    }
    if (amazonClasses) {
      classes("amazon_classes", "Amazon classes", counts.amazonClasses());
    }
    return counts.hasClasses() ? this : about("constrained", true, "constrained");
  }

  /** Adds all that a plan counts, from the sums of all its tasks. */
  public Summary counts(CountPlan plan, Sums sums) {
    counts(plan.read(sums));
    plan.readSymmetric(sums).ifPresent(this::symmetric);
    if (plan.squares() != null) {
      squares = plan.squares().read(sums);
      json.add("per_square", tree(squares));
    }
    return this;
  }

  /** The counts by square, which the text leaves to the caller; empty if there are none. */
  public List<List<BigInteger>> squares() {
    return squares;
  }

  private void symmetric(SymmetricCounts counts) {
    count("half_turn", "Half-turn solutions", counts.halfTurn());
    count("quarter_turn", "Quarter-turn solutions", counts.quarterTurn());
    count("amazon_half_turn", "Half-turn amazons", counts.amazonHalfTurn());
    count("amazon_quarter_turn", "Quarter-turn amazons", counts.amazonQuarterTurn());
    classes("symmetric_classes", "Symmetric classes", counts.classes());
    classes("amazon_symmetric_classes", "Symmetric amazon classes", counts.amazonClasses());
  }

  /** Adds what a run of a shard found, or why it has no counts, and how it ran. */
  public Summary outcome(CountPlan plan, Shard shard, RunReport report, Sums sums) {
    if (!report.finished()) {
      partial("--limit stopped the search");
    } else if (shard.isWhole()) {
      counts(plan, sums);
    } else {
      shard(shard);
    }
    return engine(plan.method().engine()).threads(report.threads());
  }

  private Summary shard(Shard shard) {
    json.addProperty("shard", shard.toString());
    return partial("this is shard " + shard);
  }

  /** Adds the subtotals of one of several shards, in place of the counts. */
  public Summary shard(Checkpoint checkpoint) {
    String text = line("Subtotals to merge", subtotals(checkpoint));
    return shard(checkpoint.shard()).result("subtotals", checkpoint.sums(), text);
  }

  /** Turns a value into JSON. A record's components are the keys, in snake case. */
  static JsonElement tree(Object value) {
    if (value instanceof Number number) {
      return new JsonPrimitive(number);
    }
    if (value instanceof String text) {
      return new JsonPrimitive(text);
    }
    if (value instanceof Boolean flag) {
      return new JsonPrimitive(flag);
    }
    return value instanceof JsonElement element ? element : Mapper.GSON.toJsonTree(value);
  }

  public static String subtotals(Checkpoint checkpoint) {
    StringJoiner text = new StringJoiner(" ").setEmptyValue("none");
    checkpoint.sums().forEach((name, value) -> text.add(name + "=" + value));
    return text.toString();
  }

  private Summary partial(String reason) {
    return result("partial", true, "Partial: " + reason + ", so no counts\n");
  }

  public Summary engine(Engine engine) {
    String name = engine.name().toLowerCase(Locale.ROOT);
    return about("engine", name, "engine " + name);
  }

  public Summary threads(ThreadCount threads) {
    int allowed = threads.allowed();
    int used = threads.used().orElse(allowed);
    String words = allowed + (allowed == 1 ? " thread" : " threads");
    about("threads", allowed, used == allowed ? words : words + " (" + used + " used)");
    threads.used().ifPresent(count -> json.addProperty("threads_used", count));
    return this;
  }

  public Summary doubleCheck(boolean isOne) {
    return isOne ? about("double_check", true, "double check") : this;
  }

  /** Names the devices, if there are any. */
  public Summary devices(Collection<String> labels) {
    String words = (labels.size() == 1 ? "device " : "devices ") + String.join(" and ", labels);
    return labels.isEmpty() ? this : about("device", labels, words);
  }

  public Summary seconds() {
    BigDecimal seconds = BigDecimal.valueOf((System.nanoTime() - startNanos) / 1_000_000, 3);
    return about("seconds", seconds, seconds + " s");
  }

  /** Adds this process's processor time, which Linux counts in hundredths of a second. */
  public Summary cpuSeconds() {
    BigDecimal seconds = BigDecimal.valueOf(cpuSoFar().minus(cpuAtStart).toMillis() / 10, 2);
    return about("cpu_seconds", seconds, seconds + " s of processor time");
  }

  /** The management beans know this too, but loading them would slow every short run. */
  private static Duration cpuSoFar() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  public Summary count(String key, String label, Number value) {
    return result(key, value, line(label, value.toString()));
  }

  /** Adds whole lines to the text. */
  public Summary result(String key, Object value, String lines) {
    json.add(key, tree(value));
    results.append(lines);
    return this;
  }

  /** Adds to the text's last line. */
  public Summary about(String key, Object value, String words) {
    json.add(key, tree(value));
    run.add(words);
    return this;
  }

  /** All that has been added, as {@code --json} prints it. */
  public JsonObject toJson() {
    return json.deepCopy();
  }

  /** Prints to stdout, or to stderr if the data has gone there. */
  public void print(boolean asJson, boolean dataOnStdout) {
    String text = asJson ? json + "\n" : results + run.toString();
    if (dataOnStdout) {
      System.err.print(text);
    } else {
      DataWriter.print(text);
    }
  }

  /** A labelled line, or nothing for an empty text. */
  public static String line(String label, String text) {
    String gap = " ".repeat(Math.max(1, LABEL_WIDTH - label.length()));
    return text.isEmpty() ? "" : label + ":" + gap + text + "\n";
  }

  private void classes(String key, String label, Map<Integer, BigInteger> classes) {
    JsonObject bySize = new JsonObject();
    StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
    for (Map.Entry<Integer, BigInteger> entry : classes.entrySet()) {
      bySize.addProperty(entry.getKey().toString(), entry.getValue());
      text.add(entry.getValue() + " of size " + entry.getKey());
    }
    result(key, bySize, line(label, text.toString()));
  }
}
