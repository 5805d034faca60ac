package nqueens.sudoku.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import nqueens.io.BadInputException;
import nqueens.io.CsvTable;
import nqueens.io.Item;
import nqueens.io.Item.Items;
import nqueens.io.Item.Word;
import nqueens.io.JsonInput;
import nqueens.io.ListScanner;
import nqueens.io.Shape;
import nqueens.io.TextInput;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles of an input, a bounded number at a time. docs/sudoku.md has the forms. */
public final class PuzzleReader {
  /** Some 13,000 puzzles of 9x9: enough to hide the wait for a round's last task. */
  private static final int ROUND_CELLS = 1 << 20;

  private static final String FORMS =
      "a puzzle is a line or a grid of digits with . or 0 for a blank, or is in CSV or JSON";

  /** The CSV columns and JSON keys that hold puzzles. */
  private static final List<String> NAMES =
      List.of("puzzle puzzles board boards grid grids quiz quizzes question sudoku".split(" "));

  private static final Pattern COMMENT = Pattern.compile("#(?!\\d).*");
  private static final Pattern LIST = Pattern.compile("([\\w ]*+[:=])?\\s*+(?=[\\[({])");
  private static final Pattern SIDES = Pattern.compile("\\s*(4|9|16|25)[\\s,;x×]++\\1\\s*");

  private final TextInput input;
  private final boolean typed;
  private final Paragraphs puzzles = new Paragraphs();

  // Once a header or a key has been seen, the rest of the input is CSV or JSON.
  private @Nullable CsvTable table;
  private boolean isJson;

  private boolean ended;

  /** A failure to read ends the input, and waits here so that the puzzles before it can be used. */
  private @Nullable BadInputException failure;

  /** The caller closes the input. */
  public PuzzleReader(TextInput input) {
    this(input, /* typed= */ false);
  }

  /**
   * Reads an input that may be typed.
   *
   * @param typed whether a round ends as soon as a puzzle is whole and no more text is at hand.
   *     Such an input is always a batch, as nobody knows yet what will follow.
   */
  public PuzzleReader(TextInput input, boolean typed) {
    this.input = input;
    this.typed = typed;
  }

  /**
   * The next entries; none at the end.
   *
   * @throws BadInputException if the input has no puzzle at all, or can be read no further
   */
  public List<PuzzleEntry> nextRound() throws BadInputException {
    while (!ended && puzzles.readyCells < ROUND_CELLS) {
      try {
        String line = input.peekLine();
        if (line != null) {
          readLine(line);
        }
        ended = line == null || (!typed && input.peek() == TextInput.END);
      } catch (BadInputException e) {
        failure = e;
        ended = true;
      }
      if (ended) {
        puzzles.end();
      } else if (typed && input.cursor() == input.limit()) {
        // The lines of a paste arrive together, so they are judged together.
        puzzles.endIfWhole();
        if (!puzzles.ready.isEmpty()) {
          break;
        }
      }
    }
    List<PuzzleEntry> round = List.copyOf(puzzles.ready);
    puzzles.ready.clear();
    puzzles.readyCells = 0;
    if (round.isEmpty()) {
      throwIfFailed();
    }
    if (entries() == 0) {
      throw input.lacks("puzzle of 4x4, 9x9, 16x16 or 25x25 cells", FORMS);
    }
    return round;
  }

  /**
   * Reads an input that must hold one good puzzle.
   *
   * @param user what needs that, for the message
   */
  public Puzzle only(String user) throws BadInputException {
    PuzzleEntry entry = nextRound().get(0);
    if (entry instanceof PuzzleEntry.Invalid invalid) {
      throw new BadInputException(placeOf(invalid) + ": " + invalid.cause());
    }
    if (isBatch()) {
      throw new BadInputException(user + " takes one puzzle, and " + input.name() + " has more");
    }
    throwIfFailed();
    return (Puzzle) entry;
  }

  /** Throws the fault that has stopped the reading, which otherwise waits for the last round. */
  public void throwIfFailed() throws BadInputException {
    if (failure != null) {
      throw failure;
    }
  }

  /** After the first round, whether the input has several entries. */
  public boolean isBatch() {
    return typed || entries() > 1 || hasMore();
  }

  public boolean hasMore() {
    return !ended && !typed;
  }

  /** How many entries have been read. */
  public long entries() {
    return puzzles.entries;
  }

  /** About how many characters have been read. */
  public long characters() {
    return input.position();
  }

  /** The file and the line, for a message. */
  public String placeOf(PuzzleEntry entry) {
    return input.place(entry.line());
  }

  private void readLine(String line) throws BadInputException {
    long number = input.line();
    CellRow plain = table == null && !isJson ? CellRow.plain(number, line) : null;
    if (plain != null) {
      input.endLine();
      addLine(number, line, plain);
      return;
    } else if (line.isEmpty()) {
      input.endLine();
      puzzles.addBreak();
      return;
    } else if (table != null) {
      readRow(table, line);
      return;
    } else if (isJson || JsonInput.startsAt(input, line)) {
      isJson = true;
      JsonInput.readLine(input, line, this::readObject);
      return;
    }
    String text = line.indexOf('#') < 0 ? line : COMMENT.matcher(line).replaceFirst("");
    Matcher list = LIST.matcher(text);
    if (list.lookingAt() && (text.contains("[\"") || !new Shape(text).isText())) {
      input.advance(list.end());
      readLists();
    } else {
      input.endLine();
      addLine(number, text, CellRow.parse(number, text));
    }
  }

  private void addLine(long number, String text, @Nullable CellRow row) throws BadInputException {
    if (text.isBlank() && (row == null || row.width() == 0)) {
      puzzles.addBreak();
    } else if (row != null
        && row.width() == 1
        && text.strip().matches("[2-5]")
        && lineBelow().matches("\\d\\d?")) {
      // Such a header has the side of the boxes, and another number.
      puzzles.addBreak();
      puzzles.add(new CellRow(number, text.strip() + "\n" + lineBelow()));
      input.endLine();
    } else if (row == null && (table = CsvTable.below(text, PuzzleReader::namesPuzzles)) != null) {
      puzzles.end();
    } else if (row == null || isTitle(text, row) || (row.isSolution && solvesLast(row))) {
      puzzles.addBreak();
      input.skip(number, text);
    } else {
      puzzles.add(row);
    }
  }

  private static boolean namesPuzzles(List<String> names) {
    return NAMES.stream().anyMatch(names::contains);
  }

  /** Moves to the next line that is not blank, and returns it. */
  private String lineBelow() throws BadInputException {
    String line = input.peekLine();
    for (; line != null && line.isBlank(); line = input.peekLine()) {
      input.endLine();
    }
    return line == null ? "" : line.strip();
  }

  /** A count or a year of four digits is a row only if the line below could be the next one. */
  private boolean isTitle(String text, CellRow row) throws BadInputException {
    if (row.width() > 9 && entries() > 0) {
      return false;
    } else if (SIDES.matcher(text).matches()) {
      return true;
    } else if (entries() > 0
        || puzzles.hasRows()
        || row.width() == 9
        || !new Shape(text).isTitle()) {
      return false;
    }
    CellRow below = row.width() == 4 ? CellRow.parse(0, lineBelow()) : null;
    return below == null || (below.width() > 8 && !below.isDoubtful());
  }

  /** A puzzle may have its solution on the line below, under a label. */
  private boolean solvesLast(CellRow row) {
    return row.text.contains(":")
        && puzzles.last instanceof Puzzle last
        && last.givens().geometry().cells == row.width()
        && IntStream.range(0, row.width())
            .allMatch(
                cell ->
                    last.givens().digit(cell) == 0
                        || last.givens().digit(cell) == row.values[cell]);
  }

  private void readRow(CsvTable header, String line) throws BadInputException {
    long number = input.line();
    input.mark();
    try {
      Item.Keyed row = header.readRow(input, line);
      if (row != null) {
        NAMES.stream()
            .map(row.values()::get)
            .filter(Objects::nonNull)
            .findFirst()
            .ifPresent(this::readItem);
      }
    } catch (BadInputException fault) {
      if (!fault.isInLine() || !input.resumeBelowMark()) {
        throw fault;
      }
      puzzles.addInvalid(number, fault.reason());
    }
  }

  private void readObject(Item object) {
    try {
      for (Item.Found found : object.under(NAMES, input)) {
        readItem(found.value());
      }
    } catch (BadInputException noPuzzle) {
      puzzles.addInvalid(object.line(), noPuzzle.reason());
    }
  }

  /** One flat list is a line like any other, as is a line that goes on after its brackets. */
  private void readLists() throws BadInputException {
    input.mark();
    Items line = new ListScanner(input).read();
    String written = input.marked();
    input.endLine();
    boolean isOneList = line.rest().size() == 1 && cellsOf(line.rest().get(0)) != null;
    if (!written.isEmpty()
        && (isOneList || line.rest().stream().anyMatch(Word.class::isInstance))) {
      String text = COMMENT.matcher(written).replaceAll("");
      addLine(line.line(), text, CellRow.parse(line.line(), text));
    } else {
      puzzles.end();
      long before = entries();
      readItem(line.rest().size() == 1 ? line.rest().get(0) : line);
      keepLayout(before, written.contains("\"") ? "" : written);
    }
  }

  /** A string or a flat list is a puzzle. A list of those is a paragraph of rows or puzzles. */
  private void readItem(Item item) {
    String cells = cellsOf(item);
    List<Item> parts = item.all();
    if (cells != null) {
      puzzles.addWhole(sureRow(item.line(), cells));
    } else if (parts.stream().allMatch(part -> cellsOf(part) != null)) {
      puzzles.end();
      long before = entries();
      List<CellRow> rows =
          parts.stream().map(part -> sureRow(part.line(), String.valueOf(cellsOf(part)))).toList();
      rows.forEach(puzzles::add);
      puzzles.end();
      if (parts.get(0) instanceof Items) {
        keepLayout(before, rows.stream().map(row -> row.text).collect(joining(",\n ", "[", "]")));
      }
    } else {
      parts.forEach(this::readItem);
    }
  }

  /** A string or a list of cells, as a line of text; or null for a deeper list. */
  private static @Nullable String cellsOf(Item item) {
    List<String> cells = item.all().stream().map(Item::text).toList();
    if (!(item instanceof Items)) {
      return item.text().replace('\n', ' ');
    } else if (cells.stream()
        .anyMatch(c -> c.length() > 2 && !CellRow.LONG_CELL.matcher(c).matches())) {
      return null;
    }
    return cells.stream().map(cell -> cell.isBlank() ? "." : cell).collect(joining(",", "[", "]"));
  }

  /** Reads text that must be cells, as its place in a table or a list shows. */
  private static CellRow sureRow(long line, String text) {
    CellRow row = CellRow.plain(line, text);
    row = row == null ? CellRow.parse(line, text) : row;
    if (row == null || row.width() == 0) {
      row = new CellRow(line, text);
      row.values = new byte[1];
      row.fault = TextInput.quote(text) + " is not a puzzle or a row of one";
    }
    return row;
  }

  /** If just one puzzle has come since a count of entries, its solution is written as this text. */
  private void keepLayout(long before, String text) {
    if (entries() == before + 1 && puzzles.last instanceof Puzzle puzzle) {
      CellRow whole = CellRow.parse(0, text);
      if (whole != null && whole.width() == puzzle.givens().geometry().cells) {
        puzzle.layout().setText(whole.template);
      }
    }
  }
}
