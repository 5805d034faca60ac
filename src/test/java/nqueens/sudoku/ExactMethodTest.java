package nqueens.sudoku;

import static nqueens.sudoku.exact.Goal.NO_LIMIT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import nqueens.io.TextInput;
import nqueens.sudoku.exact.FirstPass;
import nqueens.sudoku.exact.Goal;
import nqueens.sudoku.exact.Goal.Kind;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleReader;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExactMethodTest {
  private static final Pool POOL = new Pool(3, Schedule.DEFAULT);
  private static final Goal ONE = new Goal(Kind.ONE, 1, true);

  private static List<String> answer(Object input, Goal goal, Pool pool) throws Exception {
    PuzzleReader reader =
        new PuzzleReader(new TextInput("in", new StringReader(input + "\n")), false);
    StringBuilder text = new StringBuilder();
    for (List<PuzzleEntry> round = reader.nextRound();
        !round.isEmpty();
        round = reader.nextRound()) {
      AnswerFormat format =
          new AnswerFormat(
              AnswerFormat.AnswerStyle.SAME, reader.isBatch(), goal.kind() == Kind.ALL);
      new ExactMethod(goal, pool).answer(round, format, share -> {}, a -> text.append(a.text()));
    }
    return text.toString().lines().toList();
  }

  private static boolean outlastsItsOpening(SudokuGrid puzzle, Goal goal) {
    return !new FirstPass(goal).run(puzzle).isFinal();
  }

  @ParameterizedTest
  @EnumSource
  void aListingIsCompleteAndTheSameForAnyThreads(Schedule schedule) throws Exception {
    SudokuGrid puzzle = Puzzles.random(3, 24, new Random(3));
    Goal all = new Goal(Kind.ALL, NO_LIMIT, true);
    assertThat(outlastsItsOpening(puzzle, all)).isTrue();
    List<String> lines = answer(puzzle, all, new Pool(1, Schedule.DEFAULT));
    assertThat(answer(puzzle, all, new Pool(5, schedule, 2, Duration.ZERO))).isEqualTo(lines);
    if (schedule == Schedule.DEFAULT) {
      assertThat(lines.stream().sorted().toList())
          .isEqualTo(
              Puzzles.naiveSolutions(puzzle).stream().map(SudokuGrid::toString).sorted().toList());
    }
  }

  @ParameterizedTest
  @CsvSource({"3, 0", "4, 0", "5, 0", "5, 3", "5, 40", "5, 315"})
  void aLimitGivesTheStartOfTheListing(int order, int givens) throws Exception {
    SudokuGrid puzzle = Puzzles.random(order, givens, new Random(2));
    List<String> lines = answer(puzzle, new Goal(Kind.ALL, 1700, true), POOL);
    assertThat(lines).hasSize(1700).doesNotHaveDuplicates();
    for (int i = 0; i < lines.size(); i += 97) {
      Puzzles.assertSolves(puzzle, SudokuGrid.parse(lines.get(i)));
    }
    assertThat(answer(puzzle, ONE, POOL)).isEqualTo(lines.subList(0, 1));
    assertThat(answer(puzzle, new Goal(Kind.ALL, 150, true), POOL))
        .isEqualTo(lines.subList(0, 150));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 300_001})
  void aLimitStopsACount(long limit) throws Exception {
    String input = ".".repeat(81) + "\n" + ".".repeat(16) + "\n" + Puzzles.UNSOLVABLE;
    assertThat(answer(input, new Goal(Kind.COUNT, limit, true), POOL))
        .containsExactly("" + limit, "" + Math.min(limit, 288), "0");
  }

  @Test
  void aHardPuzzleKeepsItsPlaceInABatch() throws Exception {
    SudokuGrid hard = Puzzles.random(5, 315, new Random(2));
    Goal backtrack = new Goal(Kind.COUNT, NO_LIMIT, false);
    assertThat(outlastsItsOpening(hard, backtrack)).isTrue();
    String count = "" + answer(hard, new Goal(Kind.ALL, NO_LIMIT, true), POOL).size();
    String input = String.join("\n", Puzzles.ESCARGOT, "" + hard, "11" + ".".repeat(79), "" + hard);
    for (Goal goal : List.of(backtrack, new Goal(Kind.COUNT, Long.MAX_VALUE - 1, true))) {
      assertThat(answer(input, goal, POOL)).containsExactly("1", count, "invalid", count);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSearchThatIsStuckGoesOn(boolean learns) throws Exception {
    SudokuGrid hard = Puzzles.random(5, 300, new Random(4));
    assertThat(outlastsItsOpening(hard, new Goal(Kind.ONE, 1, false))).isTrue();
    List<String> lines = answer(hard, new Goal(Kind.ONE, 1, learns), POOL);
    assertThat(lines).hasSize(1);
    Puzzles.assertSolves(hard, SudokuGrid.parse(lines.get(0)));
  }

  @Test
  void aBatchOfSeveralRoundsKeepsItsOrder() throws Exception {
    Random random = new Random(5);
    List<SudokuGrid> puzzles = new ArrayList<>();
    for (int i = 0; i < 14_000; i++) {
      puzzles.add(Puzzles.random(3, 20 + i % 62, random));
    }
    String input = puzzles.stream().map(SudokuGrid::toString).collect(Collectors.joining("\n"));
    List<String> lines = answer(input + "\n" + Puzzles.UNSOLVABLE, ONE, POOL);
    assertThat(lines).hasSize(puzzles.size() + 1).endsWith("no solution");
    for (int i = 0; i < puzzles.size(); i++) {
      Puzzles.assertSolves(puzzles.get(i), SudokuGrid.parse(lines.get(i)));
    }
  }
}
