package nqueens.sudoku.text;

import static java.util.stream.Collectors.joining;
import static nqueens.sudoku.text.PuzzleTemplate.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Grids;
import nqueens.io.Item;
import nqueens.io.ListScanner;
import nqueens.io.RecordReader;
import nqueens.io.Shape;
import nqueens.io.TextInput;
import nqueens.sudoku.text.PuzzleEntry.Invalid;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import org.jspecify.annotations.Nullable;

/** Reads the puzzles of an input, a bounded number at a time. docs/sudoku.md has the forms. */
public final class PuzzleReader extends RecordReader {
  /** Some 13,000 puzzles of 9x9: enough to hide the wait for a round's last task. */
  private static final int ROUND_CELLS = 1 << 20;

  /** More cells than this are meant as a whole puzzle. */
  private static final int WIDEST_ROW = 50;

  private static final String FORMS =
      "a puzzle is a line or a grid of digits with . or 0 for a blank, or is in CSV or JSON";
  private static final String SIXTEEN =
      "these are sixteen 4x4 puzzles or one of 16x16; put a blank line among the puzzles, or the"
          + " board on one line";
  private static final List<String> KEYS =
      List.of("puzzle puzzles board boards grid grids quiz quizzes question sudoku".split(" "));

  private static final Pattern ITEM = Pattern.compile(".?|" + CellRow.LONG_CELL);
  private static final Pattern COMMENT = Pattern.compile("\\h*#(?!\\d).*");

  /** Both sides of the board or of its boxes, or one side above a row. */
  private static final Pattern SIDES =
      Pattern.compile(
          "(?m)\\h*+(?:([2-59]|16|25)[\\h,;x×]++\\1\\h*+$|(?:4|9|16|25)\\h*+\n(?![\\d.]{16}$).{4,80}$)");

  /** Brackets that make more than one line of cells: they have a string or a list, or stay open. */
  private static final Pattern NESTED =
      Pattern.compile(
          ListScanner.LEAD + ".\\h*+(?:[\\[({\"'\n]|[-\\w.]++,(?:[^\\])}\n]*+\n|.*?[\\[({]))");

  /** A size header: the side of the boxes, and another number on a line of its own. */
  private static final Pattern HEADER = Pattern.compile("\\h*+[2-5]\\h*+\n\\s*+\\d\\d?\\h*+(?=\n)");

  /** A count or a year of four digits is a row only if the line below could be the next one. */
  private static final Pattern ABOVE_LONG_LINE =
      Pattern.compile(".*+\\s++(?:(?:[^\\w.\n]*+[\\w.]){9}|\\p{L}{2}|#)");

  private static final Pattern ABOVE_SOLVED = Pattern.compile(".*+\n[^\\s,;]{81,}+[\\h,;]\\w{81}");

  private final boolean typed;
  private final Grids<CellRow> grids = new Grids<>((rows, all) -> take(rows, layout(rows, all)));
  private final List<PuzzleEntry> ready = new ArrayList<>();
  private int readyCells;
  private long entries;
  private boolean ended;
  private boolean afterSixteen;
  private @Nullable PuzzleEntry last;

  /** Among lines that have a puzzle and its solution, a full grid alone has lost its puzzle. */
  private boolean aboveHasSolution;

  /** A failure to read ends the input, and waits here so that the puzzles before it can be used. */
  private @Nullable BadInputException failure;

  /**
   * The caller closes the input.
   *
   * @param typed whether a round ends as soon as a puzzle is whole and no more text is at hand.
   *     Such an input is always a batch, as nobody knows yet what will follow.
   */
  public PuzzleReader(TextInput input, boolean typed) {
    super(input, KEYS);
    this.typed = typed;
  }

  /** Reads an input that must hold one good puzzle, as the named option needs. */
  public static Puzzle only(TextInput input, String option) throws BadInputException {
    PuzzleReader reader = new PuzzleReader(input, /* typed= */ false);
    PuzzleEntry entry = reader.nextRound().get(0);
    if (entry instanceof Invalid invalid) {
      throw input.fault(invalid.line(), invalid.cause());
    } else if (reader.isBatch()) {
      throw new BadInputException(option + " takes one puzzle, and " + input.name() + " has more");
    }
    reader.throwIfFailed();
    return (Puzzle) entry;
  }

  /**
   * The next entries; none at the end.
   *
   * @throws BadInputException if the input has no puzzle at all, or can be read no further
   */
  public List<PuzzleEntry> nextRound() throws BadInputException {
    while (!ended && readyCells < ROUND_CELLS) {
      try {
        ended = !readNext() || (!typed && input.peek(0) == TextInput.END);
      } catch (BadInputException e) {
        failure = e;
        ended = true;
      }
      // The lines of a paste arrive together, so they are judged together.
      if (typed && input.cursor() == input.atHand().length()) {
        addBreak();
        if (!ready.isEmpty()) {
          break;
        }
      }
    }
    if (ended) {
      grids.end();
    }
    List<PuzzleEntry> round = List.copyOf(ready);
    ready.clear();
    readyCells = 0;
    if (round.isEmpty()) {
      throwIfFailed();
    }
    if (entries == 0) {
      throw input.lacks("puzzle of 4x4, 9x9, 16x16 or 25x25 cells", FORMS);
    }
    return round;
  }

  /** Throws the fault that has stopped the reading, which otherwise waits for the last round. */
  public void throwIfFailed() throws BadInputException {
    if (failure != null) {
      throw failure;
    }
  }

  /** After the first round, whether the input has several entries. */
  public boolean isBatch() {
    return typed || entries > 1 || hasMore();
  }

  public boolean hasMore() {
    return !ended && !typed;
  }

  /** How many entries have been read. */
  public long entries() {
    return entries;
  }

  @Override
  protected void readLine(String line) throws BadInputException {
    String header = !line.isEmpty() && line.length() < 4 ? input.take(HEADER) : null;
    if (header != null) {
      addBreak();
      add(new CellRow(input.line(), "", header, null));
    } else if (!(line.contains("[") || line.contains("(") || line.contains("{"))
        || input.peek(NESTED) == null) {
      addLine(line.length() > TextInput.MAX_LINE ? "" : uncommented(line));
    } else if (!startJson()) {
      grids.end();
      input.take(ListScanner.LEAD);
      input.mark();
      addLists(new ListScanner(input).read(), uncommented(input.marked()).strip());
    }
  }

  private static String uncommented(String text) {
    return text.indexOf('#') < 0 ? text : COMMENT.matcher(text).replaceAll("");
  }

  private void addLine(String text) throws BadInputException {
    CellRow row = CellRow.parse(input.line(), text);
    if (text.length() > WIDEST_ROW
        && CellRow.FULL.matcher(text).matches()
        && (aboveHasSolution || (!typed && input.peek(ABOVE_SOLVED) != null))) {
      refuse(input.line(), input.fault(CellRow.NO_PUZZLE));
    } else if (row != null && (row.width() == 0 || !isTitle(text, row))) {
      add(row);
      aboveHasSolution = row.width() > WIDEST_ROW && text.length() > 2 * row.template().length();
      if (text.isBlank() && row.width() == 0) {
        addBreak();
      }
    } else if (row != null || !startTable(text)) {
      input.skip(text);
      addBreak();
    }
  }

  private boolean isTitle(String text, CellRow row) throws BadInputException {
    // A puzzle may have its solution on the line below, under a label.
    return (CellRow.NO_PUZZLE.equals(row.fault())
            && text.contains(":")
            && last instanceof Puzzle puzzle
            && row.signs().matches(puzzle.givens().toString()))
        || (row.width() < 6 && input.peek(SIDES) != null)
        || (entries == 0
            && !grids.hasSureRows()
            && row.width() != 9
            && new Shape(text).isTitle()
            && (row.width() != 4 || input.peek(ABOVE_LONG_LINE) != null));
  }

  @Override
  protected void readRecord(Found record) throws BadInputException {
    grids.end();
    addLists(record.value(), "");
  }

  /** A string or a flat list is a row or a puzzle. A lone grid keeps the layout of its list. */
  private void addLists(Item list, String written) {
    List<Item> items = list.rows(ITEM);
    if (items.stream().allMatch(item -> item.isRow(ITEM))) {
      List<CellRow> rows = items.stream().map(CellRow::of).toList();
      CellRow kept = written.isEmpty() ? null : CellRow.parse(list.line(), written);
      if (kept != null && kept.width() == rows.stream().mapToInt(CellRow::width).sum()) {
        take(rows.size() == 1 ? List.of(kept) : rows, kept.template());
      } else {
        take(rows, rows.stream().map(CellRow::template).collect(joining(",\n ", "[", "]")));
      }
    } else {
      items.forEach(item -> addLists(item, ""));
    }
  }

  @Override
  protected void refuse(long line, BadInputException fault) throws BadInputException {
    grids.end();
    submit(new Invalid(entries + 1, line, fault.reason()), 0);
  }

  private void add(CellRow row) throws BadInputException {
    if (row.width() > WIDEST_ROW && !(row.isDoubtful() && row.signs().startsWith("-"))) {
      grids.end();
      decode(List.of(row), row.template());
      return;
    }
    // Lines of 16 cells may be puzzles, so they share no paragraph with the rows of another grid.
    boolean isRow = CellRow.isSize(row.width()) && !row.isDoubtful();
    if (isRow && (row.width() == 16) != afterSixteen && grids.hasSureRows()) {
      addBreak();
    }
    afterSixteen = isRow ? row.width() == 16 : afterSixteen;
    grids.add(row);
  }

  private void addBreak() throws BadInputException {
    if (afterSixteen && areSmallPuzzles(grids.rows())) {
      grids.end();
    }
    grids.addBreak();
  }

  private static boolean areSmallPuzzles(List<CellRow> rows) {
    int greatest = Integer.MIN_VALUE;
    for (CellRow row : rows) {
      greatest = row.width() == 16 ? Math.max(greatest, row.greatest()) : greatest;
    }
    return greatest > Integer.MIN_VALUE && greatest <= 4;
  }

  /** Takes the rows of one grid, or else a puzzle in each. */
  private void take(List<CellRow> rows, String template) {
    boolean isSmall = areSmallPuzzles(rows);
    boolean isBoard = isSmall && PuzzleDecoder.decode(0, rows, "") instanceof Puzzle;
    if (rows.size() < 3
        || (isSmall && !isBoard)
        || rows.stream().anyMatch(r -> r.width() > WIDEST_ROW)) {
      rows.forEach(row -> decode(List.of(row), row.template()));
    } else if (isBoard && rows.stream().anyMatch(row -> row.greatest() > 0)) {
      submit(new Invalid(entries + 1, rows.get(0).line(), SIXTEEN), 0);
    } else {
      decode(rows, template);
    }
  }

  private void decode(List<CellRow> rows, String template) {
    submit(PuzzleDecoder.decode(entries + 1, rows, template), rows.size() * rows.get(0).width());
  }

  private void submit(PuzzleEntry entry, int cells) {
    ready.add(entry);
    last = entry;
    readyCells += Math.max(16, cells);
    entries++;
  }
}
