package nqueens.cli.terminal;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Prints a table of counts, a row at a time. The columns are named as the keys of {@code --json}.
 * CSV has the sizes of the classes too, which would not fit a terminal.
 */
public final class CountRows {
  /** No count of a board from N = 12 to 30 has more digits than N less this. */
  private static final int SIZE_LESS_DIGITS = 7;

  private final boolean csv;
  private final int largestSize;
  private boolean hasHeader;

  /** The largest size sets the width of the columns, as their values are not yet known. */
  public CountRows(boolean csv, int largestSize) {
    this.csv = csv;
    this.largestSize = largestSize;
  }

  /** Prints the row of a finished count. Every summary must have the same counts. */
  public void print(Summary summary) {
    StringJoiner header = new StringJoiner(csv ? "," : "  ", "", "\n");
    StringJoiner row = new StringJoiner(csv ? "," : "  ", "", "\n");
    for (Map.Entry<String, String> cell : cells(summary.toJson()).entrySet()) {
      header.add(pad(cell.getKey(), cell.getKey()));
      row.add(pad(cell.getKey(), cell.getValue()));
    }
    DataWriter.print((hasHeader ? "" : header) + row.toString());
    hasHeader = true;
  }

  private Map<String, String> cells(JsonObject summary) {
    Map<String, String> cells = new LinkedHashMap<>();
    // The size and the counts are the numbers that come before the description of the run.
    for (String key : summary.keySet()) {
      if (key.equals("engine")) {
        break;
      }
      if (summary.get(key) instanceof JsonPrimitive value && value.isNumber()) {
        cells.put(key, value.getAsString());
      }
    }
    if (csv) {
      // Where both kinds are there, the symmetric classes repeat the others.
      addClasses(cells, "classes_of_", summary.get("symmetric_classes"), 4);
      addClasses(cells, "classes_of_", summary.get("classes"), 8);
      addClasses(cells, "amazon_classes_of_", summary.get("amazon_symmetric_classes"), 4);
      addClasses(cells, "amazon_classes_of_", summary.get("amazon_classes"), 8);
    }
    cells.put("seconds", summary.get("seconds").getAsString());
    return cells;
  }

  private static void addClasses(
      Map<String, String> cells, String prefix, @Nullable JsonElement bySize, int largest) {
    if (bySize == null) {
      return;
    }
    for (int size = 1; size <= largest; size *= 2) {
      JsonElement classes = bySize.getAsJsonObject().get(Integer.toString(size));
      cells.put(prefix + size, classes == null ? "0" : classes.getAsString());
    }
  }

  private String pad(String column, String value) {
    return csv ? value : " ".repeat(Math.max(0, width(column) - value.length())) + value;
  }

  private int width(String column) {
    return switch (column) {
      case "n" -> 2;
      case "seconds" -> "99999.999".length();
      case "total", "unique", "amazon", "amazon_total" ->
          Math.max(column.length(), largestSize - SIZE_LESS_DIGITS);
      // The symmetric solutions are about the square root of all.
      default -> Math.max(column.length(), (largestSize - SIZE_LESS_DIGITS) / 2);
    };
  }
}
