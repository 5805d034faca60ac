package nqueens.cli;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import nqueens.Counts;
import nqueens.Engine;

/**
 * What a run found, for people or as JSON.
 *
 * @param counts empty if {@code --limit} stopped the search
 */
record Summary(int size, Optional<Counts> counts, Engine engine, int threads, Duration time) {
  String text() {
    return counts.map(Summary::text).orElse("Partial: --limit stopped the search, so no counts\n")
        + ("N = " + size + ", engine " + Words.of(engine))
        + (", " + threads + (threads == 1 ? " thread, " : " threads, "))
        + (seconds() + " s\n");
  }

  private static String text(Counts counts) {
    return ("All solutions:            " + counts.total() + "\n")
        + ("Unique solutions:         " + counts.unique() + "\n")
        + ("Unique amazon solutions:  " + counts.amazon() + "\n")
        + ("All amazon solutions:     " + counts.amazonTotal() + "\n")
        + ("Classes:                  " + text(counts.classes()) + "\n")
        + ("Amazon classes:           " + text(counts.amazonClasses()) + "\n");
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
      json.addProperty("total", counts.get().total());
      json.addProperty("unique", counts.get().unique());
      json.addProperty("amazon", counts.get().amazon());
      json.addProperty("amazon_total", counts.get().amazonTotal());
      json.add("classes", json(counts.get().classes()));
      json.add("amazon_classes", json(counts.get().amazonClasses()));
    } else {
      json.addProperty("partial", true);
    }
    json.addProperty("engine", Words.of(engine));
    json.addProperty("threads", threads);
    json.addProperty("seconds", seconds());
    return json + "\n";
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
