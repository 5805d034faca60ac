package nqueens.tasks;

import java.util.List;
import java.util.function.Supplier;

/** The tasks of a {@link Plan} that one kind of worker runs. */
public interface Part<P> {
  /** One more than the greatest task number. */
  long size();

  /** The first task from this number on, or {@link #size}: a numbering may have gaps. */
  default long firstFrom(long number) {
    return number;
  }

  /** The rough cost of the tasks in a range, in a unit that the plan's parts share. */
  default double work(long from, long to) {
    return (double) (to - from);
  }

  /** The rough cost of all the tasks. */
  default double work() {
    return work(firstFrom(0), size());
  }

  /** The heap to allow for each worker, or 0 if that need not limit the threads. */
  default long bytesPerThread() {
    return 0;
  }

  /**
   * The tasks, in groups to be sampled apart. A part whose numbering has gaps must override this.
   */
  default List<Stratum> strata() {
    return List.of(Stratum.uniform(size(), number -> number));
  }

  /** Makes a worker for the calling thread. */
  Worker<P> newWorker();

  /**
   * Tasks that are numbered without gaps and cost about the same. They are a plan by themselves.
   */
  record EvenTasks<P>(long size, long bytesPerThread, Supplier<Worker<P>> workers)
      implements Part<P>, Plan<P> {
    @Override
    public List<Part<P>> parts() {
      return List.of(this);
    }

    @Override
    public Worker<P> newWorker() {
      return workers.get();
    }
  }
}
