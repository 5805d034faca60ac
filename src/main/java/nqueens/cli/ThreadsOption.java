package nqueens.cli;

import nqueens.parallel.Pool;
import nqueens.parallel.Schedule;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code -p}. */
final class ThreadsOption {
  @Option(
      names = {"-p", "--threads"},
      paramLabel = "THREADS",
      description = "The number of threads (default: one for each processor).")
  private @Nullable Integer threads;

  boolean isGiven() {
    return threads != null;
  }

  Pool pool() {
    return pool(Schedule.DEFAULT);
  }

  Pool pool(Schedule schedule) {
    int count = threads == null ? Pool.defaultThreads() : threads;
    return Failure.checking("-p", () -> new Pool(count, schedule));
  }
}
