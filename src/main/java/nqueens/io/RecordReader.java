package nqueens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import nqueens.io.Item.Items;
import nqueens.io.Item.Keyed;
import nqueens.io.Item.Word;
import org.jspecify.annotations.Nullable;

/**
 * The loop of every reader. It gives lines to its subclass until that sees a header or a key. The
 * rest is CSV or JSON, in which every row is a record, and so is every value under a known key.
 */
public abstract class RecordReader {
  /** A value, the object or row that holds it, and whether that has held an earlier record. */
  public record Found(Item value, @Nullable Found holder, boolean isFurther) {
    /** What the nearest object says under a key, if any says anything. */
    public @Nullable Item near(String key) {
      Item own = value instanceof Keyed object ? object.values().get(key) : null;
      return own != null || holder == null ? own : holder.near(key);
    }
  }

  protected final TextInput input;
  private final List<String> keys;
  private @Nullable CsvTable table;
  private boolean isJson;

  protected RecordReader(TextInput input, List<String> keys) {
    this.input = input;
    this.keys = keys;
  }

  /**
   * Reads the cursor's line, or a list that starts there, and leaves the cursor in its last line.
   */
  protected abstract void readLine(String text) throws BadInputException;

  protected abstract void readRecord(Found record) throws BadInputException;

  /** Takes the first line of a record that cannot be read. If it returns, the reading goes on. */
  protected void refuse(long line, BadInputException fault) throws BadInputException {
    throw fault;
  }

  /** The columns of a CSV header that hold the data. A line that is no header has none. */
  protected List<String> dataColumns(List<String> names) {
    return keys.stream().filter(names::contains).limit(1).toList();
  }

  /** Reads up to the start of another line, and returns whether there was anything to read. */
  protected final boolean readNext() throws BadInputException {
    if (input.peek(0) == TextInput.END) {
      return false;
    }
    String text = input.peekLine();
    long line = input.line();
    input.mark();
    try {
      if (!isJson && table == null) {
        readLine(text);
      } else if (!Signs.isSilent(text)) {
        readKeyed(text);
      }
    } catch (BadInputException fault) {
      // A record that is cut short runs into the next, so the reading goes on below its first line.
      boolean goesOn = fault.isInLine() && input.rewind();
      refuse(goesOn ? input.line() : line, fault);
      if (!goesOn) {
        throw fault;
      }
    }
    input.endLine();
    return true;
  }

  /** Reads the cursor's line if it starts JSON, and returns whether it does. */
  protected final boolean startJson() throws BadInputException {
    isJson = input.peek(JsonInput.START) != null;
    if (isJson) {
      JsonInput.read(input, this);
    }
    return isJson;
  }

  /** Returns whether a line is a CSV header, and if so reads the lines below as its rows. */
  protected final boolean startTable(String text) {
    CsvTable below = CsvTable.below(text, this::dataColumns);
    table = below == null ? table : below;
    return below != null;
  }

  private void readKeyed(String text) throws BadInputException {
    CsvTable header = table;
    if (header == null) {
      JsonInput.read(input, this);
    } else if (!text.startsWith(header.start()) || !startTable(text)) {
      Keyed row = header.readRow(input, text);
      Items data = new Items(row.line());
      header.dataColumns().forEach(name -> data.rest().add(row.values().get(name)));
      boolean isOneField = keys.contains(header.dataColumns().get(0));
      Item value =
          isOneField ? data.rest().get(0) : new Items(row.line(), data.pack(input), data.rest());
      readRecord(new Found(value, new Found(row, null, false), false));
    }
  }

  /** Takes an object or an item of the outermost array. A fault in it costs no other record. */
  void readObject(Item item) throws BadInputException {
    try {
      for (Found record : search(new Found(item, null, false), /* isData= */ true)) {
        readRecord(record);
      }
    } catch (BadInputException fault) {
      refuse(item.line(), fault);
    }
  }

  /**
   * Every value under a known key, at any depth. A number or a flag there is left out. An object
   * that stands where data should is refused if it has none.
   */
  private List<Found> search(Found place, boolean isData) throws BadInputException {
    List<Found> found = new ArrayList<>();
    if (place.value instanceof Keyed object) {
      for (Map.Entry<String, Item> entry : object.values().entrySet()) {
        if (!(entry.getValue() instanceof Word word) || word.isString()) {
          Found inner = new Found(entry.getValue(), place, !found.isEmpty());
          found.addAll(search(inner, keys.contains(entry.getKey())));
        }
      }
      if (isData && found.isEmpty()) {
        throw input.fault(object.line(), "the object has no key such as \"" + keys.get(0) + '"');
      }
    } else if (place.value instanceof Items list
        && (!isData || list.rest().stream().anyMatch(Keyed.class::isInstance))) {
      int holders = 0;
      for (Item part : isData ? list.all() : list.rest()) {
        holders += found.addAll(search(new Found(part, place, false), isData)) ? 1 : 0;
      }
      if (holders > 0 && holders < list.size()) {
        throw input.fault(list.line(), "only some items of the array have a known key");
      }
    } else if (isData) {
      found.add(place);
    }
    return found;
  }
}
