package nqueens.queens.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.Count;
import nqueens.NQueens;
import nqueens.Oracle;
import nqueens.Selection;
import nqueens.Solution;
import nqueens.SolutionSampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded tests of uniformity. {@code -Dslow=true} adds the long ones, of about ten minutes. */
class SamplingTest {
  /** A fair sample is seldom more standard deviations than this from what is expected. */
  private static final double MAX_DEVIATIONS = 3.5;

  private static Supplier<int[]> walks(int size, boolean amazons, int solvedSweeps) {
    SplittableRandom random = new SplittableRandom(size);
    return () -> Sampling.walk(size, amazons, solvedSweeps, random, () -> {});
  }

  @ParameterizedTest
  @CsvSource({"5, false", "9, true", "30, false", "30, true"})
  void theEnergyIsTheNumberOfAttackingPairs(int size, boolean amazons) {
    SwapWalk walk = new SwapWalk(size, amazons, new SplittableRandom(1), () -> {});
    for (int sweep = 1; sweep <= 300; sweep++) {
      int[] columns = walk.columns();
      int pairs = 0;
      for (int row = 0; row < size; row++) {
        for (int above = 0; above < row; above++) {
          int across = Math.abs(columns[row] - columns[above]);
          pairs += across == row - above || (amazons && across * (row - above) == 2) ? 1 : 0;
        }
      }
      assertThat(walk.energy()).isEqualTo(pairs);
      assertThat(columns).doesNotHaveDuplicates();
      walk.setTolerance(1.0 / sweep);
      walk.sweep();
    }
  }

  @ParameterizedTest
  @CsvSource({"8, false, 1000", "9, false, 2000", "10, true, 100", "11, true, 400"})
  void theWalkIsUniform(int size, boolean amazons, int draws) {
    assertThat(
            chiSquared(size, amazons, draws, walks(size, amazons, Sampling.solvedSweeps(amazons))))
        .isBetween(-MAX_DEVIATIONS, MAX_DEVIATIONS);
  }

  @EnabledIfSystemProperty(named = "slow", matches = "true")
  @ParameterizedTest
  @CsvSource({
    "8, false, 50000",
    "9, false, 50000",
    "10, false, 50000",
    "11, false, 50000",
    "10, true, 10000",
    "11, true, 20000",
    "12, true, 50000"
  })
  void theWalkIsUniformOverManyDraws(int size, boolean amazons, int draws) {
    theWalkIsUniform(size, amazons, draws);
  }

  @Test
  void aWalkThatStopsAtItsFirstSolutionFailsTheTest() {
    assertThat(chiSquared(8, false, 5000, walks(8, false, 1))).isGreaterThan(MAX_DEVIATIONS);
  }

  @ParameterizedTest
  @CsvSource({"9, false", "11, true"})
  void drawsFromAListingAreUniform(int size, boolean amazons) throws Exception {
    try (Stream<Solution> sample =
        new SolutionSampler(size).amazons(amazons).seed(1).sample(50_000)) {
      Supplier<int[]> draws = sample.map(Solution::columns).iterator()::next;
      assertThat(chiSquared(size, amazons, 50_000, draws))
          .isBetween(-MAX_DEVIATIONS, MAX_DEVIATIONS);
    }
  }

  /** How many standard deviations Pearson's statistic is above that of a fair sample. */
  private static double chiSquared(int size, boolean amazons, int draws, Supplier<int[]> source) {
    long solutions =
        Oracle.listing(size, amazons ? Selection.AMAZON_ALL : Selection.ALL).lines().count();
    Map<String, Integer> seen = new HashMap<>();
    for (int draw = 0; draw < draws; draw++) {
      seen.merge(Arrays.toString(source.get()), 1, Integer::sum);
    }
    assertThat(seen).hasSizeLessThanOrEqualTo((int) solutions);
    double squares = seen.values().stream().mapToDouble(times -> (double) times * times).sum();
    double statistic = squares * solutions / draws - draws;
    System.out.printf(
        "N = %d, amazons %b, %d draws: chi-squared %.0f on %d degrees of freedom%n",
        size, amazons, draws, statistic, solutions - 1);
    return (statistic - (solutions - 1)) / Math.sqrt(2.0 * (solutions - 1));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void squaresAreAsFrequentAsTheirCountsSay(boolean amazons) throws Exception {
    compareSquares(amazons, 2000);
  }

  @EnabledIfSystemProperty(named = "slow", matches = "true")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void squaresAreAsFrequentOverManyDraws(boolean amazons) throws Exception {
    compareSquares(amazons, 100_000);
  }

  private static void compareSquares(boolean amazons, int draws) throws InterruptedException {
    int size = 16;
    List<List<BigInteger>> exact =
        new NQueens(size).only(Set.of(amazons ? Count.AMAZON : Count.TOTAL)).countPerSquare();
    int[][] drawn = new int[size][size];
    Supplier<int[]> walks = walks(size, amazons, Sampling.solvedSweeps(amazons));
    for (int draw = 0; draw < draws; draw++) {
      int[] columns = walks.get();
      for (int row = 0; row < size; row++) {
        drawn[row][columns[row] - 1]++;
      }
    }
    double solutions = exact.get(0).stream().mapToDouble(BigInteger::doubleValue).sum();
    double worst = 0;
    double squares = 0;
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        double share = exact.get(row).get(column).doubleValue() / solutions;
        double deviations =
            (drawn[row][column] - draws * share) / Math.sqrt(draws * share * (1 - share));
        worst = Math.max(worst, Math.abs(deviations));
        squares += deviations * deviations / (size * size);
      }
    }
    System.out.printf(
        "N = 16, amazons %b, %d draws: mean squared deviation %.2f, worst square %.1f%n",
        amazons, draws, squares, worst);
    // The worst of 256 squares strays further than a single statistic does.
    assertThat(worst).isLessThan(MAX_DEVIATIONS + 1);
    assertThat(squares).isBetween(0.6, 1.4);
  }

  /** No exact figure is known here, but a walk that had not settled would drift on. */
  @EnabledIfSystemProperty(named = "slow", matches = "true")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aLongerWalkLeavesAsManyQueensInTheCentreOfALargeBoard(boolean amazons) {
    int sweeps = Sampling.solvedSweeps(amazons);
    double[] usual = queensInCentre(walks(1000, amazons, sweeps));
    double[] longer = queensInCentre(walks(1000, amazons, 5 * sweeps));
    double[] gaps =
        IntStream.range(0, usual.length).mapToDouble(i -> usual[i] - longer[i]).toArray();
    double deviations =
        Arrays.stream(gaps).sum() / Math.sqrt(Arrays.stream(gaps).map(gap -> gap * gap).sum());
    System.out.printf(
        "N = 1000, amazons %b: %.1f queens in the centre, then %.1f; %.1f deviations%n",
        amazons,
        Arrays.stream(usual).sum() / usual.length,
        Arrays.stream(longer).sum() / longer.length,
        deviations);
    assertThat(deviations).isBetween(-MAX_DEVIATIONS, MAX_DEVIATIONS);
  }

  /** For each of 300 draws, the queens in the middle half of both the rows and the columns. */
  private static double[] queensInCentre(Supplier<int[]> walks) {
    return Stream.generate(walks)
        .limit(300)
        .mapToDouble(
            columns ->
                Arrays.stream(columns, 250, 750)
                    .filter(column -> column > 250 && column <= 750)
                    .count())
        .toArray();
  }
}
