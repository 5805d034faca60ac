package nqueens.queens.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.stream.DoubleStream;
import nqueens.SolutionSampler.Approximation;
import nqueens.tasks.Deadline;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded trials of the interval. {@code -Dslow=true} adds the long ones, of about two minutes. */
class AnnealingTest {
  /** OEIS A000170, from N = 8 to 27. */
  private static final String QUEENS =
      "92 352 724 2680 14200 73712 365596 2279184 14772512 95815104 666090624 4968057848"
          + " 39029188884 314666222712 2691008701644 24233937684440 227514171973736"
          + " 2207893435808352 22317699616364044 234907967154122528";

  /** OEIS A051223, from N = 10 to 26. */
  private static final String AMAZONS =
      "4 44 156 1876 5180 32516 202900 1330622 8924976 64492432 495864256 3977841852 34092182276"
          + " 306819842212 2883202816808 28144109776812 286022102245804";

  @Test
  void theIntervalUsuallyHoldsThePublishedTotal() throws Exception {
    assertThat(coverage(false, 1) + coverage(true, 1)).isGreaterThan(2 * 0.85);
  }

  @EnabledIfSystemProperty(named = "slow", matches = "true")
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theIntervalHoldsIt95TimesIn100(boolean amazons) throws Exception {
    assertThat(coverage(amazons, 50)).isBetween(0.93, 0.975);
  }

  /** The share of the trials whose interval holds the total. */
  private static double coverage(boolean amazons, int trialsPerSize) throws InterruptedException {
    int size = amazons ? 10 : 8;
    int trials = 0;
    int held = 0;
    for (String published : (amazons ? AMAZONS : QUEENS).split(" ", -1)) {
      BigDecimal total = new BigDecimal(published);
      for (int trial = 0; trial < trialsPerSize; trial++) {
        Approximation result = firstTrusted(size, amazons, trials++);
        held += result.low().compareTo(total) <= 0 && total.compareTo(result.high()) <= 0 ? 1 : 0;
        // An interval cannot pass by being wide.
        assertThat(result.high()).isLessThan(result.low().multiply(BigDecimal.valueOf(3)));
      }
      size++;
    }
    System.out.printf("Amazons %b: %d of %d intervals hold the total%n", amazons, held, trials);
    return (double) held / trials;
  }

  /** The estimate from the fewest runs that are trusted, which is the hardest case. */
  private static Approximation firstTrusted(int size, boolean amazons, long seed)
      throws InterruptedException {
    Annealing annealing = new Annealing(size, amazons);
    new Pool(1, Schedule.DEFAULT)
        .run(
            annealing.plan(seed, Deadline.NEVER),
            range -> {},
            logWeight -> {
              annealing.add(logWeight);
              return !annealing.areEnough();
            });
    return annealing.estimate();
  }

  @Test
  void oneHeavyRunAmongManyIsNotTrusted() {
    Annealing annealing = new Annealing(1000, false);
    DoubleStream.generate(() -> -900).limit(1000).forEach(annealing::add);
    assertThat(annealing.areEnough()).isTrue();
    annealing.add(-890);
    assertThat(annealing.areEnough()).isFalse();
  }

  @Test
  void runsThatMetNoSolutionCountAsZero() {
    Annealing annealing = new Annealing(4, false);
    DoubleStream.generate(() -> Math.log(0)).limit(50).forEach(annealing::add);
    assertThat(annealing.areEnough()).isFalse();
    DoubleStream.generate(() -> 0).limit(50).forEach(annealing::add);
    assertThat(annealing.estimate().estimate()).isEqualByComparingTo("12");
  }
}
