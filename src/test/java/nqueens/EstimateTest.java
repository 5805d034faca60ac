package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import nqueens.queens.Query;
import nqueens.queens.QueryPlan;
import nqueens.queens.print.SolutionFormat;
import nqueens.queens.print.TextEncoder;
import nqueens.tasks.Part;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.Stratum;
import nqueens.tasks.Worker;
import nqueens.tasks.speedup.Estimator;
import nqueens.tasks.speedup.Estimator.Estimate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks the sampling by sizes and weights, which unlike times have a right answer. */
class EstimateTest {
  @ParameterizedTest
  @EnumSource(names = {"BACKTRACK", "TABLES"})
  void drawsReachEveryTaskAndTheirWeightsAddUp(Engine engine) {
    Query query = new Query(9).withEngine(engine);
    Part<Void> part =
        QueryPlan.toCount(engine == Engine.TABLES ? query : query.withDepth(5)).portable().part();
    Set<Long> tasks = new HashSet<>();
    for (long task = part.firstFrom(0); task < part.size(); task = part.firstFrom(task + 1)) {
      tasks.add(task);
    }
    int places = 50_000;
    Set<Long> drawn = new HashSet<>();
    double weight = 0;
    for (Stratum stratum : part.strata()) {
      for (int i = 0; i < places; i++) {
        Stratum.Draw draw = stratum.draw(Long.MAX_VALUE / places * i).orElse(null);
        if (draw != null) {
          drawn.add(draw.task());
          weight += draw.weight() / places;
        }
      }
    }
    assertThat(drawn).isEqualTo(tasks);
    assertThat(weight).isCloseTo(tasks.size(), withinPercentage(1));
  }

  @ParameterizedTest
  @EnumSource(names = {"ALL", "UNIQUE"})
  void theOutputsSizeIsEstimated(Selection selection) throws Exception {
    Estimator estimator =
        new Estimator(
            new Pool(2, Schedule.DEFAULT), /* onDevice= */ false, Duration.ofMinutes(1), s -> {});
    Estimate estimate =
        estimator.estimate(
            QueryPlan.toList(new Query(12).withDepth(4), selection, false)
                .listing(TextEncoder.measuring(12, selection, SolutionFormat.LINE))
                .parts(),
            Integer::longValue);
    assertThat(estimate.bytes())
        .isCloseTo(Oracle.listing(12, selection).length(), withinPercentage(10));
    assertThat(estimate.taskSeconds()).isPositive();
  }

  /** To a thread, a sleep is the same as a wait for a device or for a busy machine. */
  private record Sleepers(long size) implements Part<Void> {
    static final long NANOS_EACH = 10_000_000;

    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> {
        long end = System.nanoTime() + NANOS_EACH;
        while (System.nanoTime() - end < 0) {
          LockSupport.parkNanos(end - System.nanoTime());
        }
      };
    }
  }

  @Test
  void onlyTheWallClockCountsTheTimeThatATaskWaits() throws Exception {
    assertThat(secondsOfAThousandSleepers(/* onDevice= */ true)).isGreaterThanOrEqualTo(10);
    assertThat(secondsOfAThousandSleepers(/* onDevice= */ false)).isLessThan(5);
  }

  private static double secondsOfAThousandSleepers(boolean onDevice) throws InterruptedException {
    return new Estimator(
            new Pool(1, Schedule.DEFAULT), onDevice, Duration.ofMillis(200), share -> {})
        .estimate(List.of(new Sleepers(1000)), nothing -> 0)
        .taskSeconds();
  }
}
