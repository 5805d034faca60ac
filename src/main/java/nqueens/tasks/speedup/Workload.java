package nqueens.tasks.speedup;

import java.util.function.Function;
import java.util.function.Predicate;
import nqueens.tasks.Plan;
import nqueens.tasks.Sums;
import org.jspecify.annotations.Nullable;

/**
 * One way to solve one problem, for a {@link Sweep} to time.
 *
 * @param n the problem's size; all workloads of one size must give the same answer
 * @param depth empty where it does not apply, as is the symmetry
 * @param clock {@link TaskClock#WALL} if the tasks wait for a device
 * @param reader takes the pieces of a listing; null for a count
 * @param answer spells the counts that a run's sums stand for
 */
public record Workload<P>(
    int n,
    String engine,
    String depth,
    String symmetry,
    TaskClock clock,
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
