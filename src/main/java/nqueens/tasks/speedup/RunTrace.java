package nqueens.tasks.speedup;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import nqueens.tasks.Part;
import nqueens.tasks.Pool;
import nqueens.tasks.Sums;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import nqueens.tasks.WrappedPart;
import nqueens.tasks.speedup.Sweep.Workload;

/**
 * One timed run of a plan, with the start and the end of each task.
 *
 * @param pauseNanos how long the garbage collector stopped every thread
 */
record RunTrace(long nanos, long pauseNanos, Sums sums, List<RunTrace.ThreadTrace> threadTraces) {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** The calling thread's processor time, which stands still while other programs run. */
  static long processorNanos() {
    return THREADS.getCurrentThreadCpuTime();
  }

  static <P> RunTrace of(Workload<P> workload, Pool pool, DoubleConsumer progress)
      throws InterruptedException {
    Queue<ThreadTrace> threadTraces = new ConcurrentLinkedQueue<>();
    long paused = pauseNanosSoFar();
    long origin = System.nanoTime();
    List<Part<P>> watched = new ArrayList<>();
    for (Part<P> part : workload.plan().parts()) {
      watched.add(
          new WrappedPart<>(part) {
            @Override
            public Worker<P> newWorker() {
              ThreadTrace thread = new ThreadTrace(Thread.currentThread().getId(), origin);
              threadTraces.add(thread);
              return thread.watch(super.newWorker());
            }
          });
    }
    Sums sums =
        pool.withoutHoldBack().stream(() -> watched, progress, workload.reader()).orElseThrow();
    long nanos = System.nanoTime() - origin;
    return new RunTrace(nanos, pauseNanosSoFar() - paused, sums, List.copyOf(threadTraces));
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

  /**
   * The processor time that the tasks got, as a share of what they could have used. It is near 1 on
   * an idle machine, however badly the schedule balances the work. The collector's pauses are part
   * of the work, so they do not count as lost.
   */
  double cpuShare(int cores) {
    long got = threadTraces.stream().mapToLong(ThreadTrace::cpuNanos).sum();
    got += pauseNanos * Math.min(cores, threadTraces.size());
    long usable = usableCpuNanos(cores);
    return got >= usable ? 1 : got / (double) usable;
  }

  /** At each moment, the tasks that are not waiting for the reader can use a core each. */
  long usableCpuNanos(int cores) {
    long[] starts =
        times(
            thread -> LongStream.concat(thread.starts.longStream(), thread.emitEnds.longStream()));
    long[] stops =
        times(
            thread -> LongStream.concat(thread.ends.longStream(), thread.emitStarts.longStream()));
    long usable = 0;
    long previous = 0;
    for (int started = 0, stopped = 0; stopped < stops.length; ) {
      int running = Math.min(cores, started - stopped);
      boolean startIsNext = started < starts.length && starts[started] <= stops[stopped];
      long time = startIsNext ? starts[started++] : stops[stopped++];
      usable += running * (time - previous);
      previous = time;
    }
    return usable;
  }

  private long[] times(Function<ThreadTrace, LongStream> ofThread) {
    return threadTraces.stream().flatMapToLong(ofThread).sorted().toArray();
  }

  /** For each thread that had a task, its trace in each part. */
  Collection<List<ThreadTrace>> byThread() {
    return threadTraces.stream()
        .collect(groupingBy(trace -> trace.thread, TreeMap::new, toList()))
        .values();
  }

  /** The busiest thread's time over the mean, in which a thread with no task counts too. */
  double imbalance(int threads) {
    LongSummaryStatistics busy =
        byThread().stream().mapToLong(RunTrace::busyNanos).summaryStatistics();
    return busy.getCount() == 0
        ? Double.NaN
        : (double) busy.getMax() * threads / (double) busy.getSum();
  }

  static long busyNanos(List<ThreadTrace> traces) {
    return traces.stream().mapToLong(ThreadTrace::busyNanos).sum();
  }

  /** The time that all the threads together spent in each stage. */
  Map<String, Double> stageSeconds() {
    Map<String, Double> seconds = new HashMap<>();
    for (ThreadTrace thread : threadTraces) {
      thread.stageNanos.forEach((stage, nanos) -> seconds.merge(stage, nanos / 1e9, Double::sum));
    }
    return seconds;
  }

  /** What one thread did in one part, in nanoseconds from the start of the run. */
  static final class ThreadTrace {
    /** Reading the processor's clock is slow, so short tasks share one reading. */
    private static final long NANOS_BETWEEN_READINGS = 1_000_000;

    final long thread;
    final LongArrayList starts = new LongArrayList();
    final LongArrayList ends = new LongArrayList();
    final Map<String, Long> stageNanos = new HashMap<>();

    /** When its tasks began and ceased to pass on a piece, which may wait for the reader. */
    final LongArrayList emitStarts = new LongArrayList();

    final LongArrayList emitEnds = new LongArrayList();

    /** When the thread began to make its worker. */
    final long opened;

    private final long origin;
    private long stageStart;
    private long cpuAtStart;
    private long cpuAtReading;
    private long readingTime;

    ThreadTrace(long thread, long origin) {
      this.thread = thread;
      this.origin = origin;
      opened = now();
    }

    private long now() {
      return System.nanoTime() - origin;
    }

    <P> Worker<P> watch(Worker<P> worker) {
      cpuAtStart = processorNanos();
      cpuAtReading = cpuAtStart;
      readingTime = now();
      return (task, output) -> {
        stageStart = now();
        starts.add(stageStart);
        worker.run(task, new Watched<>(output));
        long end = now();
        ends.add(end);
        if (end - readingTime > NANOS_BETWEEN_READINGS) {
          cpuAtReading = processorNanos();
          readingTime = end;
        }
      };
    }

    /** The time in its tasks, less their waits for the reader. */
    long busyNanos() {
      long waits = emitEnds.longStream().sum() - emitStarts.longStream().sum();
      return ends.longStream().sum() - starts.longStream().sum() - waits;
    }

    /** The processor time of its tasks. The moment since the last reading counts in full. */
    long cpuNanos() {
      return (cpuAtReading - cpuAtStart) + (ends.getLong(ends.size() - 1) - readingTime);
    }

    private final class Watched<P> implements TaskOutput<P> {
      private final TaskOutput<P> output;

      Watched(TaskOutput<P> output) {
        this.output = output;
      }

      @Override
      public void emit(P piece) {
        emitStarts.add(now());
        output.emit(piece);
        emitEnds.add(now());
      }

      @Override
      public void add(String sum, BigInteger amount) {
        output.add(sum, amount);
      }

      @Override
      public void checkCancelled() {
        output.checkCancelled();
      }

      @Override
      public void endStage(String stage) {
        long end = now();
        stageNanos.merge(stage, end - stageStart, Long::sum);
        stageStart = end;
      }
    }
  }
}
