package nqueens.queens.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.GridLine;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.board.Constraints;
import org.jspecify.annotations.Nullable;

/**
 * Reads a board: a grid of {@link GridRow}s, or a blocked-queens instance of CSPLib (problem 80),
 * which is {@code letting n = 4} and {@code letting blocks = [[1,2],[3,3]]}.
 */
public final class BoardReader {
  /** The most squares in a row: such a file has ten gigabytes. */
  public static final int MAX_SIZE = 100_000;

  private static final String QUEENS = GridRow.QUEENS + "1";
  private static final String BLOCKED = "xX#";
  private static final String FORMS =
      "a board is a grid with Q for a queen, x or # for a blocked square and one sign such as . for"
          + " a free one, a matrix of 0 and 1, or a blocked-queens .param file of CSPLib";

  private static final Pattern SIZE =
      Pattern.compile("\\s*letting\\s+n\\s*(?:=|be)\\s*(\\d{1,9})\\s*");
  private static final Pattern BLOCKS = Pattern.compile("\\s*letting\\s+blocks\\s*(=|be)");
  private static final Pattern LIST = Pattern.compile("([\\w ]*+[:=])?\\s*+(?=[\\[({])");

  private final TextInput input;
  private final int maxSize;
  private final List<GridRow> lines = new ArrayList<>();

  /** The board of a CSPLib file, from its line with the size. */
  private Constraints.@Nullable Builder instance;

  private boolean hasBlocks;

  private BoardReader(TextInput input, int maxSize) {
    this.input = input;
    this.maxSize = maxSize;
  }

  /** Reads the whole input as one board, to which the caller may add. */
  public static Constraints.Builder read(TextInput input, int maxSize) throws BadInputException {
    BoardReader reader = new BoardReader(input, Math.min(maxSize, MAX_SIZE));
    for (String text = input.peekLine(); text != null; text = input.peekLine()) {
      reader.readLine(text);
      input.endLine();
    }
    if (reader.instance != null && (!reader.hasBlocks || !GridLine.rows(reader.lines).isEmpty())) {
      throw new BadInputException(input.name() + " must have 'letting blocks', and no grid");
    }
    return reader.instance == null ? reader.grid() : reader.instance;
  }

  private void readLine(String text) throws BadInputException {
    GridRow row = GridRow.parse(input.line(), text);
    if (row != null && !text.strip().equals("#")) {
      row.length = text.strip().length();
      add(row);
      return;
    } else if (Signs.isRule(text) || Signs.isComment(text)) {
      return;
    }
    Matcher size = SIZE.matcher(text);
    Matcher blocks = BLOCKS.matcher(text);
    Matcher list = LIST.matcher(text);
    Shape shape = new Shape(text);
    if (instance == null && size.matches()) {
      instance = new Constraints.Builder(checked(Integer.parseInt(size.group(1))));
    } else if (instance != null && !hasBlocks && blocks.lookingAt()) {
      hasBlocks = true;
      input.advance(blocks.end());
      block(new ListScanner(input).read(), instance);
    } else if (text.stripLeading().startsWith("letting")) {
      throw input.fault("a .param file must have 'letting n = N', then 'letting blocks = [...]'");
    } else if (GridRow.isAxis(shape)
        || GridRow.isText(text, shape)
        || (lines.isEmpty() && shape.isTitle())) {
      input.skip(input.line(), text);
    } else if (list.lookingAt()) {
      input.advance(list.end());
      addRows(new ListScanner(input).read());
    } else {
      throw input.fault(TextInput.quote(text) + " is no row" + GridRow.stranger(text));
    }
  }

  private void addRows(Item item) throws BadInputException {
    GridRow row = GridRow.of(item);
    if (row != null) {
      add(row);
    } else if (item instanceof Items list && list.numbers().isEmpty()) {
      for (Item part : list.rest()) {
        addRows(part);
      }
    } else {
      throw input.fault(item.line(), "the list is no row of squares; " + FORMS);
    }
  }

  private void add(GridRow row) throws BadInputException {
    if (!row.isDoubtful()) {
      checked(row.width());
    }
    lines.add(row);
  }

  private void block(Item item, Constraints.Builder board) throws BadInputException {
    if (item instanceof Items list && list.numbers().isEmpty()) {
      for (Item part : list.rest()) {
        block(part, board);
      }
    } else if (item instanceof Items pair && pair.numbers().size() == 2 && pair.rest().isEmpty()) {
      try {
        board.block(pair.numbers().getInt(0) - 1, pair.numbers().getInt(1) - 1);
      } catch (IllegalArgumentException offTheBoard) {
        throw input.fault(pair.line(), String.valueOf(offTheBoard.getMessage()));
      }
    } else {
      throw input.fault(item.line(), "a blocked square must be [row, column]");
    }
  }

  private int checked(int size) throws BadInputException {
    if (size < 1 || size > maxSize) {
      throw input.fault("the board has " + size + " columns, but N must be from 1 to " + maxSize);
    }
    return size;
  }

  private Constraints.Builder grid() throws BadInputException {
    // A first line such as 10 is the size, though it has the signs of a matrix.
    if (lines.size() > 1
        && lines.get(0).isMatrix()
        && !lines.get(0).isDoubtful()
        && lines.get(0).width() < lines.get(1).width()
        && lines.size() > lines.get(1).width()) {
      lines.remove(0);
    }
    List<GridRow> rows = GridLine.rows(lines);
    if (rows.isEmpty()) {
      throw input.lacks("board", FORMS);
    } else if (rows.size() > rows.get(0).width()) {
      // A line such as _ _ _ _ is a rule if the sure rows are spaced otherwise.
      List<Integer> lengths =
          rows.stream().filter(r -> !r.isDoubtful()).map(r -> r.length).toList();
      rows = rows.stream().filter(row -> lengths.contains(row.length)).toList();
    }
    GridRow.checkSquare(rows, input);
    Constraints.Builder board = new Constraints.Builder(checked(rows.size()));
    String free = "";
    for (int index = 0; index < rows.size(); index++) {
      GridRow row = rows.get(index);
      free += row.signs().replaceAll("[" + QUEENS + BLOCKED + Pattern.quote(free) + "]", "");
      if (free.length() > 1) {
        // People mark blocked squares with * or ■ too.
        String signs = "'" + free.charAt(0) + "' and '" + free.charAt(1) + "'";
        throw input.fault(
            row.line, "both " + signs + " stand for a free square; write x for a blocked one");
      }
      try {
        for (int column : row.columnsOf(QUEENS)) {
          board.queen(index, column);
        }
      } catch (IllegalArgumentException attack) {
        throw input.fault(row.line, String.valueOf(attack.getMessage()));
      }
      for (int column : row.columnsOf(BLOCKED)) {
        board.block(index, column);
      }
    }
    return board;
  }
}
