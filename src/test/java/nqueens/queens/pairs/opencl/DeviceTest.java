package nqueens.queens.pairs.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import nqueens.DeviceFailureException;
import nqueens.NQueens;
import nqueens.Published;
import nqueens.queens.CountPlan;
import nqueens.queens.Query;
import nqueens.queens.QueryPlan;
import nqueens.queens.count.Counting;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.symmetric.HalfTurns;
import nqueens.queens.pairs.JoinerTest.Lists;
import nqueens.queens.pairs.JoinerTest.RandomMasks;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.queens.pairs.opencl.ListPool.Pair;
import nqueens.tasks.Pool;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Schedule;
import nqueens.tasks.Shard;
import nqueens.tasks.checkpoint.CheckpointSaver;
import nqueens.tasks.checkpoint.Job;
import nqueens.tasks.checkpoint.MergedShards;
import org.jocl.CLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceTest {
  private static final int SIZE = 14;
  private static final Pool POOL = new Pool(3, Schedule.DEFAULT);

  /** The line of the kernels that weighs a pair of amazon halves. */
  private static final String WEIGHING = "  if (action == WEIGH) return (query";

  private final Path file;

  DeviceTest(@TempDir Path folder) {
    file = folder.resolve("count.json");
  }

  @Test
  void countsAreThePublishedOnes() throws Exception {
    String device = Integer.toString(TestDevice.device().number());
    assertThat(new NQueens(1).device(device).count()).isEqualTo(new NQueens(1).count());
    for (int size = 2; size <= Integer.getInteger("opencl.largest", 17); size++) {
      Published.check(size, new NQueens(size).device(device).count());
    }
  }

  @Test
  void severalDevicesShareARun() throws Exception {
    List<JoinerPool> twice =
        List.of(JoinerPool.of(TestDevice.device()), pool(DeviceContext.kernels()));
    run(on(twice), share -> {});
    checkFinished();
  }

  @Test
  void aCheckpointMovesBetweenTheProcessorAndADevice() throws Exception {
    List<JoinerPool> device = List.of(JoinerPool.of(TestDevice.device()));
    runSome(on(device));
    runSome(same -> same);
    run(on(device), share -> {});
    checkFinished();
    assertThat(Files.readString(file)).contains("\"devices\":[\"" + device.get(0).device.label);
  }

  @Test
  void aWrongKernelFailsItsSelfTestAndSpoilsOnlyCheckpointsThatTheDeviceAddedTo() throws Exception {
    List<JoinerPool> wrong = List.of(wrongPool("if (!(target.x & rest))", "if (true)"));
    runSome(same -> same);
    assertThatThrownBy(() -> run(on(wrong), share -> {}))
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContaining(wrong.get(0).device.label + " failed its self-test");

    runSome(on(List.of(JoinerPool.of(TestDevice.device()))));
    assertThatThrownBy(() -> run(on(wrong), share -> {})).hasMessageContaining("self-test");
    checkDistrusted("self-test");
  }

  /** Each fault shows only in a launch that no small board makes. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          get_global_id(1) * WORDS           | get_group_id(1) * WORDS
          queryWords * get_group_id(0) /     | 0 * get_group_id(0) /
          base += ITEMS)                     | base = to)
          JOIN(TABULATE_GUARDED);            | ;
          """)
  void theSelfTestMakesTheLaunchesOfALargeBoard(String right, String wrong) {
    JoinerPool pool = wrongPool(right, wrong);
    assertThatThrownBy(() -> SelfTest.run(pool)).hasMessageContaining("failed its self-test");
  }

  @Test
  void devicesHoldThreadsInProportionToTheirSpeeds() {
    DeviceContext device = JoinerPool.of(TestDevice.device()).device;
    JoinerPool slow = new JoinerPool(device);
    JoinerPool fast = new JoinerPool(device);
    fast.speed = 1.5 * slow.speed;
    List<JoinerPool> both = List.of(slow, fast);
    assertThat(Stream.generate(() -> JoinerPool.reserve(both)).limit(3))
        .containsExactly(fast, slow, fast);

    JoinerPool crawling = new JoinerPool(device);
    crawling.speed = 0.01;
    List<JoinerPool> unequal = List.of(crawling, new JoinerPool(device));
    assertThat(Stream.generate(() -> JoinerPool.reserve(unequal)).limit(2))
        .doesNotContain(crawling);
  }

  @Test
  void theListsMemoryIsDividedAmongTheTasksThatRun() {
    Device device = TestDevice.device();
    JoinerPool pool = new JoinerPool(JoinerPool.of(device).device);
    JoinerPool.reserve(List.of(pool));
    assertThat(pool.listBytes()).isEqualTo(pool.device.listBytes(1));
    JoinerPool.reserve(List.of(pool));
    assertThat(pool.listBytes()).isEqualTo(pool.device.listBytes(2));
    assertThat(1000 * pool.device.listBytes(1000))
        .isBetween(device.memoryBytes() / 2, device.memoryBytes() * 3 / 4);
  }

  @Test
  void aKernelThatPassesItsSelfTestIsCaughtByARecount() throws Exception {
    // No tag of the self-test has a bit from 2 to 15, but nearly all of the amazons' do.
    String miscount = "  if (action == WEIGH && ((query | target) & 0xfffc)) return 4;\n";
    List<JoinerPool> wrong = List.of(wrongPool(WEIGHING, miscount + WEIGHING));
    assertThatThrownBy(() -> run(on(wrong), 16, share -> {}))
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContaining(wrong.get(0).device.label + " failed a recount");
    assertThatThrownBy(() -> MergedShards.of(List.of(file))).hasMessageContaining("a recount");
    assertThat(Files.readString(file)).contains("\"version\":2", "\"distrusted\":");
  }

  private void checkDistrusted(String cause) throws IOException {
    String marked = Files.readString(file);
    assertThatThrownBy(() -> run(same -> same, share -> {}))
        .hasMessageContainingAll("gives no count", cause);
    assertThatThrownBy(() -> MergedShards.of(List.of(file))).hasMessageContaining(cause);
    assertThat(file).hasContent(marked);
  }

  @Test
  void aDeviceThatFailsLeavesTheCheckpointWhole() throws Exception {
    runSome(same -> same);
    List<JoinerPool> failing = List.of(wrongPool("void multiply(", "void lost("));
    assertThatThrownBy(() -> run(on(failing), share -> {}))
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContaining("failed with CL_INVALID_KERNEL_NAME");
    run(same -> same, share -> {});
    checkFinished();
  }

  @ParameterizedTest
  @ValueSource(strings = {"  JOIN(TABULATE);", "  uint weight = JOIN(WEIGH);", "  uint first = "})
  void aLaunchThatIsCutShortGivesNoResult(String line) {
    // The device has no error to report, and no recount is due.
    String cut = "  if (get_group_id(0) + get_group_id(1) == 0) return;\n";
    DeviceJoiner joiner = new DeviceJoiner(wrongPool(line, cut + line).device, () -> 1 << 20);
    Lists lists = new Lists(1100, 1200, 44, 9);
    MaskList masks = new MaskList();
    lists.queries().list(masks);
    assertThatThrownBy(
            () -> {
              joiner.countPairs(masks, masks);
              joiner.multiply(lists.table(1), lists.table(1), () -> {});
            })
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContaining("left work undone");
    joiner.release();
  }

  @Test
  void aKernelThatDoesNotCompileIsReportedWithTheCompilersWords() {
    TestDevice.device();
    assertThatThrownBy(() -> pool("kernel void broken() { misspelt = 1; }"))
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContainingAll("cannot compile", "misspelt")
        .hasMessageNotContaining("\n");
  }

  @Test
  void aBufferThatIsTooLargeIsReportedAsALackOfMemory() {
    DeviceContext device = JoinerPool.of(TestDevice.device()).device;
    CommandQueue queue = new CommandQueue(device);
    assertThatThrownBy(() -> queue.newBuffer().reserve(1L << 50))
        .isInstanceOfSatisfying(
            CLException.class, e -> assertThat(device.failure(e)).hasMessageContaining("memory"));
    queue.release();
  }

  @Test
  void anEntryThatPassesItsLimitIsDetected() {
    DeviceJoiner joiner =
        new DeviceJoiner(
            new DeviceContext(TestDevice.device(), DeviceContext.kernels(), 1000, null),
            () -> 1 << 20);
    Lists sparse = new Lists(500, 400, 44, 14);
    assertThat(joiner.multiply(sparse.table(1), sparse.table(1), () -> {}))
        .isPositive()
        .isEqualTo(sparse.sumOfSquares());
    PairTable dense = new Lists(500, 400, 44, 2).table(1);
    assertThatThrownBy(() -> joiner.multiply(dense, dense, () -> {}))
        .isInstanceOf(DeviceFailureException.class)
        .hasMessageContaining("cannot hold an entry");
    joiner.release();
  }

  @Test
  void listsAreMadeOnceUntilThePoolIsFull() {
    CommandQueue queue = new CommandQueue(JoinerPool.of(TestDevice.device()).device);
    ListPool pool = new ListPool(queue.newBuffer(), () -> 40_000);
    List<Integer> made = new ArrayList<>();
    record Logged(int size, List<Integer> made) implements PairTable.Source {
      @Override
      public void list(MaskList list) {
        made.add(size);
        new RandomMasks(size, 40, 9).list(list);
      }

      @Override
      public int hashCode() {
        return size;
      }

      @Override
      public boolean equals(Object other) {
        return other instanceof Logged logged && logged.size == size;
      }
    }
    pool.get(new Logged(1000, made), new Logged(1001, made));
    pool.get(new Logged(1000, made), new Logged(1002, made));
    assertThat(made).containsExactly(1000, 1001, 1002);

    Pair afterOverflow = pool.get(new Logged(1001, made), new Logged(1003, made));
    assertThat(made).endsWith(1003, 1001);
    assertThat(afterOverflow.second().start()).isZero();
    assertThat(afterOverflow.first().start()).isGreaterThan(1003 * 3 / 2);
    queue.release();
  }

  @Test
  void recountsTakeTheirShareOfTheTime() {
    RecountBudget budget = new RecountBudget(RecountBudget.SHARE);
    int recounts = 0;
    for (int result = 0; result < 500_000; result++) {
      if (budget.earn(1)) {
        budget.spend(100);
        recounts++;
      }
    }
    assertThat(recounts).isBetween(99, 101);
  }

  private static JoinerPool pool(String kernels) {
    return new JoinerPool(
        new DeviceContext(TestDevice.device(), kernels, DeviceContext.MAX_ENTRY, null));
  }

  private static JoinerPool wrongPool(String right, String wrong) {
    assertThat(DeviceContext.kernels()).containsOnlyOnce(right);
    return pool(DeviceContext.kernels().replace(right, wrong));
  }

  private static Function<CountPlan, PortablePlan<Void>> on(List<JoinerPool> pools) {
    return plan ->
        () ->
            new Counting(
                    new OpenBoard(plan.n(), null),
                    true,
                    true,
                    new HalfTurns(plan.n()),
                    plan.blocks(),
                    TaskCut.DEFAULT)
                .part(new DeviceJoiners(() -> pools));
  }

  private void run(Function<CountPlan, PortablePlan<Void>> placement, DoubleConsumer progress)
      throws IOException, InterruptedException {
    run(placement, SIZE, progress);
  }

  private void run(
      Function<CountPlan, PortablePlan<Void>> placement, int size, DoubleConsumer progress)
      throws IOException, InterruptedException {
    Query query = new Query(size).withDevices(Optional.of(DeviceChoice.parse("0")));
    CountPlan plan = QueryPlan.toCount(query).portable();
    Job<CountPlan> job = new Job<>("queens", "-n " + size, plan, Shard.WHOLE, placement, null);
    try (CheckpointSaver<CountPlan> saver = CheckpointSaver.open(file, job, "test", progress)) {
      saver.run(POOL);
    }
  }

  private void runSome(Function<CountPlan, PortablePlan<Void>> placement) {
    AtomicInteger left = new AtomicInteger(300);
    DoubleConsumer stop =
        share -> {
          if (left.decrementAndGet() == 0) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> run(placement, stop)).isInstanceOf(CancellationException.class);
  }

  private void checkFinished() throws IOException {
    MergedShards merged = MergedShards.of(List.of(file));
    Published.check(SIZE, merged.plan(CountPlan.class).read(merged.sums()));
  }
}
