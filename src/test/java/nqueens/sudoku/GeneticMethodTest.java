package nqueens.sudoku;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import nqueens.sudoku.GeneticMethod.GeneticSettings;
import nqueens.sudoku.GeneticMethod.Individual;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneticMethodTest {
  private static final SudokuGrid ESCARGOT = SudokuGrid.parse(Puzzles.ESCARGOT);
  private static final Duration AMPLE = Duration.ofMinutes(1);

  private static GeneticMethod method(GeneticSettings settings, int threads) {
    return new GeneticMethod(
        settings, new Pool(threads, Schedule.DEFAULT), (puzzle, generation, fittest) -> {});
  }

  /** The fittest of each generation. */
  private static List<Individual> evolve(SudokuGrid givens, GeneticSettings settings, int threads)
      throws InterruptedException {
    List<Individual> history = new ArrayList<>();
    method(settings, threads).evolve(givens, (fittest, generation) -> history.add(fittest));
    return history;
  }

  private static int duplicates(SudokuGrid grid) {
    Set<List<Integer>> distinct = new HashSet<>();
    for (int cell = 0; cell < 81; cell++) {
      distinct.add(List.of(0, cell / 9, grid.digit(cell)));
      distinct.add(List.of(1, cell % 9, grid.digit(cell)));
      distinct.add(List.of(2, cell / 27 * 3 + cell % 9 / 3, grid.digit(cell)));
    }
    return 3 * 81 - distinct.size();
  }

  @Test
  void aHardBoardIsSolvedAlikeOnAnyThreads() throws Exception {
    GeneticSettings settings = new GeneticSettings(100, 0.5, 0.06, 1, AMPLE);
    List<Individual> history = evolve(ESCARGOT, settings, 1);
    Puzzles.assertSolves(ESCARGOT, history.get(history.size() - 1).grid());
    assertThat(evolve(ESCARGOT, settings, 3)).isEqualTo(history).hasSizeGreaterThan(1);
    assertThat(history).allMatch(fittest -> fittest.duplicates() == duplicates(fittest.grid()));
  }

  @ParameterizedTest
  @CsvSource({
    "2, 0, 2, 0.01, 0",
    "3, 0, 100, 0.5, 0.06",
    "3, 80, 100, 0.5, 0.06",
    "3, 81, 2, 1, 1",
    "3, 40, 3, 1, 1",
    "4, 170, 10, 0.5, 0.06"
  })
  void extremeBoardsAndSettingsWork(
      int order, int givens, int population, double selection, double mutation) throws Exception {
    SudokuGrid puzzle = Puzzles.random(order, givens, new Random(1));
    List<Individual> history =
        evolve(puzzle, new GeneticSettings(population, selection, mutation, 1, AMPLE), 2);
    Puzzles.assertSolves(puzzle, history.get(history.size() - 1).grid());
  }

  @Test
  void runningOutOfTimeGivesTheBestBoard() throws Exception {
    GeneticSettings settings = new GeneticSettings(100, 0.5, 0.06, 1, Duration.ofNanos(1));
    Individual best =
        method(settings, 2)
            .evolve(SudokuGrid.parse(Puzzles.UNSOLVABLE), (fittest, generation) -> {});
    assertThat(best.duplicates()).isPositive().isEqualTo(duplicates(best.grid()));
  }

  @Test
  void aChildHasBoxesOfBothParentsAndThenMutates() {
    Genome genome = new Genome(ESCARGOT);
    SplittableRandom random = new SplittableRandom(1);
    SudokuGrid mother = new SudokuGrid(genome.random(random));
    SudokuGrid father = new SudokuGrid(genome.random(random));
    byte[] child = genome.cross(mother, father, random);
    assertThat(new SudokuGrid(child)).isNotIn(mother, father);
    for (int cell = 0; cell < child.length; cell++) {
      assertThat((int) child[cell]).isIn(mother.digit(cell), father.digit(cell));
    }
    byte[] mutant = child.clone();
    genome.mutate(mutant, 0, random);
    assertThat(mutant).isEqualTo(child);
    genome.mutate(mutant, 0.5, random);
    assertThat(mutant).isNotEqualTo(child).containsExactlyInAnyOrder(child);
  }
}
