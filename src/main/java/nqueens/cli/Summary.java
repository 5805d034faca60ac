package nqueens.cli;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import nqueens.Count;
import nqueens.Counts;
import nqueens.Engine;

/**
 * What a run found, for people or as JSON.
 *
 * @param counts empty if {@code --limit} stopped the search
 */
record Summary(int size, Optional<Counts> counts, Engine engine, int threads, Duration time) {
  private static final int LABEL_WIDTH = 25;

  String text() {
    return counts.map(Summary::text).orElse("Partial: --limit stopped the search, so no counts\n")
        + ("N = " + size + ", engine " + Words.of(engine))
        + (", " + threads + (threads == 1 ? " thread, " : " threads, "))
        + (seconds() + " s\n");
  }

  private static String text(Counts counts) {
    boolean unique = counts.has(Count.UNIQUE);
    boolean amazon = counts.has(Count.AMAZON);
    return (counts.has(Count.TOTAL) ? line("All solutions", counts.total()) : "")
        + (unique ? line("Unique solutions", counts.unique()) : "")
        + (amazon ? line("Unique amazon solutions", counts.amazon()) : "")
        + (amazon ? line("All amazon solutions", counts.amazonTotal()) : "")
        + (unique ? line("Classes", text(counts.classes())) : "")
        + (amazon ? line("Amazon classes", text(counts.amazonClasses())) : "");
  }

  private static String line(String label, Object value) {
    return label + ":" + " ".repeat(LABEL_WIDTH - label.length()) + value + "\n";
  }

  private static String text(Map<Integer, BigInteger> classes) {
    StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
    classes.forEach((classSize, number) -> text.add(number + " of size " + classSize));
    return text.toString();
  }

  String json() {
    JsonObject json = new JsonObject();
    json.addProperty("n", size);
    if (counts.isPresent()) {
      add(counts.get(), json);
    } else {
      json.addProperty("partial", true);
    }
    json.addProperty("engine", Words.of(engine));
    json.addProperty("threads", threads);
    json.addProperty("seconds", seconds());
    return json + "\n";
  }

  private static void add(Counts counts, JsonObject json) {
    if (counts.has(Count.TOTAL)) {
      json.addProperty("total", counts.total());
    }
    if (counts.has(Count.UNIQUE)) {
      json.addProperty("unique", counts.unique());
      json.add("classes", json(counts.classes()));
    }
    if (counts.has(Count.AMAZON)) {
      json.addProperty("amazon", counts.amazon());
      json.addProperty("amazon_total", counts.amazonTotal());
      json.add("amazon_classes", json(counts.amazonClasses()));
    }
  }

  private static JsonObject json(Map<Integer, BigInteger> classes) {
    JsonObject json = new JsonObject();
    classes.forEach((classSize, number) -> json.addProperty(classSize.toString(), number));
    return json;
  }

  private BigDecimal seconds() {
    return BigDecimal.valueOf(time.toMillis(), 3);
  }
}
