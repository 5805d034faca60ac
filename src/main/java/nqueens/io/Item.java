package nqueens.io;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A word, a list or an object: what brackets, JSON and a CSV row are all read into. */
public sealed interface Item {
  /** Stands for every greater number. */
  int HUGE = 999_999_999;

  /** The line where it starts. */
  long line();

  default String text() {
    return "[...]";
  }

  /** The items of a list. Anything else stands for itself. */
  default List<Item> all() {
    return List.of(this);
  }

  default @Nullable Integer number() {
    Matcher whole = Word.WHOLE.matcher(text());
    return whole.matches()
        ? (int) Math.max(-HUGE, Math.min(HUGE, Double.parseDouble(whole.group(1))))
        : null;
  }

  default @Nullable Boolean flag() {
    boolean isFlag = text().equalsIgnoreCase("true") || text().equalsIgnoreCase("false");
    return isFlag ? Boolean.valueOf(text()) : null;
  }

  /** A number, a string without its quotes, or an empty field. */
  record Word(long line, String text, boolean isString) implements Item {
    /** A data frame writes 2 as 2.0, and NumPy as 2. */
    private static final Pattern WHOLE = Pattern.compile("\\s*+(-?\\d++)(?:\\.0?)?\\s*+");
  }

  /** A list. The plain numbers that it starts with are packed, as there may be 100 million. */
  record Items(long line, IntArrayList numbers, List<Item> rest) implements Item {
    public Items(long line) {
      this(line, new IntArrayList(), new ArrayList<>());
    }

    void add(int number) {
      if (rest.isEmpty()) {
        numbers.add(number);
      } else {
        rest.add(new Word(line, Integer.toString(number), false));
      }
    }

    @Override
    public List<Item> all() {
      List<Item> all = new ArrayList<>();
      numbers.forEach(number -> all.add(new Word(line, Integer.toString(number), false)));
      all.addAll(rest);
      return all;
    }
  }

  /** A JSON object or a CSV row, by the {@linkplain #name names} of its keys. */
  record Keyed(long line, Map<String, Item> values) implements Item {}

  /** The value under a known key, and the objects around it from the nearest outwards. */
  record Found(Item value, List<Keyed> around) {
    /** What the nearest object says under a key, if any says anything. */
    public @Nullable Item near(String key) {
      return around.stream()
          .map(o -> o.values.get(key))
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
  }

  /** A key or a column's heading in lower case, without spaces, quotes and underscores. */
  static String name(String key) {
    return key.strip().toLowerCase(Locale.ROOT).replace("_", "").replace(" ", "").replace("\"", "");
  }

  /**
   * Every value under a known key, at any depth, in the order of the names. A number there is a
   * count, and is left out. An object that stands where data should is refused if it has none.
   */
  default List<Found> under(List<String> names, TextInput input) throws BadInputException {
    return search(names, /* isData= */ true, List.of(), input);
  }

  private List<Found> search(
      List<String> names, boolean isData, List<Keyed> around, TextInput input)
      throws BadInputException {
    List<Found> found = new ArrayList<>();
    if (this instanceof Keyed object) {
      List<Keyed> inner = new ArrayList<>(around);
      inner.add(0, object);
      List<Map.Entry<String, Item>> entries = new ArrayList<>(object.values.entrySet());
      entries.removeIf(
          entry -> entry.getValue() instanceof Word w && !w.isString && w.number() != null);
      entries.sort(Map.Entry.comparingByKey(Comparator.comparingInt(names::indexOf)));
      for (Map.Entry<String, Item> entry : entries) {
        found.addAll(entry.getValue().search(names, names.contains(entry.getKey()), inner, input));
      }
      if (isData && found.isEmpty()) {
        throw input.fault(line(), "the object has no key such as \"" + names.get(0) + '"');
      }
    } else if (this instanceof Items list
        && (!isData || list.rest.stream().anyMatch(Keyed.class::isInstance))) {
      int holders = 0;
      for (Item part : isData ? all() : list.rest) {
        holders += found.addAll(part.search(names, isData, around, input)) ? 1 : 0;
      }
      if (holders > 0 && holders < list.numbers.size() + list.rest.size()) {
        throw input.fault(line(), "only some items of the array have a known key");
      }
    } else if (isData) {
      found.add(new Found(this, around));
    }
    return found;
  }
}
