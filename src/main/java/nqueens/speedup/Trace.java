package nqueens.speedup;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import nqueens.parallel.Part;
import nqueens.parallel.Plan;
import nqueens.parallel.Pool;
import nqueens.parallel.Sums;
import nqueens.parallel.Worker;
import nqueens.parallel.WrappedPart;

/**
 * One timed run of a plan, with the start and the end of each task.
 *
 * @param pauseNanos how long the garbage collector stopped every thread
 */
record Trace(long nanos, long pauseNanos, Sums sums, List<Lane> lanes) {
  static Trace of(Plan<Void> plan, Pool pool) throws InterruptedException {
    Queue<Lane> lanes = new ConcurrentLinkedQueue<>();
    long paused = pauseNanosSoFar();
    long origin = System.nanoTime();
    List<Part<Void>> watched = new ArrayList<>();
    for (Part<Void> part : plan.parts()) {
      watched.add(
          new WrappedPart<>(part) {
            @Override
            public Worker<Void> newWorker() {
              Lane lane = new Lane(origin);
              lanes.add(lane);
              return lane.watch(super.newWorker());
            }
          });
    }
    Plan<Void> traced = () -> watched;
    Sums sums = pool.sum(traced, share -> {});
    long nanos = System.nanoTime() - origin;
    return new Trace(nanos, pauseNanosSoFar() - paused, sums, List.copyOf(lanes));
  }

  /** Some collectors also report the work that they do beside the program. */
  private static long pauseNanosSoFar() {
    return ManagementFactory.getGarbageCollectorMXBeans().stream()
        .filter(collector -> !collector.getName().matches(".*(Concurrent|Cycles).*"))
        .mapToLong(collector -> 1_000_000 * collector.getCollectionTime())
        .sum();
  }

  double seconds() {
    return nanos / 1e9;
  }

  /** The time that all the threads together spent in each stage. */
  Map<String, Double> stageSeconds() {
    Map<String, Double> seconds = new HashMap<>();
    for (Lane lane : lanes) {
      lane.stageNanos.forEach((stage, nanos) -> seconds.merge(stage, nanos / 1e9, Double::sum));
    }
    return seconds;
  }
}
