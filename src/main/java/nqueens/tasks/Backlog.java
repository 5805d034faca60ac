package nqueens.tasks;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import nqueens.tasks.OrderedStream.Slot;
import nqueens.tasks.Runner.FinishedRange;
import org.jspecify.annotations.Nullable;

/** The tasks of a plan that have not been handed out, in order and one part at a time. */
final class Backlog<P> {
  private final List<Part<P>> parts;
  private final OrderedStream<P> stream;
  private double totalWork;
  private int current;
  private long next;

  Backlog(List<Part<P>> parts, OrderedStream<P> stream) {
    this.parts = parts;
    this.stream = stream;
    for (Part<P> part : parts) {
      totalWork += part.work();
    }
    next = parts.get(0).firstFrom(0);
  }

  boolean partHasTasks() {
    return next < parts.get(current).size();
  }

  /** Moves on to the next part, or returns false after the last. */
  boolean nextPart() {
    if (current + 1 == parts.size()) {
      return false;
    }
    next = parts.get(++current).firstFrom(0);
    return true;
  }

  /** Takes the next task of the current part, which must have one. */
  Task<P> remove() {
    Part<P> part = parts.get(current);
    long number = next;
    next = part.firstFrom(number + 1);
    double share = totalWork == 0 ? 0 : part.work(number, next) / totalWork;
    return new Task<>(part, number, next, share, stream);
  }

  /** A task that has left the {@link Backlog}. Its sums count only when it finishes. */
  static final class Task<P> implements TaskOutput<P> {
    final Part<P> part;
    final long number;

    /** The number of the next task, which may be after a gap. */
    private final long next;

    private final double share;
    private final Sums sums = new Sums();
    private long cpuNanos;
    private Set<String> devices = Set.of();
    private final OrderedStream<P> stream;
    private final @Nullable Slot<P> slot;

    Task(Part<P> part, long number, long next, double share, OrderedStream<P> stream) {
      this.part = part;
      this.number = number;
      this.next = next;
      this.share = share;
      this.stream = stream;
      slot = stream.emits() ? stream.open() : null;
    }

    void run(Worker<P> worker) {
      checkCancelled();
      worker.run(number, this);
      if (slot != null) {
        stream.close(slot);
      }
    }

    /** The task's results, once it has run. */
    FinishedRange finished() {
      return new FinishedRange(number, next, sums, share, cpuNanos, devices, null);
    }

    @Override
    public void addDevice(String name) {
      devices = new HashSet<>(devices);
      devices.add(name);
    }

    @Override
    public void addCpuTime(long nanos) {
      cpuNanos += nanos;
    }

    @Override
    public void emit(P piece) {
      stream.put(Objects.requireNonNull(slot, "the run has no reader"), piece);
    }

    @Override
    public void add(String sum, BigInteger amount) {
      sums.add(sum, amount);
    }

    @Override
    public void checkCancelled() {
      stream.checkCancelled();
    }
  }
}
