package nqueens.cli.sudoku;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import nqueens.cli.options.EnumConverter;
import nqueens.cli.terminal.StandardStreams;
import nqueens.sudoku.ExactMethod;
import nqueens.sudoku.GeneticMethod;
import nqueens.sudoku.GeneticMethod.GeneticSettings;
import nqueens.sudoku.SudokuMethod;
import nqueens.sudoku.exact.Goal;
import nqueens.tasks.Runner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What {@code nqueens sudoku} looks for, how, and which of its options go together. */
final class SudokuOptions {
  /** The values of {@code --method}. */
  enum MethodName {
    AUTO,
    BACKTRACK,
    GENETIC
  }

  static final class MethodNames extends EnumConverter<MethodName> {}

  private static final List<String> GENETIC =
      List.of(
          "--population", "--selection-rate", "--mutation-rate", "--render", "--seed", "--time");

  private static final int MAX_POPULATION = 100_000;

  private static final List<String> LONG_RUNS =
      List.of("--checkpoint", "--shard", "--plan", "--spark");

  @Option(names = "--all", description = "Print every solution.")
  private boolean all;

  @Option(names = "--count", description = "Print the number of solutions of each puzzle.")
  private boolean count;

  @Option(
      names = "--limit",
      paramLabel = "K",
      description = "Stop at K solutions of each puzzle; --count --limit 2 tests uniqueness.")
  private @Nullable Long limit;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      converter = MethodNames.class,
      completionCandidates = MethodNames.class,
      description =
          "One of ${COMPLETION-CANDIDATES}. The default, auto, backtracks and hands over to a SAT"
              + " solver when stuck.")
  private MethodName method = MethodName.AUTO;

  @Option(
      names = "--population",
      paramLabel = "SIZE",
      description = "Genetic: the boards in a generation (default: 100).")
  private int population = 100;

  @Option(
      names = {"-s", "--selection-rate"},
      paramLabel = "RATE",
      description = "Genetic: the fittest share, which is paired (default: 0.5).")
  private double selectionRate = 0.5;

  @Option(
      names = {"-m", "--mutation-rate"},
      paramLabel = "RATE",
      description = "Genetic: the chance that a child's cell is swapped (default: 0.06).")
  private double mutationRate = 0.06;

  @Option(
      names = {"-r", "--render"},
      paramLabel = "GENERATIONS",
      description = "Genetic: draw the best board on stderr, once in so many generations.")
  private @Nullable Long renderPeriod;

  @Option(names = "--seed", paramLabel = "SEED", description = "Genetic: the seed (default: 1).")
  private long seed = 1;

  @Option(
      names = "--time",
      paramLabel = "SECONDS",
      description = "Genetic: the most time for each puzzle (default: 60).")
  private Duration time = Duration.ofMinutes(1);

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  void check() {
    refuseIf(all && count, "--all and --count conflict");
    refuseIf(limit != null && limit < 1, "--limit must be at least 1, not " + limit);
    if (method == MethodName.GENETIC) {
      String conflict = "--method genetic seeks one solution, so it cannot take ";
      refuseAny(List.of("--all", "--count", "--limit"), conflict, "");
      refuseAny(LONG_RUNS, conflict, "");
      refuseIf(isGiven("--render") && isGiven("--progress"), "--render and --progress conflict");
    } else {
      refuseAny(GENETIC, "", " has no effect without --method genetic");
    }
    refuseIf(limit != null && !all && !count, "--limit has no effect without --all or --count");
    if (!count || limit != null) {
      refuseAny(LONG_RUNS, "", " is for a whole count: it needs --count, and no --limit");
    }
  }

  private void refuseAny(List<String> options, String before, String after) {
    String option = firstGiven(options);
    refuseIf(option != null, before + option + after);
  }

  private @Nullable String firstGiven(List<String> options) {
    for (String option : options) {
      if (isGiven(option)) {
        return option;
      }
    }
    return null;
  }

  private boolean isGiven(String option) {
    return Objects.requireNonNull(command).commandLine().getParseResult().hasMatchedOption(option);
  }

  SudokuMethod method(Runner runner) throws InterruptedException {
    if (method != MethodName.GENETIC) {
      return new ExactMethod(goal(), runner);
    }
    refuseIf(
        population < 2 || population > MAX_POPULATION,
        "--population must be from 2 to " + MAX_POPULATION + ", not " + population);
    refuseIf(
        !(selectionRate > 0 && selectionRate <= 1),
        "--selection-rate must be above 0 and at most 1, not " + selectionRate);
    refuseIf(
        !(mutationRate >= 0 && mutationRate <= 1),
        "--mutation-rate must be from 0 to 1, not " + mutationRate);
    refuseIf(
        renderPeriod != null && renderPeriod < 1,
        "--render must be at least 1, not " + renderPeriod);
    GeneticSettings settings =
        new GeneticSettings(population, selectionRate, mutationRate, seed, time);
    return new GeneticMethod(
        settings,
        runner,
        renderPeriod == null
            ? (puzzle, generation, fittest) -> {}
            : new BoardDisplay(renderPeriod, StandardStreams.isTerminal(2)));
  }

  boolean renders() {
    return renderPeriod != null;
  }

  /** An option that makes the count of one puzzle a portable plan, if one is given. */
  @Nullable String longRunOption() {
    return firstGiven(LONG_RUNS);
  }

  Goal goal() {
    boolean learns = method == MethodName.AUTO;
    if (!all && !count) {
      return new Goal(Goal.Kind.ONE, 1, learns);
    }
    return new Goal(
        all ? Goal.Kind.ALL : Goal.Kind.COUNT, limit == null ? Goal.NO_LIMIT : limit, learns);
  }
}
