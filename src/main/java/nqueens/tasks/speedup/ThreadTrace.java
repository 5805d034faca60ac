package nqueens.tasks.speedup;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;

/** What one thread did in one part, in nanoseconds from the start of the run. */
final class ThreadTrace {
  /** Reading the processor's clock is slow, so short tasks share one reading. */
  private static final long NANOS_BETWEEN_READINGS = 1_000_000;

  final long thread;
  final LongArrayList starts = new LongArrayList();
  final LongArrayList ends = new LongArrayList();
  final Map<String, Long> stageNanos = new HashMap<>();

  /** When its tasks began and ceased to pass on a piece, which may have to wait for the reader. */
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
    cpuAtStart = TaskClock.PROCESSOR.nanos();
    cpuAtReading = cpuAtStart;
    readingTime = now();
    return (task, output) -> {
      stageStart = now();
      starts.add(stageStart);
      worker.run(task, new Watched<>(output));
      long end = now();
      ends.add(end);
      if (end - readingTime > NANOS_BETWEEN_READINGS) {
        cpuAtReading = TaskClock.PROCESSOR.nanos();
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
