package nqueens.sudoku.text;

import static nqueens.sudoku.Puzzles.ESCARGOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.sudoku.Puzzles;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedPuzzlesTest {
  private final Queue<String> arrivals = new ArrayDeque<>();
  private final PuzzleReader reader = new PuzzleReader(new TextInput("keys", new Keyboard()), true);

  /** Gives one arrival at a time, and fails where a terminal would block. */
  private final class Keyboard extends Reader {
    @Override
    public int read(char[] buffer, int offset, int length) {
      assertThat(arrivals).as("what is typed and unread").isNotEmpty();
      String text = arrivals.remove();
      text.getChars(0, text.length(), buffer, offset);
      return text.isEmpty() ? -1 : text.length();
    }

    @Override
    public void close() {}
  }

  private PuzzleEntry type(String text) throws BadInputException {
    text.lines().forEach(line -> arrivals.add(line + "\n"));
    List<PuzzleEntry> round = reader.nextRound();
    assertThat(round).hasSize(1);
    assertThat(reader.hasMore()).isFalse();
    return round.get(0);
  }

  private static String rowsOf(SudokuGrid grid) {
    return grid.toString().replaceAll(".{" + grid.geometry().size + "}", "$0\n");
  }

  @Test
  void eachPuzzleIsReadAsSoonAsItIsWhole() throws Exception {
    SudokuGrid nine = SudokuGrid.parse(ESCARGOT);
    SudokuGrid four = SudokuGrid.parse("1..4..1..1..4..1");
    assertThat(((Puzzle) type("\nA title\n" + ESCARGOT)).givens()).isEqualTo(nine);
    assertThat(type(ESCARGOT.substring(1))).isInstanceOf(PuzzleEntry.Invalid.class);
    assertThat(((Puzzle) type(rowsOf(nine).replaceAll("(.*\n){3}(?=.)", "$0\n"))).givens())
        .isEqualTo(nine);
    assertThat(type(rowsOf(nine).substring(1))).isInstanceOf(PuzzleEntry.Invalid.class);
    assertThat(((Puzzle) type(four.toString())).givens()).isEqualTo(four);
    assertThat(((Puzzle) type(rowsOf(four).replace('.', '0'))).givens()).isEqualTo(four);
    assertThat(type(ESCARGOT).number()).isEqualTo(7);
    arrivals.add("");
    assertThat(reader.nextRound()).isEmpty();
  }

  @Test
  void aPastedGridIsOnePuzzleThoughItsFirstRowCouldBeAnother() throws Exception {
    SudokuGrid sparse =
        SudokuGrid.parse("1" + ".".repeat(15) + "....G..........." + ".".repeat(224));
    arrivals.add(rowsOf(sparse));
    assertThat(((Puzzle) type("")).givens()).isEqualTo(sparse);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 4, 5})
  void aRuledGridIsReadBackFromAFileOrTheKeyboard(int order) throws Exception {
    SudokuGrid full = Puzzles.random(order, order * order * order * order, new Random(order));
    StringBuilder numbers = new StringBuilder();
    for (byte digit : full.digits()) {
      numbers.append(digit).append(' ');
    }
    String apart = numbers.toString().replaceAll("(\\d+ ){" + order * order + "}", "$0\n");
    for (String written : List.of(rowsOf(full), apart)) {
      StringBuilder ruled = new StringBuilder();
      read(written).layout().appendRuled(full, ruled);
      assertThat(ruled.toString().lines().map(String::length).distinct()).hasSize(1);
      assertThat(read(ruled.toString()).givens()).isEqualTo(full);
      assertThat(((Puzzle) type(ruled.toString())).givens()).isEqualTo(full);
    }
  }

  private static Puzzle read(String text) throws BadInputException {
    return PuzzleReader.only(new TextInput("file", new StringReader(text)), "the test");
  }
}
