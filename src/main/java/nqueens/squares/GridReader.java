package nqueens.squares;

import static nqueens.squares.CellGrid.MAX_SIDE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;
import nqueens.io.JsonInput;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows of 1 for an open cell and 0 for a hole: on lines, perhaps below a header of width and
 * height, in brackets, or in the contest's {@code {"id", "width", "height", "puzzle": [[true]]}}.
 */
final class GridReader {
  private static final String FORMS =
      "a grid is rows of 1 (a cell to cover) and 0 (a hole), or those rows in JSON";

  /** Text starts with no cell, and has no two cells together. */
  private static final Pattern CELLS =
      Pattern.compile(
          "(?i)^\\W*([01]|true|false|(\\w)\\2+)\\b|\\b[01]\\W+[01]\\b|^\\S*[01]{2}\\S*$");

  private final TextInput input;
  private final List<BitSet> rows = new ArrayList<>();
  private int width;
  private @Nullable Item statedWidth;
  private @Nullable Item statedHeight;
  private @Nullable String id;
  private boolean isClosed;
  private long lastTextLine;

  private GridReader(TextInput input) {
    this.input = input;
  }

  static SquaresPuzzle read(TextInput input) throws BadInputException {
    GridReader reader = new GridReader(input);
    for (String text = input.peekLine(); text != null; text = input.peekLine()) {
      reader.readLine(text);
    }
    List<BitSet> rows = reader.rows;
    reader.check("height", reader.statedHeight, rows.size());
    reader.check("width", reader.statedWidth, reader.width);
    if (rows.isEmpty()) {
      throw input.lacks("grid", FORMS);
    }
    CellGrid grid = new CellGrid(reader.width, rows.size(), (x, y) -> rows.get(y).get(x));
    return new SquaresPuzzle(grid, reader.id);
  }

  private void readLine(String text) throws BadInputException {
    if (JsonInput.startsAt(input, text)) {
      JsonInput.readLine(input, text, this::readObject);
      return;
    } else if (!Signs.isComment(text) && !Signs.isRule(text)) {
      Shape shape = new Shape(text);
      boolean isDate = rows.isEmpty() && shape.isTitle() && shape.kinds().startsWith("n-");
      if (isDate || (shape.isText() && !shape.has(CELLS))) {
        input.skip(input.line(), text);
        lastTextLine = rows.isEmpty() ? 0 : input.line();
      } else {
        readData(new ListScanner(input).read(), text.strip());
      }
    }
    input.endLine();
  }

  private void readObject(Item item) throws BadInputException {
    if (!(item instanceof Item.Keyed object)
        || !(object.values().get("puzzle") instanceof Items puzzle)
        || !rows.isEmpty()) {
      String cause = "there is no \"puzzle\" with rows";
      throw input.fault(item.line(), rows.isEmpty() ? cause : "more data follows the puzzle");
    }
    Item name = object.values().get("id");
    if (name != null && !(name instanceof Word)) {
      throw input.fault(name.line(), "\"id\" must be a string");
    }
    id = name instanceof Word word ? word.text() : null;
    statedWidth = object.values().get("width");
    statedHeight = object.values().get("height");
    for (Item row : puzzle.all()) {
      addRow(row);
    }
    isClosed = true;
  }

  /** A header is two numbers that cannot be cells, or "1 1" above a single cell. */
  private void readData(Items line, String text) throws BadInputException {
    List<Item> items = line.all();
    if (rows.isEmpty()
        && statedWidth == null
        && text.matches("\\W*\\d+[\\s,;\"]+\\d+[\\s,;\"]*")
        && !text.matches("\\W*[01]\\W+[01]\\W*")) {
      statedWidth = items.get(0);
      statedHeight = items.get(1);
    } else if (statedWidth == null
        && rows.size() == 1
        && width == 2
        && rows.get(0).cardinality() == 2
        && text.length() == 1) {
      rows.clear();
      statedWidth = new Word(line.line() - 1, "1", false);
      statedHeight = statedWidth;
      addRow(line);
    } else if (lastTextLine > 0 && statedHeight == null) {
      // With no header to give the height, the rows below a caption could be another grid.
      throw input.fault(lastTextLine, "text stands between the rows; put '# ' before it");
    } else {
      addRows(line, 0);
    }
  }

  /** A list of cells is a row. A list of rows in brackets is the whole grid. */
  private void addRows(Item item, int depth) throws BadInputException {
    if (item instanceof Items list
        && list.numbers().isEmpty()
        && list.rest().stream().anyMatch(GridReader::isRow)) {
      for (Item part : list.rest()) {
        addRows(part, depth + 1);
      }
      isClosed |= depth > 0;
    } else {
      addRow(item);
    }
  }

  private static boolean isRow(Item item) {
    return !(item instanceof Word word) || (word.isString() && word.text().matches("[01][01 ,]++"));
  }

  private void addRow(Item item) throws BadInputException {
    Item row =
        item instanceof Word word
            ? new ListScanner(new TextInput(input, item.line(), word.text())).read()
            : item;
    List<Item> cells = new ArrayList<>(row.all());
    // A spreadsheet pads its rows with empty fields.
    while (!cells.isEmpty() && cells.get(cells.size() - 1).text().isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    StringBuilder digits = new StringBuilder();
    for (Item cell : cells) {
      String text = cell.text();
      String digit =
          switch (text.toLowerCase(Locale.ROOT)) {
            case "1", "1.", "1.0", "true" -> "1";
            case "0", "0.", "0.0", "false" -> "0";
            default -> cells.size() == 1 && text.matches("[01]++") ? text : "";
          };
      if (digit.isEmpty()) {
        throw input.fault(
            cell.line(), TextInput.quote(text) + " is neither 1 (a cell to cover) nor 0 (a hole)");
      }
      digits.append(digit);
    }
    long line = item.line();
    if (isClosed) {
      throw input.fault(line, "more data follows the puzzle");
    } else if (digits.length() > MAX_SIDE || rows.size() == MAX_SIDE) {
      throw input.fault(line, "a grid may have at most " + MAX_SIDE + " columns and as many rows");
    } else if (digits.isEmpty()) {
      throw input.fault(line, "the row has no cells");
    } else if (!rows.isEmpty() && digits.length() != width) {
      throw input.fault(
          line, "the row has width " + digits.length() + ", but the first has width " + width);
    }
    width = digits.length();
    BitSet open = new BitSet();
    for (int x = 0; x < width; x++) {
      open.set(x, digits.charAt(x) == '1');
    }
    rows.add(open);
  }

  private void check(String name, @Nullable Item stated, int actual) throws BadInputException {
    if (stated != null && !Integer.valueOf(actual).equals(stated.number())) {
      String side = "the " + name + " " + (stated.number() == null ? "given" : stated.number());
      throw input.fault(stated.line(), side + " disagrees with the rows, which give " + actual);
    }
  }
}
