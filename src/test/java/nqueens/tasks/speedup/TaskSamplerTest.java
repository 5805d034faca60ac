package nqueens.tasks.speedup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import nqueens.tasks.Stratum;
import nqueens.tasks.speedup.Estimator.TaskSampler;
import org.junit.jupiter.api.Test;

class TaskSamplerTest {
  private static final long SECOND = 1_000_000_000;

  @Test
  void emptyTasksAfterTheWarmUpDoNotHideACostlyOneBeforeIt() {
    long start = System.nanoTime();
    Stratum stratum = Stratum.uniform(1000, number -> number);
    TaskSampler sampler = new TaskSampler(List.of(stratum), start + SECOND, start + 999 * SECOND);
    sampler.record(sampler.next(), start, start + 2 * SECOND, 2 * SECOND, 0);
    for (int empty = 0; empty < 9; empty++) {
      sampler.record(sampler.next(), start + 2 * SECOND, start + 2 * SECOND, 0, 0);
    }
    assertThat(sampler.samples().get(0).seconds()).isEqualTo(200);
  }
}
