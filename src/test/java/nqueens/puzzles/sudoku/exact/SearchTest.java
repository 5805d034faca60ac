package nqueens.puzzles.sudoku.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import nqueens.parallel.Pool;
import nqueens.parallel.Schedule;
import nqueens.puzzles.sudoku.Puzzles;
import nqueens.puzzles.sudoku.grid.Geometry;
import nqueens.puzzles.sudoku.grid.Grid;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
  private final Random random = new Random(7);

  private static List<Grid> backtrack(Grid givens, Boards boards, Grid guide) {
    Search search = new Search(givens.geometry(), boards);
    List<Grid> solutions = new ArrayList<>();
    for (search.start(givens, guide); search.advance(Long.MAX_VALUE); ) {
      solutions.add(search.solution());
    }
    return solutions;
  }

  private static List<Grid> backtrack(Grid givens, Grid guide) {
    return backtrack(givens, Boards.of(givens.geometry()), guide);
  }

  private static List<Grid> learn(Grid givens) {
    Boards boards = Boards.of(givens.geometry());
    List<Grid> solutions = new ArrayList<>();
    if (boards.load(givens)) {
      for (LearningSearch search = new LearningSearch(boards); search.advance(() -> {}); ) {
        solutions.add(search.solution());
      }
    }
    return solutions;
  }

  private static void assertSame(List<Grid> found, Set<Grid> expected) {
    assertThat(found).hasSize(expected.size());
    assertThat(new HashSet<>(found).equals(expected)).isTrue();
  }

  @Test
  void theEmptySmallBoardHas288Solutions() {
    Grid empty = new Grid(new byte[16]);
    assertThat(backtrack(empty, null)).hasSize(288).doesNotHaveDuplicates();
    assertThat(learn(empty)).hasSize(288).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"2, 2, 100", "3, 29, 100", "4, 150, 20", "5, 450, 6"})
  void everySearchAgreesWithTheNaiveOne(int order, int givens, int puzzles) {
    Set<Boolean> solvable = new HashSet<>();
    for (int i = 0; i < puzzles; i++) {
      Grid puzzle = Puzzles.random(order, givens, random);
      puzzle = i % 2 == 0 ? puzzle : Puzzles.withWildGiven(puzzle, random);
      Set<Grid> expected = Puzzles.naiveSolutions(puzzle);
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
      Grid puzzle = Puzzles.random(order, givens, random);
      List<Grid> expected = backtrack(puzzle, null);
      Puzzles.assertSolves(puzzle, expected.get(0));
      assertSame(learn(puzzle), new HashSet<>(expected));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 4", "2, 0", "3, 34", "3, 24", "4, 135", "5, 330"})
  void cubesGiveTheFirstFewSolutionsOnAnyThreads(int order, int givens) throws Exception {
    Grid puzzle = Puzzles.random(order, givens, random);
    List<Grid> all = backtrack(puzzle, null);
    Opening stuck = new Opening(all.subList(0, 1), 1, false);
    Goal goal = new Goal(Goal.Kind.ALL, Goal.NO_LIMIT, true);
    List<Grid> heard = new ArrayList<>(stuck.solutions());
    Opening opening =
        new Conquest(goal, new Pool(3, Schedule.DEFAULT))
            .extend(puzzle, stuck, share -> {}, heard::add);
    assertThat(opening.solutions()).isEqualTo(heard).hasSize(Math.min(100, all.size()));
    assertThat(new HashSet<>(all).containsAll(heard)).isTrue();
    assertThat(opening.isFinal()).isEqualTo(all.size() < 100);
    Conquest alone = new Conquest(goal, new Pool(1, Schedule.DEFAULT));
    assertThat(alone.extend(puzzle, stuck, share -> {}, solution -> {})).isEqualTo(opening);
  }

  @Test
  void bothKindsOfBoardNarrowAlike() {
    Boards byDigit = new DigitBoards();
    Boards byCell = new CellBoards(Geometry.NINE);
    for (int i = 0; i < 2000; i++) {
      Grid puzzle = Puzzles.random(3, 17 + random.nextInt(20), random);
      assertThat(byDigit.load(puzzle) && byCell.load(puzzle)).isTrue();
      Grid settled = byCell.grid(0);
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
    Grid puzzle = Puzzles.random(order, givens, random);
    List<Grid> unguided = backtrack(puzzle, null);
    Grid last = unguided.get(unguided.size() - 1);
    assertThat(backtrack(puzzle, last)).startsWith(last).hasSameSizeAs(unguided);
    for (Grid guide : new Grid[] {null, last}) {
      List<Grid> solutions = new ArrayList<>();
      Split.of(puzzle, expansions, guide).forEach(part -> solutions.addAll(backtrack(part, guide)));
      assertThat(solutions).isEqualTo(backtrack(puzzle, guide));
    }
  }
}
