package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionSamplerTest {
  private static List<Solution> sample(SolutionSampler sampler, int count) throws Exception {
    try (Stream<Solution> solutions = sampler.sample(count)) {
      return solutions.toList();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "12, false, 6000",
    "13, true, 6000",
    "15, false, 150",
    "17, true, 130",
    "999, true, 4"
  })
  void aSeedGivesTheSameSolutionsAtAnyThreads(int size, boolean amazons, int count)
      throws Exception {
    SolutionSampler sampler = new SolutionSampler(size).amazons(amazons).seed(7);
    List<Solution> solutions = sample(sampler.threads(1), count);
    assertThat(solutions)
        .hasSize(count)
        .allMatch(solution -> Oracle.isSolution(solution.columns()))
        .allMatch(solution -> !amazons || Oracle.isAmazon(solution.columns()))
        .isEqualTo(sample(sampler.threads(3), count))
        .startsWith(sample(sampler, 3).toArray(Solution[]::new))
        .isNotEqualTo(sample(sampler.seed(8), count));
  }

  @Test
  void nearSeedsShareNoSolutions() throws Exception {
    assertThat(sample(new SolutionSampler(600).seed(1), 3))
        .doesNotHaveDuplicates()
        .doesNotContainAnyElementsOf(sample(new SolutionSampler(600).seed(2), 3));
  }

  @ParameterizedTest
  @CsvSource({"2, false", "3, false", "2, true", "9, true"})
  void aBoardWithoutSolutionsGivesNothing(int size, boolean amazons) throws Exception {
    SolutionSampler sampler = new SolutionSampler(size).amazons(amazons);
    assertThat(sample(sampler, 5)).isEmpty();
    assertThat(sampler.approximate(Duration.ofHours(1))).isEmpty();
  }

  @Test
  void tooShortATimeGivesNoEstimate() {
    assertThatThrownBy(() -> new SolutionSampler(1000).approximate(Duration.ofMillis(20)))
        .isInstanceOf(TimeoutException.class);
  }

  @Test
  void anInterruptCancelsAnEstimate() {
    SolutionSampler sampler =
        new SolutionSampler(8).onProgress(share -> Thread.currentThread().interrupt());
    assertThatThrownBy(() -> sampler.approximate(Duration.ofHours(1)))
        .isInstanceOf(InterruptedException.class);
  }

  @Test
  void valuesOutOfRangeAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new SolutionSampler(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new SolutionSampler(100_001));
    assertThatIllegalArgumentException().isThrownBy(() -> sample(new SolutionSampler(8), 0));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SolutionSampler(1001).approximate(Duration.ofSeconds(1)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SolutionSampler(8).approximate(Duration.ZERO));
  }
}
