package nqueens;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.zip.CRC32C;
import nqueens.queens.CountPlan;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.QueryPlan;
import nqueens.queens.pairs.opencl.DeviceChoice;
import nqueens.sudoku.exact.SudokuCount;
import nqueens.tasks.Plan;
import nqueens.tasks.Pool;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Schedule;
import nqueens.tasks.Shard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Pins what each task number of a stored plan means. A checkpoint holds only numbers, so a task
 * that came to count something else would give a wrong total on resuming. If this fails, keep the
 * old numbering for old checkpoints, and give the new one a new {@code numbering}. Never change a
 * pinned value: each was computed by the release that introduced its numbering.
 */
class TaskNumberingTest {
  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .create();

  @ParameterizedTest
  @CsvFileSource(resources = "format-1/task-numbers.txt", delimiter = '|')
  void tasksAreThoseOfTheRelease(int shards, int tasks, long size, String checksum, String plan)
      throws Exception {
    PortablePlan<Void> stored =
        plan.contains("grid")
            ? GSON.fromJson(plan, SudokuCount.class)
            : GSON.fromJson(plan, CountPlan.class);
    assertThat(stored.part().size()).isEqualTo(size);
    assertThat(
            tasks == 0
                ? TaskContents.checksum(stored.part())
                : checksum(new Shard(1, shards).of(stored), tasks))
        .isEqualTo(checksum);
  }

  @Test
  void everyDefaultPlanIsPinned() throws IOException {
    String pinned =
        Files.readString(Path.of("src/test/resources/nqueens/format-1/task-numbers.txt"));
    for (int size = 1; size <= NQueens.MAX_SIZE; size++) {
      Query plain = new Query(size);
      Query check = plain.with(Setting.DOUBLE_CHECK, true);
      for (Query query :
          size < 16
              ? List.of(plain)
              : List.of(plain, plain.withCounts(Set.of(Count.TOTAL)), check)) {
        List<QueryPlan> plans =
            new ArrayList<>(
                List.of(QueryPlan.toCount(query), QueryPlan.toCount(query, new Shard(1, 2))));
        if (size >= 16) {
          plans.add(QueryPlan.toCount(query.withDevices(Optional.of(DeviceChoice.parse("0")))));
        }
        plans.forEach(plan -> assertThat(pinned).contains(GSON.toJson(plan.portable()) + "\n"));
      }
    }
  }

  /** The CRC-32C of the numbers and the sums of a plan's first tasks. */
  private static String checksum(Plan<Void> plan, int tasks) throws InterruptedException {
    CRC32C crc = new CRC32C();
    int[] left = {tasks};
    try {
      new Pool(1, Schedule.DEFAULT)
          .run(
              plan,
              task -> {
                crc.update((task.from() + " " + task.sums().byName() + "\n").getBytes(UTF_8));
                if (--left[0] == 0) {
                  throw new CancellationException();
                }
              },
              null);
    } catch (CancellationException e) {
      // The other tasks are not pinned.
    }
    return "%08x".formatted(crc.getValue());
  }
}
