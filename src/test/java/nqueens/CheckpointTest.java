package nqueens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import nqueens.io.BadInputException;
import nqueens.queens.CountPlan;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException;
import nqueens.queens.QueryPlan;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.Shard;
import nqueens.tasks.checkpoint.Checkpoint;
import nqueens.tasks.checkpoint.CheckpointSaver;
import nqueens.tasks.checkpoint.Job;
import nqueens.tasks.checkpoint.MergedShards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
  private static final Path FIXTURES = Path.of("src/test/resources/nqueens/format-1");
  private static final Pool POOL = new Pool(3, Schedule.DEFAULT);

  private final Random random = new Random(7);
  private final Path folder;
  private final Path file;

  CheckpointTest(@TempDir Path folder) {
    this.folder = folder;
    file = folder.resolve("count.json");
  }

  private static Job<CountPlan> job(String request, Query query, Shard shard) {
    return new Job<>(
        "queens", request, QueryPlan.toCount(query).portable(), shard, same -> same, null);
  }

  private static void run(Path file, Job<CountPlan> job, Pool pool, DoubleConsumer progress)
      throws IOException, InterruptedException {
    try (CheckpointSaver<CountPlan> saver = CheckpointSaver.open(file, job, "test", progress)) {
      saver.run(pool);
    }
  }

  /** Returns whether the job finished first. */
  private static boolean runSome(Path file, Job<CountPlan> job, Pool pool, int tasks)
      throws IOException, InterruptedException {
    AtomicInteger left = new AtomicInteger(tasks);
    try {
      run(
          file,
          job,
          pool,
          share -> {
            if (left.decrementAndGet() == 0) {
              throw new CancellationException();
            }
          });
      return true;
    } catch (CancellationException e) {
      return false;
    }
  }

  private static Counts merge(List<Path> files) throws BadInputException {
    MergedShards merge = MergedShards.of(files);
    return merge.plan(CountPlan.class).read(merge.sums());
  }

  @ParameterizedTest
  @EnumSource(names = {"BACKTRACK", "JOIN", "TABLES"})
  void shardsThatStopAtRandomAndResumeInAnyWayAddUp(Engine engine) throws Exception {
    Query plain = new Query(13).withEngine(engine);
    Query query = engine == Engine.TABLES ? plain : plain.withDepth(4);
    List<Path> files = new ArrayList<>();
    int stops = 0;
    for (int index = 1; index <= 3; index++) {
      Job<CountPlan> job = job("-n 13", query, new Shard(index, 3));
      files.add(folder.resolve(index + ".json"));
      while (!runSome(files.get(index - 1), job, anyPool(), 1 + random.nextInt(200))) {
        assertThatThrownBy(() -> merge(files)).hasMessageContaining("unfinished");
        assertThat(Files.readString(files.get(index - 1)))
            .doesNotContainPattern("\\.\\d*0,\"history");
        stops++;
      }
    }
    assertThat(stops).isGreaterThan(6);
    Published.check(13, merge(files));
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("1.json", "2.json", "3.json");
  }

  private Pool anyPool() {
    return new Pool(1 + random.nextInt(6), List.of(Schedule.values()).get(random.nextInt(4)));
  }

  @Test
  void theSameRequestResumesItsStoredPlanAfterRetuning() throws Exception {
    Query query = new Query(12);
    assertThat(runSome(file, job("-n 12", query.withDepth(3), Shard.WHOLE), POOL, 50)).isFalse();
    Job<CountPlan> retuned = job("-n 12", query.withEngine(Engine.TABLES), Shard.WHOLE);
    try (CheckpointSaver<CountPlan> saver =
        CheckpointSaver.open(file, retuned, "test", share -> {})) {
      assertThat(saver.state().plan().depth()).isEqualTo(3);
      assertThat(saver.state().shareAtStart()).isStrictlyBetween(0.01, 0.5);
      saver.run(POOL);
    }
    Published.check(12, merge(List.of(file)));
  }

  @ParameterizedTest
  @CsvSource({
    "tables.json, 17, AUTO, -n 17",
    "shifts.json, 18, AUTO, -n 18",
    "join.json, 15, JOIN, -n 15 --engine join"
  })
  void releasedCheckpointsResume(String fixture, int size, Engine engine, String request)
      throws Exception {
    Query query = new Query(size).withEngine(engine);
    Files.copy(FIXTURES.resolve(fixture), file);
    assertThatThrownBy(() -> merge(List.of(file))).hasMessageContaining("unfinished: shard 2/2");
    run(file, job(request, query, new Shard(2, 2)), POOL, share -> {});
    Path first = Files.copy(FIXTURES.resolve("finished-" + fixture), folder.resolve("first.json"));
    Published.check(size, merge(List.of(file, first)));
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 18})
  void halfFinishedCountsOfTheFirstReleaseKeepTheirTasks(int size) throws Exception {
    Files.copy(FIXTURES.resolve("half-" + size + ".json"), file);
    run(file, job("-n " + size, new Query(size), Shard.WHOLE), POOL, share -> {});
    Published.check(size, merge(List.of(file)));
  }

  @ParameterizedTest
  @CsvSource({"cpu-17.json, 17", "cpu-18.json, 18", "device-17.json, 17"})
  void halfFinishedCountsOfTheSecondReleaseResume(String fixture, int size) throws Exception {
    Files.copy(FIXTURES.resolve("1.1.0").resolve(fixture), file);
    assertThatThrownBy(() -> merge(List.of(file))).hasMessageContaining("unfinished");
    run(file, job("-n " + size, new Query(size), Shard.WHOLE), POOL, share -> {});
    Published.check(size, merge(List.of(file)));
  }

  @Test
  void aShardThatADeviceBeganInTheSecondReleaseKeepsItsPlan() throws Exception {
    Files.copy(FIXTURES.resolve("1.1.0/device-16-2.json"), file);
    run(file, job("-n 16", new Query(16), new Shard(2, 2)), POOL, share -> {});
    Published.check(16, merge(List.of(file, FIXTURES.resolve("1.1.0/device-16-1.json"))));
  }

  @Test
  void aNewShardRefusesAtOnceToStandBesideAnotherPlan() throws Exception {
    Path first = Files.copy(FIXTURES.resolve("1.1.0/device-16-1.json"), folder.resolve("first"));
    Files.writeString(folder.resolve("notes.json"), "no checkpoint");
    Job<CountPlan> job = job("-n 16", new Query(16), new Shard(2, 2));
    assertThatThrownBy(() -> run(file, job, POOL, share -> {}))
        .hasMessageEndingWith("add --plan " + first);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("first", "notes.json");

    run(file, job.withPlanOf(first), POOL, share -> {});
    Published.check(16, merge(List.of(first, file)));
    // Other counts may share the folder.
    run(folder.resolve("a"), job("-n 8", new Query(8), new Shard(2, 2)), POOL, share -> {});
    run(folder.resolve("b"), job("-n 16", new Query(16), new Shard(2, 99)), POOL, share -> {});
  }

  @Test
  void namingTheTablesDoesNotHideAShardOfAnotherPlan() throws Exception {
    Path first = Files.copy(FIXTURES.resolve("1.1.0/device-16-1.json"), folder.resolve("first"));
    Query tables = new Query(16).withEngine(Engine.TABLES);
    Job<CountPlan> job = job("-n 16 --engine tables", tables, new Shard(2, 2));
    assertThatThrownBy(() -> run(file, job, POOL, share -> {}))
        .hasMessageEndingWith("add --plan " + first);
    assertThat(runSome(file, job.withPlanOf(first), POOL, 5)).isFalse();
    run(file, job, POOL, share -> {});
    Published.check(16, merge(List.of(first, file)));
  }

  @Test
  void aShardsPlanIgnoresTheDevices() {
    Shard shard = new Shard(1, 2);
    for (int size = 1; size <= NQueens.MAX_SIZE; size++) {
      for (Query query :
          List.of(new Query(size), new Query(size).withCounts(Set.of(Count.TOTAL)))) {
        CountPlan plan = QueryPlan.toCount(query, shard).portable();
        QueryPlan onDevice =
            QueryPlan.toCount(query.withDevices(Optional.of(DeviceChoice.parse("0"))), shard);
        assertThat(onDevice.portable()).isEqualTo(plan);
        if (size < 16) {
          assertThatThrownBy(onDevice::counting)
              .isInstanceOf(QueryConflictException.class)
              .hasMessageContaining("--engine tables");
        } else {
          assertThat(plan.blocks())
              .isEqualTo(size < 25 ? TaskSizes.DEFAULT : TaskSizes.forDevices(size));
        }
      }
    }
  }

  @Test
  void anUnstartedShardOfTheFirstReleaseTakesItsPlanFromAnother() throws Exception {
    Path first = FIXTURES.resolve("finished-tables.json");
    Job<CountPlan> job = job("-n 17", new Query(17), new Shard(2, 2));
    run(file, job, POOL, share -> {});
    assertThatThrownBy(() -> merge(List.of(first, file))).hasMessageContaining("--plan " + first);
    assertThatThrownBy(() -> run(file, job.withPlanOf(first), POOL, share -> {}))
        .hasMessageContainingAll("began with another plan", "move it away");

    Files.delete(file);
    run(file, job.withPlanOf(first), POOL, share -> {});
    Published.check(17, merge(List.of(first, file)));
    assertThatThrownBy(() -> job("-n 16", new Query(16), Shard.WHOLE).withPlanOf(first))
        .hasMessageContaining("belongs to another run: -n 17");
  }

  @Test
  void noDamageChangesWhatIsRead() throws Exception {
    byte[] good = Files.readAllBytes(FIXTURES.resolve("finished-tables.json"));
    Job<CountPlan> job = job("-n 17", new Query(17), new Shard(1, 2));
    Checkpoint expected = read(good, job);
    int refused = 0;
    for (int at = 0; at < good.length; at++) {
      byte[] flipped = good.clone();
      flipped[at] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(good, at))) {
        try {
          assertThat(read(damaged, job)).isEqualTo(expected);
        } catch (BadInputException e) {
          assertThat(e).hasMessageStartingWith(file.toString());
          assertThat(file).hasBinaryContent(damaged);
          refused++;
        }
      }
    }
    // Only the last line end may go, or turn into other white space.
    assertThat(refused).isGreaterThanOrEqualTo(2 * good.length - 2);
  }

  @Test
  void anEditorMayIndentTheFile() throws Exception {
    String good = Files.readString(FIXTURES.resolve("finished-tables.json"));
    Job<CountPlan> job = job("-n 17", new Query(17), new Shard(1, 2));
    String edited = "\ufeff" + good.replace(",", ",\r\n  ");
    assertThat(read(edited.getBytes(UTF_8), job).isFinished()).isTrue();
  }

  private Checkpoint read(byte[] bytes, Job<CountPlan> job) throws IOException {
    try (CheckpointSaver<CountPlan> saver =
        CheckpointSaver.open(Files.write(file, bytes), job, "", share -> {})) {
      return saver.state().snapshot();
    }
  }
}
