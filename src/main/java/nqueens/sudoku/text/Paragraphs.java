package nqueens.sudoku.text;

import java.util.ArrayList;
import java.util.List;
import nqueens.io.GridLine;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import org.jspecify.annotations.Nullable;

/**
 * Gathers rows into puzzles. A <em>paragraph</em> is a run of lines with no break between them. A
 * grid takes whole paragraphs while they fit, so one with a row missing does not spoil the next.
 */
final class Paragraphs {
  /** More cells than this are meant as a whole puzzle. */
  private static final int WIDEST_ROW = 50;

  /** A paragraph may be cut after so many rows, which make whole grids of any one size. */
  private static final int LONGEST = 4 * 9 * 4 * 25;

  private static final int SMALL = Geometry.FOUR.cells;

  /** The entries that are ready, and how many cells they have. */
  final List<PuzzleEntry> ready = new ArrayList<>();

  int readyCells;
  long entries;
  @Nullable PuzzleEntry last;

  /** Rows, rules and breaks. Those before the open paragraph are too few for a grid. */
  private final List<CellRow> lines = new ArrayList<>();

  private int paragraph;
  private int sureRows;

  boolean hasRows() {
    return sureRows > 0;
  }

  void add(CellRow row) {
    if (row.width() > WIDEST_ROW && !row.isDoubtful()) {
      addWhole(row);
      return;
    }
    lines.add(row);
    if (row.width() > 0 && !row.isDoubtful() && ++sureRows % LONGEST == 0) {
      endIfWhole();
    }
  }

  void addWhole(CellRow row) {
    end();
    decode(List.of(row), row.template);
  }

  void addInvalid(long line, String cause) {
    end();
    submit(new PuzzleEntry.Invalid(entries + 1, line, cause), SMALL);
  }

  /** Takes a blank line, a comment or text. */
  void addBreak() {
    if (lines.size() > paragraph) {
      List<CellRow> rows = rows(lines);
      if (paragraph > 0 && rows.size() > side(rows)) {
        cut(lines.subList(0, paragraph));
        rows = rows(lines);
      }
      if (rows.size() >= side(rows) || areSmallPuzzles(rows) || lines.size() > WIDEST_ROW * 4) {
        cut(lines);
      } else {
        lines.add(new CellRow(0, ""));
        paragraph = lines.size();
      }
    }
  }

  void end() {
    addBreak();
    cut(lines);
  }

  /** Ends the paragraph if its rows make whole puzzles, as far as their shape tells. */
  void endIfWhole() {
    List<CellRow> rows = rows(lines);
    if (!rows.isEmpty() && (rows.size() % side(rows) == 0 || areSmallPuzzles(rows))) {
      addBreak();
    }
  }

  private static List<CellRow> rows(List<CellRow> lines) {
    List<CellRow> withCells = new ArrayList<>(lines);
    withCells.removeIf(line -> line.width() == 0);
    return GridLine.rows(withCells);
  }

  /** The width of the first row, or that of the second if the first is damaged. */
  private static int side(List<CellRow> rows) {
    for (CellRow row : rows.subList(0, Math.min(2, rows.size()))) {
      if (CellRow.isSize(row.width())) {
        return row.width();
      }
    }
    return Geometry.FOUR.size;
  }

  private static boolean areSmallPuzzles(List<CellRow> rows) {
    int greatest = -1;
    for (CellRow row : rows) {
      greatest = row.width() == SMALL ? Math.max(greatest, row.greatest()) : greatest;
    }
    return greatest >= 0 && greatest <= Geometry.FOUR.size;
  }

  /** Turns these lines into entries, and removes them. */
  private void cut(List<CellRow> part) {
    if (part.isEmpty()) {
      return;
    }
    List<CellRow> rows = rows(part);
    boolean isList = areSmallPuzzles(rows) || rows.size() < 3;
    if (isList && rows.size() == SMALL && PuzzleDecoder.decode(0, rows, "") instanceof Puzzle) {
      isList = false;
      if (rows.stream().anyMatch(row -> row.greatest() > 0)
          && rows.stream()
              .allMatch(row -> PuzzleDecoder.decode(0, List.of(row), "") instanceof Puzzle)) {
        rows.get(0).fault =
            "these are sixteen 4x4 puzzles or one of 16x16; put a blank line among the puzzles, or"
                + " the board on one line";
      }
    }
    for (int first = 0, from = 0; first < rows.size(); ) {
      List<CellRow> rest = rows.subList(first, rows.size());
      // With a row or two to spare, it is one bad grid.
      int height =
          isList
              ? 1
              : rest.size() > side(rest) + 2 && rest.get(0).width() == side(rest)
                  ? side(rest)
                  : rest.size();
      List<CellRow> grid = rest.subList(0, height);
      from += part.subList(from, part.size()).indexOf(grid.get(0));
      decode(grid, isList ? grid.get(0).template : template(part, from, grid));
      first += height;
    }
    part.clear();
    paragraph = 0;
    sureRows = lines.isEmpty() ? 0 : rows(lines).size();
  }

  /** A grid's lines, with the size header and the rules that touch it. */
  private static String template(List<CellRow> lines, int top, List<CellRow> grid) {
    int from = top;
    while (from > Math.max(0, top - 2) && isDrawn(lines.get(from - 1))) {
      from--;
    }
    StringBuilder template = new StringBuilder();
    for (int at = from, row = 0; at < lines.size(); at++) {
      CellRow line = lines.get(at);
      if (row == grid.size()) {
        template.append(isDrawn(line) && !line.text.contains("\n") ? "\n" + line.text : "");
        break;
      }
      boolean isRow = line.equals(grid.get(row));
      template.append(at > from ? "\n" : "").append(isRow ? line.template : line.text);
      row += isRow ? 1 : 0;
    }
    return template.toString();
  }

  private static boolean isDrawn(CellRow line) {
    return line.width() == 0 && !line.text.isEmpty() && !line.text.matches("[\\s,;]*+");
  }

  private void decode(List<CellRow> rows, String template) {
    submit(PuzzleDecoder.decode(entries + 1, rows, template), rows.size() * rows.get(0).width());
  }

  private void submit(PuzzleEntry entry, int cells) {
    ready.add(entry);
    last = entry;
    readyCells += Math.max(SMALL, cells);
    entries++;
  }
}
