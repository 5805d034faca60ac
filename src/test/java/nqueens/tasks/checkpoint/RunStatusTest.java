package nqueens.tasks.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nqueens.cli.terminal.StatusReport;
import nqueens.tasks.Machine;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Pool;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Runner;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Schedule;
import nqueens.tasks.Shard;
import nqueens.tasks.Sums;
import nqueens.tasks.Worker;
import nqueens.tasks.WrongResultException;
import nqueens.tasks.checkpoint.Checkpoint.Fault;
import nqueens.tasks.checkpoint.Checkpoint.LastSave;
import nqueens.tasks.checkpoint.WorkHistory.Contribution;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunStatusTest {
  private static final Instant SAVED = Instant.parse("2027-01-02T03:04:05Z");
  private static final EqualTasks TASKS = new EqualTasks(1_000_000_000_000L);
  private static final Machine EXECUTOR = new Machine("executor7", "its JVM");

  private final Path folder;
  private final List<Path> files = new ArrayList<>();

  record EqualTasks(long size) implements PortablePlan<Void>, Part<Void> {
    @Override
    public Part<Void> part() {
      return this;
    }

    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> {};
    }
  }

  /** Reports that an executor has run the first quarter of the tasks on a device, and fails. */
  private record FailingCluster(Machine executor, RuntimeException failure) implements Runner {
    @Override
    public int threads() {
      return 1;
    }

    @Override
    public <P> RunReport run(
        Plan<P> plan, Consumer<FinishedRange> listener, @Nullable Predicate<P> reader) {
      listener.accept(
          new FinishedRange(0, TASKS.size() / 4, new Sums(), 0.25, 0, Set.of("0 (GPU)"), executor));
      throw failure;
    }
  }

  RunStatusTest(@TempDir Path folder) {
    this.folder = folder;
  }

  /** Each tenth has taken a minute of processor time. */
  private void write(Shard shard, int tenths, @Nullable Long pace, @Nullable String distrusted)
      throws IOException {
    Checkpoint checkpoint =
        new Checkpoint(
            "1.1.0",
            "test",
            "-n 25",
            new JsonObject(),
            shard,
            TASKS.size(),
            tenths == 0 ? List.of() : List.of(List.of(0L, TASKS.size() / 10 * tenths)),
            Map.of("solutions", BigInteger.valueOf(987654321)),
            BigDecimal.valueOf(60L * tenths),
            List.of(),
            new LastSave(SAVED, "node" + shard.index(), pace),
            null,
            distrusted);
    files.add(Files.write(folder.resolve("p" + shard.index()), checkpoint.toBytes()));
  }

  private StatusReport report() throws IOException {
    ShardFiles shards = ShardFiles.read(files).get(0);
    shards.refuseFaults();
    return new StatusReport(shards, TASKS);
  }

  private String text() throws IOException {
    return report().text(SAVED.plusSeconds(600)).replace(folder + "/", "");
  }

  @Test
  void shardsWithoutAPaceOrAFileTakeTheMeanPace() throws IOException {
    write(new Shard(4, 8), 0, null, null);
    write(new Shard(1, 8), 10, 3600L, null);
    write(new Shard(2, 8), 5, 10_800L, null);
    write(new Shard(5, 8), 10, 7200L, null);
    assertThat(text())
        .isEqualTo(
            """
            Shard  Done    Last save                            Host   Time left  File
            1/8    100.0%  2027-01-02T03:04:05Z (10.0 min ago)  node1  none       p1
            2/8    50.0%   2027-01-02T03:04:05Z (10.0 min ago)  node2  90.0 min   p2
            4/8    0.0%    2027-01-02T03:04:05Z (10.0 min ago)  node4  unknown    p4
            5/8    100.0%  2027-01-02T03:04:05Z (10.0 min ago)  node5  none       p5

            Run:                      nqueens -n 25
            Done:                     31.2%, with 2 of 8 shards finished
            Shards with no file yet:  3,6-8
            Time left:                2.0 h if the 6 shards run at once, 11.5 h one after another
            """);
    assertThat(report().unfinished()).isEqualTo("2-4,6-8\n");
    assertThat(report().json())
        .contains(
            "\"share_done\":0.3125",
            "\"seconds_left\":7200,\"serial_seconds_left\":41400,",
            "\"cpu_seconds_left\":3300,\"unfinished\":\"2-4,6-8\",\"missing\":\"3,6-8\"")
        .doesNotContain("987654321");
  }

  @Test
  void aDistrustedShardIsUnfinishedHoweverFarItCame() throws IOException {
    write(new Shard(1, 2), 10, 60L, null);
    write(new Shard(2, 2), 10, 60L, "device 0 erred");
    assertThat(report().unfinished()).isEqualTo("2\n");
    assertThat(text())
        .contains(
            "2/2    distrusted",
            "50.0%, with 1 of 2",
            "shard 2/2 in p2: device 0 erred",
            "as evidence");
    assertThatThrownBy(() -> MergedShards.of(files))
        .hasMessageContaining("gives no count, because device 0 erred")
        .hasMessageNotContaining("missing");
  }

  /** A finished shard of five, to which a device of a host has added. */
  private void writeWork(
      String name,
      int index,
      String host,
      String device,
      @Nullable Fault caught,
      @Nullable String distrusted)
      throws IOException {
    Checkpoint checkpoint =
        new Checkpoint(
            "1.2.0",
            "test",
            "-n 25",
            new JsonObject(),
            new Shard(index, 5),
            TASKS.size(),
            List.of(List.of(0L, TASKS.size())),
            Map.of("solutions", BigInteger.ONE),
            BigDecimal.ONE,
            List.of(new Contribution("1.2.0", host, "JVM", List.of(device), SAVED, SAVED)),
            new LastSave(SAVED, host, 1L),
            caught == null ? null : List.of(caught),
            distrusted);
    files.add(Files.write(folder.resolve(name), checkpoint.toBytes()));
  }

  private void writeFourShards() throws IOException {
    writeWork("p1", 1, "a", "0 (GPU)", null, null);
    writeWork("p2", 2, "a", "1 (GPU)", null, null);
    writeWork("p3", 3, "b", "0 (GPU)", null, null);
    writeWork("p4", 4, "a", "0 (GPU)", null, null);
  }

  /** Release 1.1.0 stored the message alone. */
  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aCaughtDeviceTaintsAllItsShardsUntilTheyAreCountedAgain(boolean recorded)
      throws IOException {
    writeFourShards();
    Fault fault = recorded ? new Fault("a", "0 (GPU)", null) : null;
    writeWork("p5", 5, "a", "0 (GPU)", fault, "device 0 (GPU) failed a recount: it gave 1");
    assertThat(report().unfinished()).isEqualTo("1,4-5\n");
    assertThat(text())
        .contains("shard 1/5 in p1: device 0 (GPU) of a added to it, and erred in p5", "rename")
        .doesNotContain("in p2", "in p3", "remove");

    writeWork("new5", 5, "b", "0 (GPU)", null, null);
    assertThatThrownBy(() -> MergedShards.of(files))
        .hasMessageContainingAll("shard 1/5", "shard 4/5")
        .hasMessageNotContainingAny("shard 2/5", "shard 3/5", "shard 5/5", "repeated");

    writeWork("new1", 1, "b", "0 (GPU)", null, null);
    writeWork("new4", 4, "a", "1 (GPU)", null, null);
    assertThat(MergedShards.of(files).sums().get("solutions")).isEqualTo(5);
    assertThat(text())
        .contains("shard 5/5 in p5", "5 of 5 shards finished")
        .doesNotContain("rename");
  }

  @ParameterizedTest
  @CsvSource({"1, '1,4'", "-1, ''"})
  void aFailedSelfTestTaintsOnlyTheWorkBeforeIt(int seconds, String tainted) throws IOException {
    writeFourShards();
    writeWork("p5", 5, "b", "0 (GPU)", new Fault("a", "0 (GPU)", SAVED.plusSeconds(seconds)), null);
    assertThat(report().unfinished().strip()).isEqualTo(tainted);
  }

  @Test
  void aFinishedCountLeavesNothingToSubmit() throws IOException {
    write(Shard.WHOLE, 10, null, null);
    assertThat(report().unfinished()).isEmpty();
    assertThat(text()).contains("100.0%\n", "none; 'nqueens merge' gives the count");
  }

  @Test
  void aMillionShardsMakeAShortList() throws IOException {
    write(new Shard(7, Shard.MAX_COUNT), 10, 1L, null);
    assertThat(report().unfinished()).isEqualTo("1-6,8-1000000\n");
    assertThat(text()).contains("1 s if the 999999 shards run at once, 12 days one after");
  }

  private Checkpoint runUntil(Machine executor, RuntimeException failure) throws IOException {
    Path file = folder.resolve("count");
    Job<EqualTasks> job = new Job<>("test", "", TASKS, Shard.WHOLE, same -> same, null);
    try (CheckpointSaver<EqualTasks> saver = CheckpointSaver.open(file, job, "9", share -> {})) {
      assertThatThrownBy(() -> saver.run(new FailingCluster(executor, failure))).isSameAs(failure);
    }
    return Checkpoint.read(file);
  }

  @Test
  void aRunRecordsItsExecutorsApartFromItsDriver() throws IOException {
    Instant before = Instant.now().minusSeconds(1);
    Checkpoint checkpoint = runUntil(EXECUTOR, new IllegalStateException());
    assertThat(checkpoint.share(TASKS)).isEqualTo(0.25);
    assertThat(checkpoint.contributions())
        .allSatisfy(work -> assertThat(work.first()).isBetween(before, Instant.now()))
        .extracting(work -> work.host() + " " + work.jvm() + " " + work.devices())
        .containsExactlyInAnyOrder(
            "executor7 its JVM [0 (GPU)]",
            Machine.LOCAL.host() + " " + Machine.LOCAL.jvm() + " []");
    assertThat(checkpoint.lastSave()).isNotNull().hasNoNullFieldsOrProperties();
  }

  @Test
  void aFailedSelfTestIsRecordedButMarksOnlyAFileThatItsDeviceAddedTo() throws IOException {
    WrongResultException first = new WrongResultException("bad", "0 (GPU)", false);
    assertThat(runUntil(EXECUTOR, first).distrusted()).isNull();
    assertThat(
            runUntil(Machine.LOCAL, new WrongResultException("bad", "1 (GPU)", false)).distrusted())
        .isNull();
    Checkpoint marked = runUntil(Machine.LOCAL, first);
    assertThat(marked.distrusted()).isEqualTo("bad");
    assertThat(marked.faults())
        .allMatch(fault -> Objects.equals(fault.host(), Machine.LOCAL.host()))
        .extracting(fault -> fault.device() + " " + (fault.before() == null))
        .containsExactly("0 (GPU) false", "1 (GPU) false", "0 (GPU) true");
  }

  /** A sum without a name cannot be stored, so saving it throws an unchecked exception. */
  record UnsavableTasks(long size) implements PortablePlan<Void>, Part<Void> {
    @Override
    public Part<Void> part() {
      return this;
    }

    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> output.add(null, 1);
    }
  }

  @Test
  @Timeout(30)
  void anyFailureOfAPeriodicSaveEndsTheRun() throws IOException {
    Job<UnsavableTasks> job =
        new Job<>("test", "", new UnsavableTasks(TASKS.size()), Shard.WHOLE, same -> same, null);
    CheckpointSaver<UnsavableTasks> saver =
        CheckpointSaver.open(folder.resolve("count"), job, "9", share -> {});
    assertThatThrownBy(() -> saver.run(new Pool(1, Schedule.DEFAULT), /* saveMillis= */ 10))
        .isInstanceOf(IOException.class)
        .hasCauseInstanceOf(NullPointerException.class);
    assertThatThrownBy(saver::close).isInstanceOf(NullPointerException.class);
    assertThat(Checkpoint.read(folder.resolve("count")).finished()).isEmpty();
  }
}
