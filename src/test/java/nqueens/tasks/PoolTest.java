package nqueens.tasks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Runner.ThreadCount;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
@ParameterizedClass
@EnumSource(Schedule.class)
class PoolTest {
  @Parameter Schedule schedule;

  private final Set<Thread> workers = ConcurrentHashMap.newKeySet();

  private record EvenPart(long size, Worker<Long> newWorker) implements Part<Long> {}

  private Plan<Long> plan(long tasks, Worker<Long> worker) {
    Worker<Long> watched =
        (task, output) -> {
          workers.add(Thread.currentThread());
          worker.run(task, output);
        };
    return () -> List.of(new EvenPart(tasks, watched));
  }

  private Optional<Sums> run(int threads, Plan<Long> plan, Predicate<Long> reader)
      throws InterruptedException {
    return new Pool(threads, schedule, /* budget= */ 1, Duration.ZERO)
        .stream(plan, share -> {}, reader);
  }

  private static LongStream piecesOf(long task) {
    return LongStream.range(100 * task, 100 * task + task * task % 13);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 64})
  void aOneChunkBudgetKeepsTheOrder(int threads) throws Exception {
    List<Long> read = new ArrayList<>();
    Plan<Long> plan = plan(500, (task, output) -> piecesOf(task).forEach(output::emit));

    assertThat(run(threads, plan, read::add)).isPresent();

    assertThat(read)
        .isEqualTo(LongStream.range(0, 500).flatMap(PoolTest::piecesOf).boxed().toList());
    assertThat(workers).hasSizeBetween(1, threads).allMatch(ForkJoinWorkerThread.class::isInstance);
  }

  /** A task for each processor must meet the others, so none of their threads may be late. */
  @Test
  void heldBackThreadsRunNothingAndTheOthersRunEveryTask() throws Exception {
    int processors = Pool.defaultThreads();
    int threads = (3 * processors) + 1;
    // An idle thread may sleep until the next fork, which never comes while these tasks wait.
    int meeting = schedule == Schedule.STEALING ? Math.min(2, processors) : processors;
    Set<Thread> met = ConcurrentHashMap.newKeySet();
    Plan<Long> plan =
        plan(
            100L * threads,
            (task, output) -> {
              met.add(Thread.currentThread());
              while (met.size() < meeting) {
                output.checkCancelled();
                LockSupport.parkNanos(100_000);
              }
              piecesOf(task).forEach(output::emit);
            });
    List<Long> read = new ArrayList<>();
    Pool pool = new Pool(threads, schedule, /* budget= */ 1, Duration.ofDays(1));

    RunReport report = pool.run(plan, range -> {}, read::add);

    assertThat(read)
        .isEqualTo(
            LongStream.range(0, 100L * threads).flatMap(PoolTest::piecesOf).boxed().toList());
    assertThat(workers).hasSizeBetween(meeting, processors);
    assertThat(report.threads())
        .isEqualTo(new ThreadCount(threads, OptionalInt.of(workers.size())));
    awaitWorkersEnd();
  }

  @Test
  void aThreadWithNoTaskIsNotCountedAsUsed() throws Exception {
    Pool pool = new Pool(4, schedule).withoutHoldBack();
    assertThat(pool.run(plan(1, (task, output) -> {}), range -> {}, null).threads())
        .isEqualTo(new ThreadCount(4, OptionalInt.of(1)));
  }

  @Test
  void aStalledReaderStopsTheTasksWithinTheBudget() throws Exception {
    AtomicInteger emitted = new AtomicInteger();
    Plan<Long> endless =
        plan(
            Long.MAX_VALUE,
            (task, output) -> {
              for (int piece = 0; piece < 10; piece++) {
                output.emit(task);
                emitted.incrementAndGet();
              }
            });

    assertThat(
            new Pool(4, schedule, 20, Duration.ZERO)
                .stream(endless, share -> {}, piece -> !awaitAllBlocked(4)))
        .isEmpty();

    assertThat(emitted.get()).isBetween(20, 1 + 20 + OrderedStream.RESERVE);
    awaitWorkersEnd();
  }

  private boolean awaitAllBlocked(int threads) {
    for (int calm = 0; calm < 50; LockSupport.parkNanos(1_000_000)) {
      boolean blocked = workers.stream().allMatch(w -> w.getState() == Thread.State.WAITING);
      calm = blocked && workers.size() == threads ? calm + 1 : 0;
    }
    return true;
  }

  private void awaitWorkersEnd() throws InterruptedException {
    for (Thread worker : workers) {
      worker.join();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 57, 99})
  void aTaskThatThrowsFailsTheRun(int failing) throws Exception {
    for (Throwable thrown : List.of(new IllegalStateException(), new OutOfMemoryError())) {
      Plan<Long> plan =
          plan(
              100,
              (task, output) -> {
                piecesOf(task).forEach(output::emit);
                if (task == failing && thrown instanceof Error error) {
                  throw error;
                }
                if (task == failing) {
                  throw (RuntimeException) thrown;
                }
              });
      assertThatThrownBy(() -> run(4, plan, piece -> true)).isSameAs(thrown);
      awaitWorkersEnd();
    }
  }

  @Test
  void aCheckedExceptionFromAnotherLanguageFailsTheRun() {
    Plan<Long> plan = plan(10, (task, output) -> PoolTest.<RuntimeException>sneak(new Exception()));
    assertThatThrownBy(() -> run(2, plan, piece -> true)).isInstanceOf(IllegalStateException.class);
  }

  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void sneak(Throwable thrown) throws T {
    throw (T) thrown;
  }

  @Test
  void aReaderThatThrowsEndsTheTasks() throws Exception {
    Plan<Long> endless = plan(Long.MAX_VALUE, (task, output) -> output.emit(task));
    assertThatThrownBy(() -> run(3, endless, piece -> 1 / (piece - 5) < 9))
        .isInstanceOf(ArithmeticException.class);
    awaitWorkersEnd();
  }

  @Test
  void silentTasksRunPastASlowOne() throws Exception {
    assumeTrue(schedule == Schedule.DYNAMIC, "the others wait for the end of each window");
    CountDownLatch others = new CountDownLatch(9999);
    Worker<Long> firstEndsLast =
        (task, output) -> {
          while (task == 0 && others.getCount() > 0) {
            output.checkCancelled();
          }
          others.countDown();
          output.add("tasks", 1);
        };
    Sums sums = run(2, plan(10_000, firstEndsLast), piece -> true).orElseThrow();
    assertThat(sums.get("tasks")).isEqualTo(10_000);
  }

  @Test
  void aPartStartsWhenTheOneBeforeHasFinished() throws Exception {
    AtomicInteger finished = new AtomicInteger();
    Plan<Long> plan =
        () ->
            List.of(
                new EvenPart(1000, (task, output) -> finished.incrementAndGet()),
                new EvenPart(0, (task, output) -> output.add("seen", 1)),
                new EvenPart(10, (task, output) -> output.add("seen", finished.get())));
    assertThat(run(8, plan, piece -> true).orElseThrow().get("seen")).isEqualTo(10_000);
  }

  @Test
  void sumsPassSixtyFourBits() throws Exception {
    Plan<Long> plan = plan(1000, (task, output) -> output.add("big", Long.MAX_VALUE));
    assertThat(run(4, plan, piece -> true).orElseThrow().get("big"))
        .isEqualTo(BigInteger.valueOf(Long.MAX_VALUE).multiply(BigInteger.valueOf(1000)));
  }
}
