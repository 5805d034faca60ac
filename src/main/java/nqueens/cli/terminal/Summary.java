package nqueens.cli.terminal;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.math.BigDecimal;
import java.math.BigInteger;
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
import nqueens.queens.QueryPlan;
import nqueens.tasks.Runner.ThreadCount;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import nqueens.tasks.checkpoint.Checkpoint;

/**
 * What a run found, for people or as JSON. The text has a line for each result, and then one that
 * describes the run.
 */
public final class Summary {
  private static final int LABEL_WIDTH = 25;

  /** Building this would slow every short run, so it waits in a class of its own. */
  private static final class Mapper {
    static final Gson GSON =
        new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .serializeNulls()
            .create();
  }

  private final JsonObject json = new JsonObject();
  private final StringBuilder results = new StringBuilder();
  private final StringJoiner run = new StringJoiner(", ", "", "\n").setEmptyValue("");

  private List<List<BigInteger>> squares = List.of();

  public Summary board(int size) {
    return about("n", new JsonPrimitive(size), "N = " + size);
  }

  public Summary counts(Counts counts) {
    if (counts.has(Count.TOTAL)) {
      result("total", "All solutions", counts.total());
    }
    if (counts.has(Count.UNIQUE)) {
      result("unique", "Unique solutions", counts.unique());
    }
    boolean amazonClasses = counts.has(Count.AMAZON) && counts.hasClasses();
    if (amazonClasses) {
      result("amazon", "Unique amazon solutions", counts.amazon());
    }
    if (counts.has(Count.AMAZON)) {
      result("amazon_total", "All amazon solutions", counts.amazonTotal());
    }
    if (counts.has(Count.UNIQUE)) {
      classes("classes", "Classes", counts.classes());
    }
    if (amazonClasses) {
      classes("amazon_classes", "Amazon classes", counts.amazonClasses());
    }
    return counts.hasClasses()
        ? this
        : about("constrained", new JsonPrimitive(true), "constrained");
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
    result("half_turn", "Half-turn solutions", counts.halfTurn());
    result("quarter_turn", "Quarter-turn solutions", counts.quarterTurn());
    result("amazon_half_turn", "Half-turn amazons", counts.amazonHalfTurn());
    result("amazon_quarter_turn", "Quarter-turn amazons", counts.amazonQuarterTurn());
    classes("symmetric_classes", "Symmetric classes", counts.classes());
    classes("amazon_symmetric_classes", "Symmetric amazon classes", counts.amazonClasses());
  }

  /** Adds what a run of a shard found, or why it has no counts, and how it ran. */
  public Summary outcome(QueryPlan.Result result, Shard shard) {
    if (!result.finished()) {
      partial("--limit stopped the search");
    } else if (shard.isWhole()) {
      counts(result.plan(), result.sums().orElseThrow());
    } else {
      shard(shard);
    }
    return engine(result.plan().method().engine()).threads(result.threads());
  }

  private Summary shard(Shard shard) {
    json.addProperty("shard", shard.toString());
    return partial("this is shard " + shard);
  }

  /** Adds the subtotals of one of several shards, in place of the counts. */
  public Summary shard(Checkpoint checkpoint) {
    shard(checkpoint.shard());
    JsonElement sums = tree(checkpoint.subtotals().byName());
    return result("subtotals", sums, line("Subtotals to merge", subtotals(checkpoint)));
  }

  /** Turns lists, maps and records into JSON. A record's components are the keys, in snake case. */
  public static JsonElement tree(Object value) {
    return Mapper.GSON.toJsonTree(value);
  }

  public static String subtotals(Checkpoint checkpoint) {
    StringJoiner text = new StringJoiner(" ").setEmptyValue("none");
    checkpoint.sums().forEach((name, value) -> text.add(name + "=" + value));
    return text.toString();
  }

  private Summary partial(String reason) {
    return result("partial", new JsonPrimitive(true), "Partial: " + reason + ", so no counts\n");
  }

  public Summary engine(Engine engine) {
    String name = engine.name().toLowerCase(Locale.ROOT);
    return about("engine", new JsonPrimitive(name), "engine " + name);
  }

  public Summary threads(ThreadCount threads) {
    int allowed = threads.allowed();
    int used = threads.used().orElse(allowed);
    String words = allowed + (allowed == 1 ? " thread" : " threads");
    about(
        "threads",
        new JsonPrimitive(allowed),
        used == allowed ? words : words + " (" + used + " used)");
    threads.used().ifPresent(count -> json.addProperty("threads_used", count));
    return this;
  }

  public Summary doubleCheck(boolean isOne) {
    return isOne ? about("double_check", new JsonPrimitive(true), "double check") : this;
  }

  /** Names the devices, if there are any. */
  public Summary devices(Collection<String> labels) {
    String words = (labels.size() == 1 ? "device " : "devices ") + String.join(" and ", labels);
    return labels.isEmpty() ? this : about("device", tree(labels), words);
  }

  public Summary since(Stopwatch start) {
    BigDecimal seconds = start.seconds();
    return about("seconds", new JsonPrimitive(seconds), seconds + " s");
  }

  /** Adds this process's processor time, which says nothing of a run on a cluster. */
  public Summary cpuSince(Stopwatch start) {
    BigDecimal seconds = start.cpuSeconds();
    return about("cpu_seconds", new JsonPrimitive(seconds), seconds + " s of processor time");
  }

  public Summary result(String key, String label, Number value) {
    return result(key, new JsonPrimitive(value), line(label, value));
  }

  /** Adds whole lines to the text. */
  public Summary result(String key, JsonElement value, String lines) {
    json.add(key, value);
    results.append(lines);
    return this;
  }

  /** Adds to the text's last line. */
  public Summary about(String key, JsonElement value, String words) {
    json.add(key, value);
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

  public static String line(String label, Object value) {
    return label + ":" + " ".repeat(Math.max(1, LABEL_WIDTH - label.length())) + value + "\n";
  }

  private void classes(String key, String label, Map<Integer, BigInteger> classes) {
    JsonObject bySize = new JsonObject();
    StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
    for (Map.Entry<Integer, BigInteger> entry : classes.entrySet()) {
      bySize.addProperty(entry.getKey().toString(), entry.getValue());
      text.add(entry.getValue() + " of size " + entry.getKey());
    }
    result(key, bySize, line(label, text));
  }
}
