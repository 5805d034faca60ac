package nqueens.sudoku.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import nqueens.sudoku.Puzzles;
import nqueens.sudoku.exact.FirstPass.FirstPassResult;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DepthFirstSearchTest {
  private final Random random = new Random(7);

  private static List<SudokuGrid> backtrack(
      SudokuGrid givens, BoardStack boards, SudokuGrid guide) {
    DepthFirstSearch search = new DepthFirstSearch(givens.geometry(), boards);
    List<SudokuGrid> solutions = new ArrayList<>();
    for (search.start(givens, guide); search.advance(Long.MAX_VALUE); ) {
      solutions.add(search.solution());
    }
    return solutions;
  }

  private static List<SudokuGrid> backtrack(SudokuGrid givens, SudokuGrid guide) {
    return backtrack(givens, BoardStack.of(givens.geometry()), guide);
  }

  private static List<SudokuGrid> learn(SudokuGrid givens) {
    BoardStack boards = BoardStack.of(givens.geometry());
    List<SudokuGrid> solutions = new ArrayList<>();
    if (boards.load(givens)) {
      for (LearningSearch search = new LearningSearch(boards); search.advance(() -> {}); ) {
        solutions.add(search.solution());
      }
    }
    return solutions;
  }

  private static void assertSame(List<SudokuGrid> found, Set<SudokuGrid> expected) {
    assertThat(found).hasSize(expected.size());
    assertThat(new HashSet<>(found).equals(expected)).isTrue();
  }

  @Test
  void theEmptySmallBoardHas288Solutions() {
    SudokuGrid empty = new SudokuGrid(new byte[16]);
    assertThat(backtrack(empty, null)).hasSize(288).doesNotHaveDuplicates();
    assertThat(learn(empty)).hasSize(288).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"2, 2, 100", "3, 29, 100", "4, 150, 20", "5, 450, 6"})
  void everySearchAgreesWithTheNaiveOne(int order, int givens, int puzzles) {
    Set<Boolean> solvable = new HashSet<>();
    for (int i = 0; i < puzzles; i++) {
      SudokuGrid puzzle = Puzzles.random(order, givens, random);
      puzzle = i % 2 == 0 ? puzzle : Puzzles.withWildGiven(puzzle, random);
      Set<SudokuGrid> expected = Puzzles.naiveSolutions(puzzle);
      assertSame(backtrack(puzzle, null), expected);
      assertSame(backtrack(puzzle, new CellBoards(puzzle.geometry()), null), expected);
      assertSame(learn(puzzle), expected);
      solvable.add(!expected.isEmpty());
    }
    assertThat(solvable).hasSize(2);
  }

  /** These are beyond the naive solver. */
  @ParameterizedTest
  @CsvSource({"3, 25, 8", "4, 130, 4", "5, 322, 3"})
  void learningAgreesWithBacktracking(int order, int givens, int puzzles) {
    for (int i = 0; i < puzzles; i++) {
      SudokuGrid puzzle = Puzzles.random(order, givens, random);
      List<SudokuGrid> expected = backtrack(puzzle, null);
      Puzzles.assertSolves(puzzle, expected.get(0));
      assertSame(learn(puzzle), new HashSet<>(expected));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 4", "2, 0", "3, 34", "3, 24", "4, 135", "5, 330"})
  void cubesGiveTheFirstFewSolutionsOnAnyThreads(int order, int givens) throws Exception {
    SudokuGrid puzzle = Puzzles.random(order, givens, random);
    List<SudokuGrid> all = backtrack(puzzle, null);
    FirstPassResult stuck = new FirstPassResult(all.subList(0, 1), 1, false);
    Goal goal = new Goal(Goal.Kind.ALL, Goal.NO_LIMIT, true);
    List<SudokuGrid> heard = new ArrayList<>(stuck.solutions());
    FirstPassResult opening =
        new CubeAndConquer(goal, new Pool(3, Schedule.DEFAULT))
            .extend(puzzle, stuck, share -> {}, heard::add);
    assertThat(opening.solutions()).isEqualTo(heard).hasSize(Math.min(100, all.size()));
    assertThat(new HashSet<>(all).containsAll(heard)).isTrue();
    assertThat(opening.isFinal()).isEqualTo(all.size() < 100);
    CubeAndConquer alone = new CubeAndConquer(goal, new Pool(1, Schedule.DEFAULT));
    assertThat(alone.extend(puzzle, stuck, share -> {}, solution -> {})).isEqualTo(opening);
  }

  @Test
  void bothKindsOfBoardNarrowAlike() {
    BoardStack byDigit = new DigitBoards();
    BoardStack byCell = new CellBoards(Geometry.NINE);
    for (int i = 0; i < 2000; i++) {
      SudokuGrid puzzle = Puzzles.random(3, 17 + random.nextInt(20), random);
      assertThat(byDigit.load(puzzle) && byCell.load(puzzle)).isTrue();
      SudokuGrid settled = byCell.grid(0);
      assertThat(byDigit.grid(0)).isEqualTo(settled);
      for (int cell = 0; cell < 81; cell++) {
        if (settled.digit(cell) == 0) {
          assertThat(byDigit.candidates(0, cell)).isEqualTo(byCell.candidates(0, cell));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 0, 1000", "2, 1, 5", "3, 27, 1", "3, 27, 100", "4, 120, 50"})
  void aSplitKeepsTheOrderOfTheSolutions(int order, int givens, int expansions) {
    SudokuGrid puzzle = Puzzles.random(order, givens, random);
    List<SudokuGrid> unguided = backtrack(puzzle, null);
    SudokuGrid last = unguided.get(unguided.size() - 1);
    assertThat(backtrack(puzzle, last)).startsWith(last).hasSameSizeAs(unguided);
    for (SudokuGrid guide : new SudokuGrid[] {null, last}) {
      List<SudokuGrid> solutions = new ArrayList<>();
      DepthFirstSearch.split(puzzle, expansions, guide)
          .forEach(part -> solutions.addAll(backtrack(part, guide)));
      assertThat(solutions).isEqualTo(backtrack(puzzle, guide));
    }
  }
}
