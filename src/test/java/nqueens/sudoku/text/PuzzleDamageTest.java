package nqueens.sudoku.text;

import static java.util.stream.Collectors.joining;
import static nqueens.io.Damage.mark;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.io.BadInputException;
import nqueens.io.Damage;
import nqueens.io.TextInput;
import nqueens.sudoku.Puzzles;
import nqueens.sudoku.grid.SudokuGrid;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class PuzzleDamageTest {
  private static final String FULL = Puzzles.random(3, 81, new Random(9)).toString();

  private static Arguments file(
      int order, String head, Function<SudokuGrid, String> form, String between, String end) {
    Random random = new Random(order);
    int givens = order * order * order * order * 2 / 5;
    List<SudokuGrid> puzzles =
        Stream.generate(() -> Puzzles.random(order, givens, random)).limit(3).toList();
    return Arguments.of(puzzles.stream().map(form).collect(joining(between, head, end)), puzzles);
  }

  private static Arguments file(int order, Function<SudokuGrid, String> form) {
    return file(order, "", form, "\n", "\n");
  }

  private static String rows(
      SudokuGrid grid, String rowFormat, String between, String separator, String blank) {
    int size = grid.geometry().size;
    List<String> rows = new ArrayList<>();
    for (int first = 0; first < size * size; first += size) {
      Stream<String> cells =
          IntStream.range(first, first + size)
              .map(grid::digit)
              .mapToObj(d -> d == 0 ? blank : Integer.toString(d, separator.isEmpty() ? 36 : 10));
      rows.add(rowFormat.formatted(cells.map(Damage::mark).collect(joining(separator))));
    }
    return String.join(between, rows);
  }

  private static String line(SudokuGrid grid, String blank) {
    return rows(grid, "%s", "", "", blank);
  }

  private static String grid(SudokuGrid grid, String separator, String blank) {
    return rows(grid, "%s\n", "", separator, blank);
  }

  private static String ruled(SudokuGrid grid) {
    String three = "(‹.› ‹.› ‹.›) ";
    return grid(grid, " ", ".")
        .replaceAll(three + three, "$1 | $2 | ")
        .replaceAll("((.*\n){3})(?=.)", "$1------+-------+------\n");
  }

  private static String array(SudokuGrid grid, String separator, String blank) {
    return "[" + rows(grid, "[%s]", separator, separator, blank) + "]";
  }

  static Stream<Arguments> files() {
    return Stream.of(
        file(3, p -> line(p, ".")),
        file(3, "1000\n", p -> line(p, "0") + " 7.2", "\n", "\n"),
        file(3, p -> line(p, "-")),
        file(3, p -> line(p, "?") + "," + FULL),
        file(3, p -> mark(p.toString().replace('.', '0')) + "," + FULL),
        file(3, "solution,puzzle\n", p -> FULL + "," + mark(p), "\n", "\n"),
        file(3, p -> rows(p, "%s", " ", " ", "0")),
        file(3, p -> "Grid 01\n" + grid(p, "", "0")),
        file(3, p -> grid(p, "", "x")),
        file(3, p -> grid(p, " ", "-")),
        file(3, p -> grid(p, ",", "")),
        file(3, p -> grid(p, ";", "_")),
        file(3, PuzzleDamageTest::ruled),
        file(3, p -> "[" + rows(p, "[%s]", ",\n ", ", ", "0") + "]\n"),
        file(3, p -> "{\"board\": " + array(p, ", ", "null") + "}"),
        file(3, "[", p -> mark("\"" + p + "\""), ", ", "]\n"),
        file(
            3,
            "[\n",
            p -> "{\n\"puzzle\": \"" + mark(p) + "\",\n\"solution\": \"" + FULL + "\"\n}",
            ",\n",
            "\n]\n"),
        file(2, "[", p -> array(p, ",\n", "0"), ",\n", "]\n"),
        file(2, p -> line(p, ".")),
        file(2, p -> grid(p, "", "0")),
        file(2, p -> grid(p, ",", "X")),
        file(4, p -> line(p, ".")),
        file(4, p -> "4\n1\n" + grid(p, "\t", "-1")));
  }

  /** The givens of each puzzle, or none if anything is refused. */
  private static List<SudokuGrid> read(TextInput input) {
    List<SudokuGrid> puzzles = new ArrayList<>();
    try {
      PuzzleReader reader = new PuzzleReader(input, false);
      for (PuzzleEntry entry : reader.nextRound()) {
        if (!(entry instanceof PuzzleEntry.Puzzle puzzle)) {
          return List.of();
        }
        puzzles.add(puzzle.givens());
      }
      assertThat(reader.nextRound()).isEmpty();
      return puzzles;
    } catch (BadInputException e) {
      assertThat(e.getMessage()).startsWith("in").hasLineCount(1);
      return List.of();
    }
  }

  private static TextInput input(String text) {
    return new TextInput("in", new StringReader(text));
  }

  @ParameterizedTest
  @MethodSource("files")
  void damageIsRefusedOrLeavesThePuzzlesThatAreWritten(String file, List<SudokuGrid> puzzles) {
    assertThat(read(input(Damage.unmarked(file)))).isEqualTo(puzzles);
    for (Damage damage : Damage.of(file, 600)) {
      List<SudokuGrid> read = read(input(damage.text()));
      boolean isWholePuzzle = file.startsWith("[‹") && damage.cell() >= 0;
      // What is left of a puzzle with dashes for blanks may be a rule.
      boolean isOtherLine = damage.text().matches("(?sm).*^-+$.*") && read.size() >= 2;
      boolean isAllOneLine = damage.ofLine() && file.lines().count() == 1 && read.size() == 6;
      assertThat(
              read.isEmpty()
                  || read.equals(puzzles)
                  || isAllOneLine
                  || (isOtherLine && file.lines().count() == 3)
                  || damage.explains(puzzles, read)
                  || (isWholePuzzle
                      && new Damage("", damage.kind(), true, -1, true).explains(puzzles, read))
                  || differsInOneCell(puzzles, read, damage))
          .as("%s\ngave %s", damage, read)
          .isTrue();
    }
  }

  /** A table's cell that is emptied is a blank, and 12 cut short is 1. */
  private static boolean differsInOneCell(
      List<SudokuGrid> puzzles, List<SudokuGrid> read, Damage damage) {
    int differences = 0;
    for (int i = 0; read.size() == puzzles.size() && i < read.size(); i++) {
      int cells = puzzles.get(i).geometry().cells;
      for (int cell = 0; cell < cells; cell++) {
        int old = puzzles.get(i).digit(cell);
        int now = read.get(i).geometry().cells == cells ? read.get(i).digit(cell) : -1;
        boolean wasHit = damage.ofLine() || damage.cell() == (i * cells) + cell;
        differences += now == old ? 0 : wasHit && (now == 0 || now == old / 10) ? 1 : 2;
      }
    }
    return differences == 1;
  }
}
