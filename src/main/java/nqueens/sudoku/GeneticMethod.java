package nqueens.sudoku;

import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import nqueens.sudoku.Genome.MetropolisWalk;
import nqueens.sudoku.SudokuMethod.Answers;
import nqueens.sudoku.SudokuMethod.Answers.Verdict;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Runner;
import nqueens.tasks.Worker;

/**
 * A genetic algorithm with elitism, local search and restarts: one puzzle after another, each on
 * all the threads. It shares nothing with the exact search. Unless the time runs out, the outcome
 * depends on the settings and not on the threads.
 */
public record GeneticMethod(GeneticSettings settings, Runner runner, Watcher watcher)
    implements SudokuMethod {
  /** After so many generations with no fitter board, the population starts afresh. */
  private static final int PATIENCE = 10;

  /** Sees the fittest board of each generation. */
  public interface Watcher {
    void see(Puzzle puzzle, long generation, Individual fittest);
  }

  @Override
  public void answer(
      List<PuzzleEntry> entries,
      AnswerFormat format,
      DoubleConsumer progress,
      Consumer<Answers> reader)
      throws InterruptedException {
    for (int i = 0; i < entries.size(); i++) {
      Answers answers = new Answers();
      if (entries.get(i) instanceof PuzzleEntry.Invalid invalid) {
        format.report(invalid, Verdict.INVALID, invalid.cause(), answers);
      } else {
        solve((Puzzle) entries.get(i), format, answers);
      }
      reader.accept(answers);
      progress.accept((i + 1.0) / entries.size());
    }
  }

  private void solve(Puzzle puzzle, AnswerFormat format, Answers answers)
      throws InterruptedException {
    Individual best =
        evolve(puzzle.givens(), (fittest, generation) -> watcher.see(puzzle, generation, fittest));
    if (best.duplicates() == 0) {
      format.solution(puzzle, best.grid(), answers.text);
    } else {
      String cause =
          "out of time, with " + best.duplicates() + " duplicates left; there may be a solution";
      format.report(puzzle, Verdict.OUT_OF_TIME, cause, answers);
    }
  }

  /**
   * The fittest board found: a solution, unless the time ran out.
   *
   * @param watcher hears the fittest board of each generation, and its number from 1
   */
  Individual evolve(SudokuGrid givens, ObjLongConsumer<Individual> watcher)
      throws InterruptedException {
    Deadline deadline = Deadline.after(settings.time());
    Genome genome = new Genome(givens);
    SplittableRandom seeds = new SplittableRandom(settings.seed());
    List<Individual> population = List.of();
    Individual best = new Individual(givens, Integer.MAX_VALUE);
    int stalled = 0;
    for (long generation = 1; ; generation++) {
      List<Individual> elders = stalled < PATIENCE ? population : List.of();
      population = breed(genome, elders, seeds, deadline);
      Individual fittest = population.get(0);
      boolean improved = elders.isEmpty() || fittest.duplicates() < elders.get(0).duplicates();
      stalled = improved ? 0 : stalled + 1;
      best = fittest.duplicates() <= best.duplicates() ? fittest : best;
      watcher.accept(fittest, generation);
      if (best.duplicates() == 0 || deadline.hasPassed()) {
        return best;
      }
    }
  }

  /**
   * The next population, fittest first, from a task and a seed for each child. It has at least one
   * member, even if the time is up.
   *
   * @param elders the last generation, fittest first; none to start from random boards
   */
  private List<Individual> breed(
      Genome genome, List<Individual> elders, SplittableRandom seeds, Deadline deadline)
      throws InterruptedException {
    List<Individual> elite = elders.isEmpty() ? elders : elders.subList(0, settings.elite());
    Individual[] children = new Individual[settings.population() - elite.size()];
    SplittableRandom[] randoms = new SplittableRandom[children.length];
    Arrays.setAll(randoms, child -> seeds.split());
    Supplier<Worker<Void>> workers =
        () -> {
          MetropolisWalk search = new MetropolisWalk(genome);
          return (task, output) -> {
            if (task == 0 || !deadline.hasPassed()) {
              SplittableRandom random = randoms[(int) task];
              children[(int) task] = search.improve(conceive(genome, elders, random), random);
            }
          };
        };
    runner.run(new EvenTasks<>(children.length, 0, workers), range -> {}, null);
    // The sort is stable, so a child displaces an elder that is no fitter, and the search drifts.
    return Stream.concat(Stream.of(children).filter(Objects::nonNull), elite.stream())
        .sorted(Comparator.comparingInt(Individual::duplicates))
        .toList();
  }

  private byte[] conceive(Genome genome, List<Individual> elders, SplittableRandom random) {
    if (elders.isEmpty()) {
      return genome.random(random);
    }
    int parents = settings.parents();
    int mother = random.nextInt(parents);
    int father = (mother + random.nextInt(1, parents)) % parents;
    byte[] digits = genome.cross(elders.get(mother).grid(), elders.get(father).grid(), random);
    genome.mutate(digits, settings.mutationRate(), random);
    return digits;
  }

  /**
   * What steers an evolution.
   *
   * @param selectionRate the fittest share of the population, from which parents are drawn
   * @param mutationRate the chance that a child's blank is swapped with another of its box
   * @param time for each puzzle
   */
  public record GeneticSettings(
      int population, double selectionRate, double mutationRate, long seed, Duration time) {
    /** One individual in this many lives on unchanged. */
    private static final int PER_ELITE = 20;

    int parents() {
      return Math.max(2, (int) Math.round(selectionRate * population));
    }

    int elite() {
      return Math.max(1, population / PER_ELITE);
    }
  }

  /**
   * A full board that keeps the givens, and has each digit once in every box.
   *
   * @param duplicates its fitness: in each row, column and box, the cells less the distinct digits
   */
  public record Individual(SudokuGrid grid, int duplicates) {}
}
