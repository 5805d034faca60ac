package nqueens.tasks.speedup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import nqueens.tasks.Part;
import nqueens.tasks.Plan;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.Sums;
import org.jspecify.annotations.Nullable;

/**
 * Times workloads under each schedule and number of threads. Each round runs every configuration
 * once, so that a slow spell of the machine falls on all alike.
 */
public final class Sweep {
  /** Bounds the memory, as every task's time is kept. */
  private static final int MAX_TASKS = 5_000_000;

  private static final long WARM_UP_NANOS = 2_000_000_000;
  private static final long WARM_UP_NANOS_EACH = 1_000_000_000;

  /** Ends the warm-up of workloads too small to fill its time. */
  private static final int MAX_WARM_UP_PASSES = 20;

  private final List<SpeedupCurve> curves = new ArrayList<>();
  private final List<Workload<?>> workloads;
  private final SortedSet<Integer> threads;
  private final int runs;
  private final int cores = Pool.defaultThreads();
  private final Map<Integer, String> answers = new HashMap<>();
  private volatile Rounds complete = new Rounds(0, List.of());

  /** The results of the first rounds, which later runs leave as they are. */
  public record Rounds(int count, List<SpeedupCurve> curves) {}

  /** Two runs of one problem gave different counts. */
  public static final class Disagreement extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Disagreement(String message) {
      super(message);
    }
  }

  /**
   * One thread is always measured, as the base of each speedup.
   *
   * @throws IllegalArgumentException for a workload that is too large to be timed as asked
   */
  public Sweep(
      List<Workload<?>> workloads, List<Schedule> schedules, List<Integer> threads, int runs) {
    this.workloads = workloads;
    this.threads = new TreeSet<>(threads);
    this.threads.add(1);
    this.runs = runs;
    for (Workload<?> workload : workloads) {
      check(workload, new Pool(this.threads.last(), Schedule.DEFAULT));
      schedules.forEach(schedule -> curves.add(new SpeedupCurve(workload, schedule, cores)));
    }
  }

  private static void check(Workload<?> workload, Pool largest) {
    List<? extends Part<?>> parts = workload.plan().parts();
    long tasks = 0;
    for (Part<?> part : parts) {
      for (long task = part.firstFrom(0); task < part.size(); task = part.firstFrom(task + 1)) {
        if (++tasks > MAX_TASKS) {
          throw new IllegalArgumentException(
              workload.name() + " has more than " + MAX_TASKS + " tasks");
        }
      }
    }
    if (largest.threadsFor(parts) < largest.threads()) {
      throw new IllegalArgumentException(
          "the heap holds only " + largest.threadsFor(parts) + " threads for " + workload.name());
    }
  }

  /**
   * Warms up, and measures.
   *
   * @param afterEachRun hears the results so far, which it must not keep
   */
  public void run(DoubleConsumer progress, Consumer<List<SpeedupCurve>> afterEachRun)
      throws InterruptedException {
    Map<Workload<?>, Double> costs = warmUp();
    double total = 0;
    for (SpeedupCurve curve : curves) {
      for (int count : threads) {
        total += runs * costs.getOrDefault(curve.workload, 0.0) / Math.min(count, cores);
      }
    }
    double done = 0;
    for (int round = 1; round <= runs; round++) {
      for (SpeedupCurve curve : curves) {
        for (int count : threads) {
          measure(curve, count);
          afterEachRun.accept(curves);
          done += costs.getOrDefault(curve.workload, 0.0) / Math.min(count, cores);
          progress.accept(Math.min(1, done / total));
        }
      }
      complete = new Rounds(round, curves.stream().map(SpeedupCurve::copy).toList());
    }
  }

  /** The rounds that are complete. Any thread may ask, at any time. */
  public Rounds completeRounds() {
    return complete;
  }

  /**
   * Runs on one thread, which leaves a core to the JIT, and returns a guess at each workload's time
   * on one thread.
   */
  private Map<Workload<?>, Double> warmUp() throws InterruptedException {
    Map<Workload<?>, Double> costs = new HashMap<>();
    long end = System.nanoTime() + WARM_UP_NANOS;
    for (int pass = 0; pass < MAX_WARM_UP_PASSES && System.nanoTime() - end < 0; pass++) {
      for (Workload<?> workload : workloads) {
        costs.put(workload, runBriefly(workload, curves.get(pass % curves.size()).schedule));
      }
    }
    return costs;
  }

  private static double runBriefly(Workload<?> workload, Schedule schedule)
      throws InterruptedException {
    long start = System.nanoTime();
    double[] share = {1};
    try {
      RunTrace.of(
          workload,
          new Pool(1, schedule),
          done -> {
            if (System.nanoTime() - start > WARM_UP_NANOS_EACH && done > 0) {
              share[0] = done;
              throw new CancellationException();
            }
          });
    } catch (CancellationException e) {
      // The code is warm.
    }
    return (System.nanoTime() - start) / share[0];
  }

  private void measure(SpeedupCurve curve, int count) throws InterruptedException {
    // One run must not pay for another's garbage.
    System.gc();
    RunTrace run = RunTrace.of(curve.workload, new Pool(count, curve.schedule), share -> {});
    String answer = curve.workload.answer().apply(run.sums());
    String first = answers.putIfAbsent(curve.workload.n(), answer);
    if (first != null && !first.equals(answer)) {
      throw new Disagreement(
          curve.name() + ", " + count + " threads gave " + answer + ", but earlier runs " + first);
    }
    curve.answer = answer;
    curve.add(count, run);
    // A trace is large, so only the last workload has timelines.
    boolean isFastest = run.seconds() == curve.at(count).min();
    if (isFastest
        && count == threads.last()
        && curve.workload.equals(workloads.get(workloads.size() - 1))) {
      curve.timeline = run;
    }
  }

  /**
   * One way to solve one problem.
   *
   * @param n the problem's size; all workloads of one size must give the same answer
   * @param depth empty where it does not apply, as is the symmetry
   * @param onDevice whether the tasks wait for a device, and so leave their processors idle
   * @param reader takes the pieces of a listing; null for a count
   * @param answer spells the counts that a run's sums stand for
   */
  public record Workload<P>(
      int n,
      String engine,
      String depth,
      String symmetry,
      boolean onDevice,
      Plan<P> plan,
      @Nullable Predicate<P> reader,
      Function<Sums, String> answer) {
    String name() {
      return "N = " + n + ", " + method();
    }

    /** Describes the workload, without its size. */
    String method() {
      return methodAtAnyDepth() + (depth.isEmpty() ? "" : ", depth " + depth);
    }

    String methodAtAnyDepth() {
      return engine + (symmetry.equals("none") ? ", no symmetry" : "");
    }
  }
}
