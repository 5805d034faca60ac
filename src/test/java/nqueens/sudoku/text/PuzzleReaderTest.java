package nqueens.sudoku.text;

import static nqueens.sudoku.Puzzles.ESCARGOT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.sudoku.Puzzles;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry.Invalid;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
  private static final String ROWS = ESCARGOT.replaceAll("(.{9})", "$1\n");
  private static final String SOLVED =
      "162857493534129678789643521475312986913586742628794135356478219241935867897261354";
  private static final String SMALL = "1..4.4122.4343..";
  private static final SudokuGrid LARGE = Puzzles.random(4, 120, new Random(1));

  private static PuzzleReader reader(String text) {
    return new PuzzleReader(new TextInput("in", new StringReader(text)), false);
  }

  private static Puzzle only(String text) throws BadInputException {
    return PuzzleReader.only(new TextInput("in", new StringReader(text)), "test");
  }

  /** Each entry's givens, or its line and fault. */
  private static List<String> read(String text) throws BadInputException {
    List<String> entries = new ArrayList<>();
    for (PuzzleEntry entry : reader(text).nextRound()) {
      entries.add(
          entry instanceof Invalid invalid
              ? invalid.line() + ": " + invalid.cause()
              : ((Puzzle) entry).givens().toString());
    }
    return entries;
  }

  private static String write(SudokuGrid grid, String separator, IntFunction<String> symbol) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < grid.geometry().cells; cell++) {
      text.append(symbol.apply(grid.digit(cell)));
      text.append((cell + 1) % grid.geometry().size == 0 ? "\n" : separator);
    }
    return text.toString();
  }

  private static String spaced(String rows, String separator) {
    return rows.replaceAll("(.)(?=.)", "$1" + separator);
  }

  private static String boxed(String rows) {
    String rule = "*---+---+---*\n";
    return rule
        + rows.replaceAll("(...)(...)(...)", "|$1|$2|$3|").replaceAll("((.*\n){3})", "$1" + rule);
  }

  private static String hex(int digit, String blank) {
    return digit == 0 ? blank : Integer.toHexString(digit - 1);
  }

  static Stream<String> formsOfOnePuzzle() {
    String csv = spaced(ROWS, ",");
    return Stream.of(
        ESCARGOT,
        ESCARGOT.replace('.', '0') + " 10.6/1.2/1.2",
        ESCARGOT.replace('.', '_') + "\t7",
        ESCARGOT.replace('.', '*') + " # hard",
        "id,puzzle,rating\n17,\"" + ESCARGOT + "\",4.5",
        ESCARGOT + "," + "123456789".repeat(9),
        spaced(ESCARGOT, " ") + "  ED=10.6",
        ROWS.replace('\n', ' '),
        ROWS.replace("\n", "\r\n"),
        ROWS.replace("\n", "\n\n"),
        ROWS.replaceAll("((.*\n){3})", "$1\n"),
        ROWS.replaceAll("((.*\n){4})", "$1# half way\n"),
        ROWS + "Rating: 10.6\n",
        "16x16\n9 x 9\n" + ROWS,
        "********** Puzzle 12 of 1000 **********\n" + ROWS,
        "#A someone\n[Puzzle]\n" + ROWS,
        "Grid 01\n" + ROWS,
        "Challenge\n" + ROWS,
        "Very hard grid here\n" + ROWS,
        "1465 puzzles\n=========\n" + ROWS,
        "9 9\n" + spaced(ROWS, " "),
        ESCARGOT + "\nSolved on 2026-01-01 at 12:30:01",
        "#1: " + ESCARGOT + "\nSolution: " + SOLVED,
        "#1 " + ESCARGOT,
        "easy:" + ESCARGOT + ":" + SOLVED,
        "9\n" + ROWS,
        "Sudoku, easy\n" + ROWS,
        "3 3\n" + ROWS,
        "Sudoku,,,,,,,,\n" + csv.replace(".", ""),
        "[" + csv.strip().replace('.', '0').replaceAll("(.+)", "[$1], # row") + "\n]",
        "Puzzle #1: " + ESCARGOT,
        "Daily #12," + ESCARGOT + " #3 of 9",
        "id,puzzle\n#1," + ESCARGOT + "\n# " + ESCARGOT + ",2",
        "[" + spaced(ESCARGOT.replace('.', '0'), ".0, ") + ".0]",
        ESCARGOT.replace('.', '?'),
        ESCARGOT.replace('.', '-'),
        ROWS.replace('.', 'x'),
        ROWS.replace('.', '–'),
        ROWS.replaceAll("(...)(...)(...)", "$1-$2-$3"),
        ROWS.replaceAll("((.*\n){3})", "$1---------\n"),
        ROWS.replaceAll("((.*\n){3})", "$1———+———+———\n"),
        boxed(ROWS.replace('.', '-')),
        spaced(ROWS, "|").replace('.', ' ').replaceAll("(.+)", "|$1|"),
        "solution;Puzzle\n" + "123456789".repeat(9) + ";" + ESCARGOT,
        "note,puzzle\n\"one,\ntwo\"," + ESCARGOT,
        "{\"id\": 7, \"data\": {\"Board\": \"" + ESCARGOT + "\"}, \"solution\": [1, 2]}",
        "[" + csv.strip().replace(".", "null").replaceAll("(.+)", "[$1]").replace("\n", ",") + "]",
        "[\n" + spaced(ESCARGOT, ",\n").replace(".", "null") + "\n]",
        boxed(ROWS),
        spaced(ROWS, " ").replace('.', ' ').replaceAll("(.{5}) (.{5}) (.{5})", "| $1 | $2 | $3 |"),
        "#2 easy " + ESCARGOT,
        "board = [" + csv.strip().replace('.', '0').replaceAll("(.+)", "[$1],") + "]",
        boxed(ROWS).replace('|', '│').replaceAll("[-+*]", "─"),
        "3\n1\n" + spaced(ROWS, "\t").replace(".", "-1").replace("\n", "\t\n"),
        csv.replace(".", ""),
        csv.replace(".", "").replaceAll("(\\d)", "$1.0"),
        csv.replace(".", "").replace(',', '\t') + "\t".repeat(8),
        "Escargot,,,,,,,,\n,,,,,,,,\n" + csv.replace('.', '0') + ",,,,,,,,\n",
        csv.replace(',', ';').replaceAll("([\\d.])", "\"$1\""),
        csv.replace(",", ", ").replace('.', '0').replaceAll("(.+)", "[$1],"));
  }

  @ParameterizedTest
  @MethodSource("formsOfOnePuzzle")
  void aPuzzleIsReadInAnyForm(String text) throws Exception {
    assertThat(read(text)).containsExactly(ESCARGOT);
    assertThat(read(text + "\n\n" + text)).containsExactly(ESCARGOT, ESCARGOT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2006", "1000\n", "49151", "2006-11-06"})
  void aNumberIsATitleOnlyAboveTheFirstPuzzle(String title) throws Exception {
    assertThat(read(title + "\n" + ROWS)).containsExactly(ESCARGOT);
    assertThat(read(ESCARGOT + "\n" + title + "\n" + ESCARGOT).get(1)).contains("put '# '");
  }

  static Stream<IntFunction<String>> largeForms() {
    return Stream.of(
        givens -> large(givens).toString() + "\n",
        givens -> large(givens).toString().toLowerCase(Locale.ROOT).replaceAll("(.{16})", "$1\n"),
        givens -> write(large(givens), "", digit -> hex(digit, ".")),
        givens -> write(large(givens), " ", digit -> digit == 0 ? "." : "" + (digit - 1)),
        givens -> write(large(givens), "", digit -> digit == 0 ? "." : "" + (char) ('@' + digit)),
        givens -> write(large(givens), ",", digit -> digit == 0 ? "" : "" + digit),
        givens -> write(large(givens), " ", digit -> "%2d".formatted(digit)),
        givens -> "4\n1\n" + write(large(givens), "\t", digit -> digit == 0 ? "-1" : "" + digit));
  }

  private static SudokuGrid large(int givens) {
    return Puzzles.random(4, givens, new Random(1));
  }

  @ParameterizedTest
  @MethodSource("largeForms")
  void aSolutionIsWrittenAsItsPuzzleWas(IntFunction<String> form) throws Exception {
    Puzzle puzzle = only(form.apply(120));
    assertThat(puzzle.givens()).isEqualTo(LARGE);
    StringBuilder text = new StringBuilder();
    puzzle.layout().append(large(256), text);
    assertThat(text).hasToString(form.apply(256));
  }

  @Test
  void aLineOfDashesIsARowOnlyWhereDashesAreBlanks() throws Exception {
    String sparse = ".".repeat(18) + ESCARGOT.substring(18, 72) + ".".repeat(9);
    String rows = sparse.replaceAll("(.{9})", "$1\n").replace('.', '-');
    assertThat(read(rows + "\n" + ROWS + "\n" + rows)).containsExactly(sparse, ESCARGOT, sparse);
    assertThat(read("_".repeat(81) + "\n" + "-".repeat(81))).containsExactly(".".repeat(81));
    assertThat(read("---------\n".repeat(9))).containsExactly(".".repeat(81));
  }

  @Test
  void gridsAndLinesNeedNoBlankLineBetweenThem() throws Exception {
    assertThat(read("1---\n----\n----\n--2-\n-3--\n----\n----\n---4\n"))
        .containsExactly("1.............2.", ".3.............4");
    String rows = SMALL.replaceAll("(.{4})", "$1\n");
    assertThat(read(SMALL + "\n" + rows + SMALL + "\n" + ROWS))
        .containsExactly(SMALL, SMALL, SMALL, ESCARGOT);
  }

  @Test
  void aFirstRowOfFourDigitsIsNoYear() throws Exception {
    assertThat(read("1200\n----+----\n0000\n0000\n0000")).containsExactly("12" + ".".repeat(14));
  }

  @Test
  void aFullGridUnderALabelIsSkippedOnlyIfItSolvesThePuzzleAbove() throws Exception {
    assertThat(read(SMALL + "\nPuzzle: 1134341223414123")).last().asString().startsWith("2: ");
  }

  @Test
  void aLongLineOfCellsIsOneBadEntry() throws Exception {
    assertThat(read("1 ".repeat(400_000))).singleElement().asString().contains("400000 cells");
  }

  @Test
  void theFirstOfSeveralLargeGridsKeepsTheRuleAboveIt() throws Exception {
    String grid = "+---+\n" + write(LARGE, " ", digit -> digit == 0 ? "." : "" + digit);
    assertThat(((Puzzle) reader(grid + grid).nextRound().get(0)).layout().text())
        .startsWith("+---+");
  }

  @Test
  void aFlatListKeepsItsLines() throws Exception {
    StringBuilder text = new StringBuilder();
    only("[1, 0, 0, 4, 0, 4, 1, 0,\n 2, 0, 0, 3, 0, 3, 2, 0]")
        .layout()
        .append(SudokuGrid.parse("1234341221434321"), text);
    assertThat(text).hasToString("[1, 2, 3, 4, 3, 4, 1, 2,\n 2, 1, 4, 3, 4, 3, 2, 1]\n");
  }

  @Test
  void xIsADigitOnlyOnABoardOfLetters() throws Exception {
    SudokuGrid grid = Puzzles.random(5, 400, new Random(1));
    assertThat(read(write(grid, "", digit -> digit == 0 ? "." : "" + (char) ('@' + digit))))
        .containsExactly(grid.toString());
    assertThat(read(grid.toString().replace('.', 'X'))).containsExactly(grid.toString());
    assertThat(read(write(LARGE, " ", digit -> digit == 0 ? "x" : "" + digit)))
        .containsExactly(LARGE.toString());
  }

  @Test
  void aGridInJsonIsWrittenAsOneArrayWhateverCameBefore() throws Exception {
    String json = "{\"board\": [[1,0,0,4],[0,4,1,0],[2,0,0,3],[0,3,2,0]]}";
    StringBuilder text = new StringBuilder();
    ((Puzzle) reader(ROWS + json).nextRound().get(1))
        .layout()
        .append(SudokuGrid.parse("1234341221434321"), text);
    assertThat(text).hasToString("[[1,2,3,4],\n [3,4,1,2],\n [2,1,4,3],\n [4,3,2,1]]\n");
  }

  @Test
  void rulesAreKept() throws Exception {
    SudokuGrid solution = Puzzles.random(3, 81, new Random(1));
    StringBuilder text = new StringBuilder();
    only("Title\n" + boxed(ROWS)).layout().append(solution, text);
    assertThat(text).hasToString(boxed(write(solution, "", digit -> "" + digit)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 15, 16, 17, 40})
  void linesOfSixteenAreSmallPuzzlesUnlessADigitIsAboveFour(int lines) throws Exception {
    assertThat(read((SMALL + "\n").repeat(lines))).hasSize(lines).containsOnly(SMALL);
    String sparse = "15" + ".".repeat(254);
    assertThat(read(sparse.replaceAll("(.{16})", "$1\n").repeat(lines)))
        .hasSize(lines)
        .containsOnly(sparse);
  }

  @Test
  void sixteenLinesThatAreValidBothWaysAreRefused() throws Exception {
    String blank = ".".repeat(16) + "\n";
    assertThat(read(blank.repeat(16))).containsExactly(".".repeat(256));
    assertThat(read("1" + blank.repeat(16).substring(1)))
        .singleElement()
        .asString()
        .contains("sixteen 4x4 puzzles or one of 16x16");
  }

  @Test
  void zeroIsABlankOnlyWhereThePuzzleSettlesIt() throws Exception {
    String full = write(large(256), "", digit -> hex(digit, "."));
    assertThat(read(full))
        .containsExactly(
            "1: 0 could be a digit or a blank; write blanks as '.', or a digit 0 as g");
    assertThat(read(write(LARGE, "", digit -> hex(digit, ".")) + full))
        .containsExactly(LARGE.toString(), read(full).get(0).replace("1:", "17:"));
    assertThat(read("0".repeat(256))).containsExactly(".".repeat(256));
  }

  static Stream<List<String>> faults() {
    return Stream.of(
        List.of(ESCARGOT.substring(1), "1: the line has 80 cells, not 16, 81, 256 or 625"),
        List.of("%" + ESCARGOT.substring(1), "1: the '%' in row 1, column 1 is not one of 1 to 9"),
        List.of(
            spaced(ROWS, " ").replace("6 . .", "6 -5 ."),
            "3: the cells are neither all apart, all together, nor in equal groups"),
        List.of(ROWS.replace("96", "9y"), "3: the 'y' in row 3, column 4 is not one of 1 to 9"),
        List.of(ROWS.replace("96", "9"), "3: the row has 8 cells, not 9"),
        List.of(ROWS.substring(1), "1: the row has 8 cells, not 9"),
        List.of(
            ROWS.substring(10), "1: the grid has 8 rows of 9 cells, not 4, 9, 16 or 25 of each"),
        List.of(
            ".........\n" + ROWS,
            "1: the grid has 10 rows of 9 cells, not 4, 9, 16 or 25 of each;"
                + " put '# ' before a line that is no puzzle"),
        List.of(
            "1.....\n".repeat(6), "1: the grid has 6 rows of 6 cells, not 4, 9, 16 or 25 of each"),
        List.of(
            ROWS.replace(".3..2", ".1..2"),
            "2: the 1 in row 2, column 2 clashes with the one in row 1, column 1"),
        List.of(
            "1234\n3412\n2143\n4312\n",
            "4: the 1 in row 4, column 3 clashes with the one in row 2, column 3"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsNamedAndSpoilsNoOtherPuzzle(List<String> textAndFault) throws Exception {
    assertThat(read(textAndFault.get(0) + "\n\n" + ROWS))
        .containsExactly(textAndFault.get(1), ESCARGOT);
  }

  @Test
  void eachBadLineOfAListIsAnEntry() throws Exception {
    String text =
        String.join("\n", ESCARGOT, "1...5..", "12.......", ESCARGOT, SMALL, "1..4.", SMALL);
    assertThat(read(text).stream().map(entry -> entry.replaceAll(":.*", "")))
        .containsExactly(ESCARGOT, "2", "3", ESCARGOT, SMALL, "6", SMALL);
  }

  static Stream<String> slipsThatReadLikeTitles() {
    String spaced = spaced(ESCARGOT, " ");
    return Stream.of(
        ROWS.replace('.', 'o'),
        spaced(ROWS, " ").replace('.', 'O'),
        ROWS.replaceAll("(.+)", "Row: $1"),
        ROWS.replaceAll("(...)(...)(...)", "Row: $1 $2 $3"),
        "hard " + ESCARGOT.substring(1),
        "hard: " + spaced,
        spaced.substring(2) + " hard",
        "17," + "123456789".repeat(9),
        "1-2---4935-41-96-8789-4---14--3129---1-5---4262--9-1--3564782-92-1-3---7--7----5",
        ROWS.replace('\n', '/') + " hard",
        SMALL.substring(1) + " easy",
        "[[1,0,0],[4,0,4,1,0],[2,0,0,3],[0,3,2,0]]",
        ESCARGOT + " " + ESCARGOT.replace('.', '0'));
  }

  @ParameterizedTest
  @MethodSource("slipsThatReadLikeTitles")
  void noPuzzleIsSkippedInSilence(String text) throws Exception {
    assertThat(reader(ROWS + "\n" + text + "\n\n" + ROWS).nextRound())
        .map(entry -> entry instanceof Invalid)
        .containsExactly(false, true, false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{\"data\": [{\"puzzle\": \"P\"}, {\"puzle\": \"P\"}]}", "{\"puzzles\" [\"P\"]}"})
  void aSlipInJsonStopsTheReading(String json) {
    assertThatThrownBy(() -> only(json.replace("P", ESCARGOT)))
        .hasMessageStartingWith("in, line 1: ");
  }

  @Test
  void puzzlesBeforeAnEndlessLineAreKept() throws Exception {
    PuzzleReader reader = reader(ESCARGOT + "\n" + "1".repeat(2_000_000));
    assertThat(reader.nextRound()).hasSize(1);
    assertThatThrownBy(reader::nextRound).hasMessageContaining("line 2: the line is longer");
  }

  @Test
  void damagedTextGivesEntriesOrAMessage() {
    Random random = new Random(1);
    List<String> seeds =
        Stream.concat(formsOfOnePuzzle(), largeForms().map(form -> form.apply(99))).toList();
    String noise = "019agzG.*_-+|,;\t \n\n#\"\0\1é─\ud83d";
    for (int i = 0; i < 5000; i++) {
      StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
      for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(3), "" + noise.charAt(random.nextInt(noise.length())));
      }
      try {
        reader(text.toString()).nextRound().forEach(PuzzleReaderTest::assertUsable);
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("in").hasLineCount(1);
      }
    }
  }

  private static void assertUsable(PuzzleEntry entry) {
    if (entry instanceof Puzzle puzzle) {
      SudokuGrid full = Puzzles.random(puzzle.givens().geometry().order, 0, new Random(1));
      StringBuilder text = new StringBuilder();
      puzzle.layout().append(full, text);
      assertThat(text.length()).isGreaterThan(full.geometry().cells);
      assertThat(SudokuGrid.parse(puzzle.givens().toString()).clash()).isNull();
    }
  }
}
