package nqueens.squares;

import static nqueens.squares.CellGrid.MAX_SIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Item;
import nqueens.io.ListScanner;
import nqueens.io.RecordReader;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * Reads rows of 1 for an open cell and 0 for a hole: on lines, perhaps below a header of width and
 * height, in brackets, or in the contest's {@code {"id", "width", "height", "puzzle": [[true]]}}.
 */
public final class GridReader extends RecordReader {
  private static final String FORMS =
      "a grid is rows of 1 (a cell to cover) and 0 (a hole), or those rows in JSON";
  private static final Pattern CELL = Pattern.compile("(?i)[01](\\.0?)?|true|false");

  /** Text starts with no cell, and has no two cells together. */
  private static final Pattern CELLS =
      Pattern.compile(
          "(?i)^\\W*([01]|true|false|(\\w)\\2+)\\b|\\b[01]\\W+[01]\\b|^\\S*[01]{2}\\S*$");

  /** Two numbers that cannot be cells, or "1 1" above a single cell. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?m)\\h*+(?:\"?1[\\h,;\"]++1\\W++\\w\\W*+$(?!\\W*\\d)"
              + "|(?!\"?[01]\\W++[01]\\b)\"?\\d++[\\h,;\"]++\\d++[\\h,;\"]*+$)");

  private final List<String> rows = new ArrayList<>();
  private @Nullable Item width;
  private @Nullable Item height;
  private @Nullable Item id;
  private boolean isClosed;
  private long lastTextLine;

  private GridReader(TextInput input) {
    super(input, List.of("puzzle"));
  }

  public static SquaresPuzzle read(TextInput input) throws BadInputException {
    GridReader reader = new GridReader(input);
    while (reader.readNext()) {}
    List<String> rows = reader.rows;
    reader.check("height", reader.height, rows.size());
    if (rows.isEmpty()) {
      throw input.lacks("grid", FORMS);
    }
    int width = rows.get(0).length();
    reader.check("width", reader.width, width);
    CellGrid grid = new CellGrid(width, rows.size(), (x, y) -> rows.get(y).charAt(x) == '1');
    return new SquaresPuzzle(grid, reader.id == null ? null : reader.id.cells());
  }

  @Override
  protected void readLine(String text) throws BadInputException {
    Shape shape = new Shape(text);
    if (Signs.isSilent(text) || startJson()) {
      return;
    } else if (rows.isEmpty() && width == null && input.peek(HEADER) != null) {
      width = new Item.Word(input.line(), Signs.fields(text, "").get(0), false);
      height = new Item.Word(input.line(), Signs.fields(text, "").get(1), false);
    } else if ((shape.isText() && !shape.has(CELLS))
        || (rows.isEmpty() && shape.isTitle() && shape.kinds().startsWith("n-"))) {
      input.skip(text);
      lastTextLine = rows.isEmpty() ? 0 : input.line();
    } else if (lastTextLine > 0 && height == null) {
      // With no header to give the height, the rows below a caption could be another grid.
      throw input.fault(lastTextLine, "text stands between the rows; put '# ' before it");
    } else if (shape.kinds().contains("(") || shape.kinds().contains(")")) {
      addRows(new ListScanner(input).read());
    } else {
      addRow(input.line(), Signs.withEmptyFilled(text));
    }
  }

  @Override
  protected void readRecord(Found puzzle) throws BadInputException {
    id = puzzle.near("id");
    width = puzzle.near("width");
    height = puzzle.near("height");
    isClosed = !rows.isEmpty();
    addRows(puzzle.value());
  }

  /** A list of cells is a row. A list of rows in brackets is the whole grid. */
  private void addRows(Item list) throws BadInputException {
    for (Item item : list.rows(CELL)) {
      addRow(item.line(), item.cells());
    }
    isClosed = list.all().stream().anyMatch(Item.Items.class::isInstance);
  }

  private void addRow(long line, String text) throws BadInputException {
    List<String> cells = Signs.fields(text, "");
    // A spreadsheet pads its rows with empty fields.
    while (!cells.isEmpty() && cells.get(cells.size() - 1).equals("" + Signs.EMPTY)) {
      cells.remove(cells.size() - 1);
    }
    StringBuilder row = new StringBuilder();
    for (String cell : cells) {
      if (cell.equals("1") || cell.equals("0") || (cells.size() == 1 && cell.matches("[01]++"))) {
        row.append(cell);
      } else if (CELL.matcher(cell).matches()) {
        row.append("1tT".indexOf(cell.charAt(0)) >= 0 ? '1' : '0');
      } else {
        String shown = cell.equals("" + Signs.EMPTY) ? "an empty field" : TextInput.quote(cell);
        throw input.fault(line, shown + " is neither 1 (a cell to cover) nor 0 (a hole)");
      }
    }
    int first = rows.isEmpty() ? row.length() : rows.get(0).length();
    if (isClosed) {
      throw input.fault(line, "more data follows the puzzle");
    } else if (row.isEmpty() || row.length() > MAX_SIDE || rows.size() == MAX_SIDE) {
      throw input.fault(line, "a grid has at least 1 and at most " + MAX_SIDE + " cells a side");
    } else if (row.length() != first) {
      throw input.fault(line, "the row has width " + row.length() + ", but the first has " + first);
    }
    rows.add(row.toString());
  }

  private void check(String name, @Nullable Item stated, int actual) throws BadInputException {
    if (stated != null && stated.number(input) != actual) {
      String side = "the " + name + " " + stated.number(input);
      throw input.fault(stated.line(), side + " disagrees with the rows, which give " + actual);
    }
  }
}
