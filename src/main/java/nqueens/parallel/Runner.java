package nqueens.parallel;

import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;

/**
 * Runs plans on a ForkJoinPool of their own.
 *
 * @param budget how many emitted pieces may wait for the reader before tasks block
 * @param progress hears the finished share of the work, from 0 to 1, on one pool thread at a time
 */
public record Runner(int threads, int budget, DoubleConsumer progress) {
  /**
   * Runs a plan, and gives its pieces to the reader in task order on the calling thread. However
   * the call ends, the tasks stop at their next check. Whatever a task throws is thrown here.
   *
   * @param reader returns false to stop the run
   * @return the sums, or nothing if the reader stopped the run
   */
  public <P> Optional<Sums> run(Plan<P> plan, Predicate<P> reader) throws InterruptedException {
    OrderedStream<P> stream = new OrderedStream<>(budget);
    Execution<P> execution = new Execution<>(plan.parts(), threads, stream, progress);
    ForkJoinPool pool =
        new ForkJoinPool(
            threads,
            ForkJoinPool.defaultForkJoinWorkerThreadFactory,
            (thread, thrown) -> execution.fail(thrown),
            /* asyncMode= */ false);
    try {
      try {
        execution.start(pool);
        return readAll(stream, reader) ? Optional.of(execution.result()) : Optional.empty();
      } finally {
        execution.stop();
        pool.shutdown();
      }
    } catch (OutOfMemoryError e) {
      // Until the other tasks let go of the heap, the caller could not even report this.
      execution.awaitIdle();
      throw e;
    }
  }

  private static <P> boolean readAll(OrderedStream<P> stream, Predicate<P> reader)
      throws InterruptedException {
    for (P piece = stream.take(); piece != null; piece = stream.take()) {
      if (!reader.test(piece)) {
        return false;
      }
    }
    return true;
  }
}
