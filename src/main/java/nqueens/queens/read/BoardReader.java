package nqueens.queens.read;

import static nqueens.queens.read.GridRow.QUEENS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Grids;
import nqueens.io.Item;
import nqueens.io.ListScanner;
import nqueens.io.RecordReader;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.board.Constraints;

/**
 * Reads a board: a grid of {@link GridRow}s, or a blocked-queens instance of CSPLib (problem 80),
 * which is {@code letting n = 4} and {@code letting blocks = [[1,2],[3,3]]}.
 */
public final class BoardReader extends RecordReader {
  /** The most squares in a row: such a file has ten gigabytes. */
  public static final int MAX_SIZE = 100_000;

  private static final String BLOCKED = "xX#";
  private static final String FORMS =
      "a board is a grid with Q for a queen, x or # for a blocked square and one sign such as . for"
          + " a free one, a matrix of 0 and 1, or a blocked-queens .param file of CSPLib";

  private static final Pattern LETTING = Pattern.compile("\\h*letting\\h+(n|blocks)\\h*(=|be)");

  /** A first line such as 10 is the size if the next is longer, though it could be a matrix's. */
  private static final Pattern SIZE = Pattern.compile("\\h*1[01]{1,4}\\s+[^\n]{10}");

  private final int maxSize;
  private final List<GridRow> lines = new ArrayList<>();

  /** The values of a CSPLib file's n and blocks. */
  private final List<Item> sizes = new ArrayList<>();

  private final List<Item> blocks = new ArrayList<>();

  private BoardReader(TextInput input, int maxSize) {
    super(input, List.of());
    this.maxSize = maxSize;
  }

  /** Reads the whole input as one board, to which the caller may add. */
  public static Constraints.Builder read(TextInput input, int maxSize) throws BadInputException {
    BoardReader reader = new BoardReader(input, Math.min(maxSize, MAX_SIZE));
    while (reader.readNext()) {}
    return reader.sizes.isEmpty() && reader.blocks.isEmpty() ? reader.grid() : reader.instance();
  }

  @Override
  protected void readLine(String text) throws BadInputException {
    GridRow row = GridRow.parse(input.line(), text);
    if (row != null
        && !text.strip().equals("#")
        && !(lines.isEmpty() && input.peek(SIZE) != null)) {
      lines.add(row);
      checked(row.line(), row.isDoubtful() ? 1 : row.width());
    } else if (input.take(LETTING) != null) {
      (text.contains("blocks") ? blocks : sizes).add(new ListScanner(input).read());
    } else if (Signs.isSilent(text)) {
      return;
    } else if (GridRow.isAxis(text)
        || GridRow.isText(text, new Shape(text))
        || (lines.isEmpty() && new Shape(text).isTitle())) {
      input.skip(text);
    } else if (input.take(ListScanner.LEAD) != null) {
      readRecord(new Found(new ListScanner(input).read(), null, false));
    } else {
      throw GridRow.noRow(input, input.line(), text);
    }
  }

  @Override
  protected void readRecord(Found list) throws BadInputException {
    for (Item item : list.value().rows(GridRow.CELL)) {
      GridRow row = GridRow.parse(item.line(), item.cells());
      if (row == null) {
        throw GridRow.noRow(input, item.line(), item.cells());
      }
      lines.add(row.at(row.line(), /* isInList= */ true));
    }
  }

  private int checked(long line, int size) throws BadInputException {
    if (size < 1 || size > maxSize) {
      String range = ", but N must be from 1 to " + maxSize;
      throw input.fault(line, "the board has " + size + " columns" + range);
    }
    return size;
  }

  private Constraints.Builder instance() throws BadInputException {
    if (sizes.size() != 1 || blocks.size() != 1 || !Grids.rows(lines).isEmpty()) {
      throw new BadInputException(
          input.name() + " must have 'letting blocks' and 'letting n' once, and no grid");
    }
    Item size = new Item.Word(sizes.get(0).line(), sizes.get(0).cells(), false);
    Constraints.Builder board = new Constraints.Builder(checked(size.line(), size.number(input)));
    for (Item square : blocks.get(0).all()) {
      List<Item> pair = square.all();
      if (pair.size() != 2) {
        throw input.fault(square.line(), "a blocked square must be [row, column]");
      }
      try {
        board.block(pair.get(0).number(input) - 1, pair.get(1).number(input) - 1);
      } catch (IllegalArgumentException offTheBoard) {
        throw input.fault(square.line(), String.valueOf(offTheBoard.getMessage()));
      }
    }
    return board;
  }

  private Constraints.Builder grid() throws BadInputException {
    List<GridRow> rows = Grids.rows(lines);
    if (rows.isEmpty()) {
      throw input.lacks("board", FORMS);
    }
    GridRow.checkSquare(rows, input);
    Constraints.Builder board = new Constraints.Builder(checked(rows.get(0).line(), rows.size()));
    String free = "";
    for (int index = 0; index < rows.size(); index++) {
      GridRow row = rows.get(index);
      free += row.signs().replaceAll("[" + QUEENS + BLOCKED + Pattern.quote(free) + "]", "");
      if (free.length() > 1) {
        // People mark blocked squares with * or ■ too.
        String signs = "'" + free.charAt(0) + "' and '" + free.charAt(1) + "'";
        throw input.fault(
            row.line(), "both " + signs + " stand for a free square; write x for a blocked one");
      }
      int y = index;
      try {
        row.columnsOf(QUEENS).forEach(column -> board.queen(y, column));
        row.columnsOf(BLOCKED).forEach(column -> board.block(y, column));
      } catch (IllegalArgumentException attack) {
        throw input.fault(row.line(), String.valueOf(attack.getMessage()));
      }
    }
    return board;
  }
}
