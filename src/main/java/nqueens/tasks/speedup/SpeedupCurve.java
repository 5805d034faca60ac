package nqueens.tasks.speedup;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.tasks.Schedule;
import nqueens.tasks.speedup.Sweep.Workload;
import org.jspecify.annotations.Nullable;

/** One workload under one schedule, at each number of threads. One thread is measured first. */
public final class SpeedupCurve {
  /** The machines to predict for. */
  static final List<Integer> CORES = List.of(4, 8, 16, 32, 64, 128, 256, 512, 1024);

  private static final double LEAST_CPU_SHARE = 0.9;
  private static final double MOST_SPREAD = 0.1;
  private static final double MOST_EFFICIENCY = 1.05;

  /** Below this efficiency, a workload has stopped scaling. */
  private static final double LEAST_EFFICIENCY = 0.5;

  final Workload<?> workload;
  final Schedule schedule;
  final int cores;
  final SortedMap<Integer, Timings> timings = new TreeMap<>();

  /** What every run found. */
  String answer = "";

  /** The fastest run on the most threads, if the sweep draws it. */
  @Nullable RunTrace timeline;

  private final Map<List<Integer>, Double> predictions = new HashMap<>();
  private @Nullable SpeedupModel model;

  SpeedupCurve(Workload<?> workload, Schedule schedule, int cores) {
    this.workload = workload;
    this.schedule = schedule;
    this.cores = cores;
  }

  /** A copy that later runs leave as it is. */
  SpeedupCurve copy() {
    SpeedupCurve copy = new SpeedupCurve(workload, schedule, cores);
    copy.timings.putAll(timings);
    copy.answer = answer;
    copy.timeline = timeline;
    copy.model = model;
    return copy;
  }

  /** The model comes from the fastest run on one thread, which noise has disturbed least. */
  void add(int threads, RunTrace run) {
    double cpuShare = workload.onDevice() ? Double.NaN : run.cpuShare(cores);
    add(threads, new Timing(run.seconds(), cpuShare, run.imbalance(threads), run.stageSeconds()));
    if (threads == 1 && run.seconds() == at(1).min()) {
      model = SpeedupModel.of(run, /* emits= */ workload.reader() != null);
      predictions.clear();
    }
  }

  void add(int threads, Timing run) {
    timings.put(threads, timings.getOrDefault(threads, new Timings(List.of())).with(run));
  }

  SpeedupModel model() {
    return Objects.requireNonNull(model);
  }

  Timings at(int threads) {
    return Objects.requireNonNull(timings.get(threads));
  }

  double speedup(int threads) {
    return at(1).median() / at(threads).median();
  }

  /**
   * The serial fraction with which Amdahl's law would give the measured speedup (Karp and Flatt,
   * "Measuring parallel processor performance", 1990). It is NaN for one thread.
   */
  double karpFlatt(int threads) {
    return (threads / speedup(threads) - 1) / (threads - 1);
  }

  double predictedSpeedup(int threads, int onCores) {
    return predictions.computeIfAbsent(
        List.of(threads, onCores), none -> model().speedup(schedule, threads, onCores));
  }

  /** The most cores that are predicted to be half used or better, or 0 if not even the fewest. */
  int scalesTo() {
    return CORES.stream()
        .takeWhile(many -> predictedSpeedup(many, many) >= LEAST_EFFICIENCY * many)
        .reduce(0, Math::max);
  }

  /** A speedup rests on the runs on one thread too, so it shares their doubts. */
  Set<Doubt> doubts(int threads) {
    Set<Doubt> doubts = threads == 1 ? EnumSet.noneOf(Doubt.class) : doubts(1);
    if (at(threads).spread() > MOST_SPREAD) {
      doubts.add(Doubt.SPREAD);
    }
    // Tasks that wait for a device leave their processors idle, and gain from further threads.
    if (!workload.onDevice()) {
      if (at(threads).cpuShare() < LEAST_CPU_SHARE) {
        doubts.add(Doubt.BUSY);
      }
      if (speedup(threads) > MOST_EFFICIENCY * Math.min(threads, cores)) {
        doubts.add(Doubt.SUPERLINEAR);
      }
    }
    return doubts;
  }

  String scheduleName() {
    return schedule.name().toLowerCase(Locale.ROOT);
  }

  String name() {
    return workload.name() + ", " + scheduleName();
  }

  /** A reason not to trust a speedup. */
  enum Doubt {
    BUSY("the tasks got under 90% of the processor time that they could use"),
    SPREAD("the runs differ by over 10%"),
    SUPERLINEAR("the speedup is over 5% more than the processors can give");

    final String meaning;

    Doubt(String meaning) {
      this.meaning = meaning;
    }

    String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** What is kept of a {@link RunTrace}. A figure that does not apply is NaN. */
  record Timing(double seconds, double cpuShare, double imbalance, Map<String, Double> stages) {}

  /** The runs on one number of threads, from the fastest. */
  record Timings(List<Timing> runs) {
    Timings with(Timing run) {
      List<Timing> more = new ArrayList<>(runs);
      more.add(run);
      more.sort(Comparator.comparingDouble(Timing::seconds));
      return new Timings(more);
    }

    double min() {
      return runs.get(0).seconds();
    }

    double max() {
      return runs.get(runs.size() - 1).seconds();
    }

    /** The middle run, or the faster of the two that make the median. */
    Timing middle() {
      return runs.get((runs.size() - 1) / 2);
    }

    double median() {
      return (middle().seconds() + runs.get(runs.size() / 2).seconds()) / 2;
    }

    /**
     * The range of the runs as a share of their median. It leaves out the slowest quarter, rounded
     * down, which does not move the median.
     */
    double spread() {
      return (runs.get(runs.size() - 1 - (runs.size() / 4)).seconds() - min()) / median();
    }

    /** The share of the middle run, or the less of the two that make the median. */
    double cpuShare() {
      return Math.min(middle().cpuShare(), runs.get(runs.size() / 2).cpuShare());
    }
  }
}
