package nqueens.tasks.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import nqueens.tasks.Part;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Sums;
import nqueens.tasks.Worker;
import nqueens.tasks.WrongResultException;
import org.apache.spark.SparkContext;
import org.apache.spark.SparkStatusTracker;
import org.apache.spark.TaskContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ClusterIT {
  private static final Map<String, String> SETTINGS =
      Map.of(
          "spark.master", "local[3, 2]",
          "spark.driver.host", "127.0.0.1",
          "spark.driver.bindAddress", "127.0.0.1",
          "spark.default.parallelism", "1",
          "spark.dynamicAllocation.enabled", "true",
          "spark.dynamicAllocation.executorAllocationRatio", "0.5",
          "spark.ui.enabled", "false",
          "spark.log.level", "OFF");
  private static final int CORES = 3;
  private static final Cluster CLUSTER = new Cluster();

  /** Every seventh task fails, after its results, in as many attempts as given. */
  private record Flaky(long size, int failures) implements PortablePlan<Long>, Part<Long> {
    @Override
    public Part<Long> part() {
      return this;
    }

    @Override
    public Worker<Long> newWorker() {
      return (task, output) -> {
        int attempt = TaskContext.get().attemptNumber();
        output.add("numbers", task);
        output.add("retried", attempt);
        output.emit(task);
        if (task % 7 == 3 && attempt < failures) {
          throw new IllegalStateException("flaky");
        }
      };
    }
  }

  /** Its tasks end only once this many of Spark's tasks have been outstanding at once. */
  private record Crowded(long size, int outstanding) implements PortablePlan<Void>, Part<Void> {
    private static final AtomicBoolean REACHED = new AtomicBoolean();

    @Override
    public Part<Void> part() {
      return this;
    }

    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> {
        SparkStatusTracker status = SparkContext.getOrCreate().statusTracker();
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        while (!REACHED.get() && tasksOfActiveStages(status) < outstanding) {
          assertThat(end - System.nanoTime()).as("nanoseconds left").isPositive();
          LockSupport.parkNanos(10_000_000);
        }
        REACHED.set(true);
      };
    }

    private static int tasksOfActiveStages(SparkStatusTracker status) {
      return IntStream.of(status.getActiveStageIds())
          .map(stage -> status.getStageInfo(stage).get().numTasks())
          .sum();
    }
  }

  /** Counts how often it is serialized. */
  private static final class Heavy implements PortablePlan<Long> {
    private static final long serialVersionUID = 1;
    private static final AtomicInteger COPIES = new AtomicInteger();

    @Override
    public Part<Long> part() {
      return new Flaky(100, 0);
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
      COPIES.incrementAndGet();
      out.defaultWriteObject();
    }
  }

  @BeforeAll
  static void configure() {
    SETTINGS.forEach(System::setProperty);
  }

  @AfterAll
  static void stop() {
    CLUSTER.close();
    SETTINGS.keySet().forEach(System::clearProperty);
  }

  @Test
  void retriedTasksCountOnceAndPiecesKeepTheirOrder() throws Exception {
    List<Long> pieces = new ArrayList<>();
    Sums sums = CLUSTER.stream(new Flaky(1000, 1), share -> {}, pieces::add).orElseThrow();
    assertThat(sums.get("retried")).isPositive();
    assertThat(sums.get("numbers")).isEqualTo(999 * 1000 / 2);
    assertThat(pieces).isEqualTo(LongStream.range(0, 1000).boxed().toList());
  }

  @Test
  void aTaskThatAlwaysFailsEndsTheRunWithOneLine() {
    assertThatThrownBy(() -> CLUSTER.sum(new Flaky(100, 2), share -> {}))
        .isInstanceOf(ClusterException.class)
        .hasMessageMatching("Spark failed: .*flaky");
  }

  /** One task finds a mismatch, but only in its first attempt. */
  private record Miscounting(long size) implements PortablePlan<Void>, Part<Void> {
    @Override
    public Part<Void> part() {
      return this;
    }

    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> {
        if (task == 5 && TaskContext.get().attemptNumber() == 0) {
          throw new IllegalStateException(new WrongResultException("device 0 is wrong", "0", true));
        }
      };
    }
  }

  @Test
  void aRetryDoesNotHideAWrongDevice() {
    assertThatThrownBy(() -> CLUSTER.sum(new Miscounting(20), share -> {}))
        .hasMessage("Spark failed: on executor driver, device 0 is wrong")
        .hasCauseInstanceOf(WrongResultException.class);
  }

  @Test
  void theReaderCanStopAnEndlessRun() throws Exception {
    assertThat(CLUSTER.stream(new Flaky(1L << 60, 0), share -> {}, piece -> piece < 50)).isEmpty();
  }

  @Test
  void everyCoreIsUsedAndDynamicAllocationSeesWorkForTwiceAsMany() throws Exception {
    assertThat(CLUSTER.run(new Crowded(30, 4 * CORES), range -> {}, null).threads().allowed())
        .isEqualTo(CORES);
  }

  @Test
  void thePlanIsShippedOnceForAllItsBatches() throws Exception {
    CLUSTER.sum(new Heavy(), share -> {});
    assertThat(Heavy.COPIES).hasValue(1);
  }

  @Test
  void aTaskMayTakeAFractionOfACore() {
    assertThat(Cluster.slots(1, "0.1")).isEqualTo(10);
    assertThat(Cluster.slots(8, "1.5")).isEqualTo(5);
    assertThat(Cluster.slots(2, "4")).isEqualTo(1);
  }
}
