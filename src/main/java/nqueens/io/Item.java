package nqueens.io;

import static java.util.stream.Collectors.joining;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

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

  /** It as a line of cells, in which an empty item of a list is a dot. */
  default String cells() {
    return this instanceof Items
        ? all().stream().map(i -> i.text().isBlank() ? "." : i.text()).collect(joining(","))
        : text();
  }

  default int number(TextInput input) throws BadInputException {
    if (!Word.WHOLE.matcher(text()).matches()) {
      String shown = text().isEmpty() ? "an empty field" : TextInput.quote(text());
      throw input.fault(line(), shown + " stands where a whole number should");
    }
    return (int) Math.max(-HUGE, Math.min(HUGE, Double.parseDouble(text())));
  }

  default boolean isFlag() {
    return text().equalsIgnoreCase("true") || text().equalsIgnoreCase("false");
  }

  /** Whether it could stand for a line: it is a string, or a list that starts with a cell. */
  default boolean isRow(Pattern cell) {
    return !(this instanceof Items list)
        || !list.numbers.isEmpty()
        || list.rest.isEmpty()
        || cell.matcher(list.rest.get(0).text()).matches();
  }

  /** It alone if it is a {@linkplain #isRow row}, and else its items. */
  default List<Item> rows(Pattern cell) {
    return isRow(cell) ? List.of(this) : all();
  }

  /** A number, a string without its quotes, or an empty field. */
  record Word(long line, String text, boolean isString) implements Item {
    /** A data frame writes 2 as 2.0, and NumPy as 2. */
    private static final Pattern WHOLE = Pattern.compile("\\s*+-?\\d++(?:\\.0?)?\\s*+");
  }

  /** A list. The plain numbers that it starts with are packed, as there may be 100 million. */
  record Items(long line, IntArrayList numbers, List<Item> rest) implements Item {
    Items(long line) {
      this(line, new IntArrayList(), new ArrayList<>());
    }

    void add(double number) {
      boolean isWhole = number == (int) number && Math.abs(number) <= HUGE;
      if (isWhole && rest.isEmpty()) {
        numbers.add((int) number);
      } else {
        rest.add(new Word(line, isWhole ? "" + (int) number : "" + number, false));
      }
    }

    public int size() {
      return numbers.size() + rest.size();
    }

    @Override
    public List<Item> all() {
      List<Item> all = new ArrayList<>();
      numbers.forEach(number -> all.add(new Word(line, Integer.toString(number), false)));
      all.addAll(rest);
      return all;
    }

    public Item removeLast() {
      return rest.isEmpty()
          ? new Word(line, "" + numbers.popInt(), false)
          : rest.remove(rest.size() - 1);
    }

    /** Packs the rest, which must be whole numbers too, and returns them all. */
    public IntArrayList pack(TextInput input) throws BadInputException {
      for (Item item : rest) {
        numbers.add(item.number(input));
      }
      rest.clear();
      return numbers;
    }
  }

  /** A JSON object or a CSV row. Its keys are in lower case, without spaces and underscores. */
  record Keyed(long line, Map<String, Item> values) implements Item {}
}
