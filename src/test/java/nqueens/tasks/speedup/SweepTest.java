package nqueens.tasks.speedup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqueens.tasks.Part;
import nqueens.tasks.Schedule;
import nqueens.tasks.Sums;
import nqueens.tasks.Worker;
import nqueens.tasks.speedup.RunTrace.ThreadTrace;
import nqueens.tasks.speedup.SpeedupCurve.Doubt;
import nqueens.tasks.speedup.SpeedupCurve.Timing;
import nqueens.tasks.speedup.Sweep.Workload;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
  private record Ones(long size) implements Part<Void> {
    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> output.add("ones", 1);
    }
  }

  private static Workload<Void> counting(long tasks) {
    return new Workload<>(
        1,
        "ones",
        "",
        "",
        /* onDevice= */ false,
        () -> List.of(new Ones(tasks)),
        null,
        sums -> sums.get("ones").toString());
  }

  private static Sweep sweep(Workload<?>... workloads) {
    return new Sweep(List.of(workloads), List.of(Schedule.STATIC), List.of(3), 2);
  }

  @Test
  void runsAreInterleavedAndOneThreadIsAlwaysTheBase() throws Exception {
    Sweep sweep = sweep(counting(10));
    List<List<Integer>> runs = new ArrayList<>();
    List<Sweep.Rounds> complete = new ArrayList<>();
    sweep.run(
        share -> {},
        curves -> {
          runs.add(runsOf(curves));
          complete.add(sweep.completeRounds());
        });
    assertThat(runs).containsExactly(List.of(1), List.of(1, 1), List.of(2, 1), List.of(2, 2));
    assertThat(complete).map(Sweep.Rounds::count).containsExactly(0, 0, 1, 1);
    assertThat(runsOf(complete.get(2).curves())).containsExactly(1, 1);
    assertThat(runsOf(sweep.completeRounds().curves())).containsExactly(2, 2);
  }

  private static List<Integer> runsOf(List<SpeedupCurve> curves) {
    return curves.get(0).timings.values().stream().map(timings -> timings.runs().size()).toList();
  }

  /** A task that sleeps gets no processor time, like one on a busy machine. */
  private record Sleeper(long size) implements Part<Void> {
    @Override
    public Worker<Void> newWorker() {
      return (task, output) -> {
        long end = System.nanoTime() + 20_000_000;
        while (System.nanoTime() - end < 0) {
          LockSupport.parkNanos(end - System.nanoTime());
        }
      };
    }
  }

  private static SweepReport sweepOfASleeper(boolean onDevice) throws InterruptedException {
    Workload<Void> workload =
        new Workload<>(
            1, "sleep", "", "", onDevice, () -> List.of(new Sleeper(1)), null, sums -> "");
    Sweep sweep = new Sweep(List.of(workload), List.of(Schedule.DYNAMIC), List.of(1), 1);
    List<List<Integer>> runs = new ArrayList<>();
    sweep.run(share -> {}, curves -> runs.add(runsOf(curves)));
    assertThat(runs).as("a row is not run again, even in doubt").containsExactly(List.of(1));
    return new SweepReport(sweep.completeRounds().curves(), List.of());
  }

  @Test
  void everyFileWarnsOfStarvedRuns() throws Exception {
    SweepReport report = sweepOfASleeper(/* onDevice= */ false);
    assertThat(report.csv()).endsWith(",busy,,1.000000\n");
    Map<String, String> files = report.files("nqueens 1", "");
    assertThat(files.remove("report.md"))
        .startsWith("# Speedup sweep\n\n**These figures are unreliable.**")
        .contains("- busy: ", " busy |\n");
    assertThat(files.values()).isNotEmpty().allMatch(svg -> svg.contains("UNRELIABLE"));
  }

  @Test
  void waitingForADeviceRaisesNoDoubt() throws Exception {
    assertThat(sweepOfASleeper(/* onDevice= */ true).files("nqueens 1", "").values())
        .noneMatch(text -> text.toLowerCase(Locale.ROOT).contains("unreliable"));
  }

  @Test
  void theReportSaysWhatItsPredictionsLeaveOutOnADevice() throws Exception {
    assertThat(sweepOfASleeper(/* onDevice= */ true).files("nqueens 1", "").get("report.md"))
        .contains("threads share a device");
  }

  /** The machine has two cores. */
  @ParameterizedTest
  @CsvSource({
    "20 20 20 20 20,    10 10 10 10 10,          1,   ''",
    "20 20 20 20 20,    10 10 10 10 30,          1,   ''",
    "20 20 20 20 20,    10 10 10 12 12,          1,   spread",
    "20 20 20 20 20,    10 12 12 12 12,          1,   spread",
    "20 20 20 20 20,    30 30 30 10 10 10 10 10, 1,   spread",
    "20 20 20 24 24,    10 10 10 10 10,          1,   spread",
    "20 20 20 20 20,    15 15 15 15 15,          0.7, busy",
    "214 214 214 214 214, 100 100 100 100 100,   1,   superlinear"
  })
  void doubtsFollowFromTheRuns(String onOne, String onFour, double cpuShare, String doubts) {
    assertThat(
            curve(onOne, onFour, cpuShare).doubts(4).stream()
                .map(Doubt::label)
                .collect(Collectors.joining()))
        .isEqualTo(doubts);
  }

  private static SpeedupCurve curve(String onOne, String onFour, double cpuShare) {
    SpeedupCurve curve = new SpeedupCurve(counting(1), Schedule.DYNAMIC, 2);
    Stream.of(onOne.split(" "))
        .map(Double::valueOf)
        .forEach(run -> curve.add(1, new Timing(run, 1, 1, Map.of())));
    Stream.of(onFour.split(" "))
        .map(Double::valueOf)
        .forEach(run -> curve.add(4, new Timing(run, cpuShare, 1, Map.of())));
    return curve;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.1, 1})
  void karpFlattRecoversTheSerialFractionOfAmdahlsLaw(double serial) {
    SpeedupCurve curve = curve("1", Double.toString(serial + (1 - serial) / 4), 1);
    assertThat(curve.karpFlatt(4)).isCloseTo(serial, within(1e-12));
    assertThat(curve.karpFlatt(1)).isNaN();
  }

  @Test
  void imbalanceAddsAThreadsPartsAndCountsIdleThreadsButNoWaits() {
    ThreadTrace waits = trace(2, 0, 10);
    waits.emitStarts.add(1);
    waits.emitEnds.add(9);
    RunTrace run =
        new RunTrace(20, 0, new Sums(), List.of(trace(1, 0, 4), waits, trace(1, 10, 12)));
    assertThat(run.imbalance(2)).isEqualTo(6 / 4.0);
    assertThat(run.imbalance(4)).isEqualTo(6 / 2.0);
    assertThat(new RunTrace(20, 0, new Sums(), List.of()).imbalance(2)).isNaN();
  }

  @Test
  void speedupAndEfficiencyBothHaveAPredictedLine() throws Exception {
    Sweep sweep = sweep(counting(10));
    sweep.run(share -> {}, curves -> {});
    SweepCharts charts = new SweepCharts(sweep.completeRounds().curves(), "");
    assertThat(List.of(charts.speedup(), charts.efficiency()))
        .allSatisfy(svg -> assertThat(svg).containsOnlyOnce("stroke-dasharray"));
  }

  @Test
  void anIdleThreadOrOneThatWaitsForTheReaderCannotUseACore() {
    ThreadTrace waits = trace(1, 0, 10);
    waits.emitStarts.add(5);
    waits.emitEnds.add(9);
    RunTrace run = new RunTrace(20, 0, new Sums(), List.of(waits, trace(2, 0, 4), trace(3, 2, 7)));
    assertThat(run.usableCpuNanos(1)).isEqualTo(7 + 1);
    assertThat(run.usableCpuNanos(2)).isEqualTo((2 * 5) + 2 + 1);
    assertThat(run.usableCpuNanos(8)).isEqualTo(6 + 4 + 5);
  }

  private static ThreadTrace trace(long id, long start, long end) {
    ThreadTrace thread = new ThreadTrace(id, 0);
    thread.starts.add(start);
    thread.ends.add(end);
    return thread;
  }

  @Test
  void runsThatDisagreeEndIt() {
    assertThatThrownBy(() -> sweep(counting(10), counting(11)).run(share -> {}, curves -> {}))
        .isInstanceOf(Sweep.Disagreement.class)
        .hasMessageContainingAll("gave 11", "runs 10");
  }
}
