package nqueens.tasks.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import nqueens.tasks.Machine;
import nqueens.tasks.checkpoint.WorkHistory.Contribution;
import nqueens.tasks.checkpoint.WorkHistory.Overview;
import org.junit.jupiter.api.Test;

class WorkHistoryTest {
  private static Contribution work(String host, String jvm, long second, String... devices) {
    return Contribution.of(
        "1.1.0", new Machine(host, jvm), List.of(devices), Instant.ofEpochSecond(second));
  }

  @Test
  void oneMachineHasOneEntryWithAllItsDevicesAndDates() {
    WorkHistory history =
        new WorkHistory(
            List.of(work("a", "17", 20, "1"), work("a", "17", 10), work("a", "17", 30, "0")));
    assertThat(history.toStore())
        .containsExactly(
            new Contribution(
                "1.1.0",
                "a",
                "17",
                List.of("0", "1"),
                Instant.ofEpochSecond(10),
                Instant.ofEpochSecond(30)));
    assertThat(Overview.of(history.toStore()).complete()).isTrue();
  }

  @Test
  void thousandsOfResumesOnNewHostsLoseOnlyTheOldestNames() {
    List<Contribution> stored =
        List.of(Contribution.unrecorded("1.0.0"), work("first", "21", 0, "0 (GPU)"));
    int resumes = 2000;
    for (int run = 1; run <= resumes; run++) {
      WorkHistory history = new WorkHistory(stored);
      history.add(work("pod" + run, "17", run));
      stored = history.toStore();
    }
    assertThat(stored).hasSize(WorkHistory.MAX_NAMED_HOSTS + 3);
    Overview end = Overview.of(stored);
    int oldestNamed = resumes - WorkHistory.MAX_NAMED_HOSTS + 1;
    assertThat(end.hosts())
        .contains("pod" + resumes, "pod" + oldestNamed)
        .doesNotContain("pod" + (oldestNamed - 1));
    assertThat(end.complete()).isFalse();
    assertThat(end.versions()).containsExactly("1.0.0", "1.1.0");
    assertThat(end.jvms()).containsExactly("17", "21");
    assertThat(end.devices()).containsExactly("0 (GPU)");
    assertThat(end.first()).isEqualTo(Instant.EPOCH);
    assertThat(end.last()).isEqualTo(Instant.ofEpochSecond(resumes));
  }
}
