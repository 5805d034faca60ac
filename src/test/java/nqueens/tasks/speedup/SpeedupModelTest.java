package nqueens.tasks.speedup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.doubles.DoubleList;
import java.util.List;
import java.util.Random;
import nqueens.tasks.Schedule;
import nqueens.tasks.Sums;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedupModelTest {
  private static SpeedupModel of(double serial, double perTask, double... tasks) {
    return new SpeedupModel(
        serial,
        perTask,
        List.of(new SpeedupModel.Tasks(0, DoubleList.of(tasks))),
        /* emits= */ false);
  }

  /** Tasks of 4, 3, 2 and 1 seconds, worked out on paper. */
  @ParameterizedTest
  @CsvSource({
    "DYNAMIC, 2, 2, 5",
    "STATIC, 2, 2, 7",
    "STEALING, 2, 2, 6",
    "DYNAMIC, 8, 8, 4",
    "STATIC, 4, 1, 10",
    "STATIC, 4, 2, 5.5"
  })
  void simulatesEachSchedule(Schedule schedule, int threads, int cores, double seconds) {
    assertThat(of(0, 0, 4, 3, 2, 1).speedup(schedule, threads, cores))
        .isCloseTo(10 / seconds, within(1e-9));
  }

  /** Two threads get windows of 8 tasks, and both long tasks of a window go to the first. */
  @Test
  void aListingWaitsAtTheEndOfEachShortWindow() {
    SpeedupModel count = of(0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0);
    SpeedupModel listing = new SpeedupModel(0, 0, count.parts(), /* emits= */ true);
    assertThat(count.speedup(Schedule.STATIC, 2, 2)).isEqualTo(2);
    assertThat(listing.speedup(Schedule.STATIC, 2, 2)).isEqualTo(1);
  }

  @Test
  void theLockBetweenTasksCapsTheSpeedup() {
    double[] tasks = new Random(1).doubles(100_000, 0, 2).toArray();
    assertThat(of(0, 0.1, tasks).speedup(Schedule.DYNAMIC, 1024, 1024)).isCloseTo(11, within(0.1));
  }

  @Test
  void simulationsKeepToTheBounds() {
    Random random = new Random(6);
    for (int round = 0; round < 300; round++) {
      double[] tasks = random.doubles(1 + random.nextInt(300)).map(x -> Math.pow(x, 6)).toArray();
      SpeedupModel model = of(random.nextDouble(), 0, tasks);
      int cores = 1 + random.nextInt(40);
      for (Schedule schedule : Schedule.values()) {
        boolean neverIdles = schedule == Schedule.DYNAMIC || schedule == Schedule.STEALING;
        assertThat(model.speedup(schedule, cores, cores))
            .isBetween((neverIdles ? model.graham(cores) : 1) - 1e-9, model.amdahl(cores) + 1e-9);
      }
    }
  }

  @Test
  void readsItsInputsFromATrace() {
    ThreadTrace thread = new ThreadTrace(1, 0);
    long second = 1_000_000_000;
    for (long[] task : new long[][] {{2, 5}, {6, 7}, {10, 12}}) {
      thread.starts.add(thread.opened + task[0] * second);
      thread.ends.add(thread.opened + task[1] * second);
    }
    assertThat(
            SpeedupModel.of(
                new RunTrace(20 * second, 3 * second, new Sums(), List.of(thread)),
                /* emits= */ false))
        .isEqualTo(
            new SpeedupModel(
                11,
                2,
                List.of(new SpeedupModel.Tasks(2, DoubleList.of(1.5, 0.5, 1))),
                /* emits= */ false));
  }
}
