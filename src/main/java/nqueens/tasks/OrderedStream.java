package nqueens.tasks;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Carries pieces from tasks that run at once to one reader, in task order and in bounded memory.
 *
 * <p>Each task has a slot. Writers block while the budget of waiting pieces is spent, except that
 * the earliest slot has {@link #RESERVE} pieces of its own. The reader needs only that slot to go
 * on, so later tasks cannot cause a deadlock by filling the budget.
 *
 * <p>A monitor, unlike a {@code Lock}, needs no heap, so cancelling works even when memory has run
 * out.
 */
final class OrderedStream<P> {
  static final int RESERVE = 4;

  /** The waiting pieces of one task. */
  static final class Slot<P> {
    private final Queue<P> pieces = new ArrayDeque<>();
    private boolean closed;
  }

  private final Queue<Slot<P>> slots = new ArrayDeque<>();
  private final int budget;
  private int waiting;
  private boolean finished;
  private volatile boolean cancelled;

  OrderedStream(int budget) {
    this.budget = budget;
  }

  /** Adds a slot after all the others. */
  synchronized Slot<P> open() {
    Slot<P> slot = new Slot<>();
    slots.add(slot);
    return slot;
  }

  synchronized void put(Slot<P> slot, P piece) {
    try {
      while (!cancelled && !hasRoom(slot)) {
        wait();
      }
    } catch (InterruptedException e) {
      throw new CancellationException("a pool thread was interrupted");
    }
    checkCancelled();
    slot.pieces.add(piece);
    waiting++;
    if (slot == slots.peek()) {
      notifyAll();
    }
  }

  private boolean hasRoom(Slot<P> slot) {
    return waiting < budget || (slot == slots.peek() && slot.pieces.size() < RESERVE);
  }

  synchronized void close(Slot<P> slot) {
    slot.closed = true;
    dropIfSpent(slot);
    // With no piece waiting there is nobody to wake, and millions of tasks may emit nothing.
    if (waiting > 0) {
      notifyAll();
    }
  }

  /**
   * Drops a closed, empty slot wherever it stands, so that tasks that emit nothing can run far
   * ahead.
   */
  private void dropIfSpent(Slot<P> slot) {
    if (slot.closed && slot.pieces.isEmpty()) {
      slots.remove(slot);
    }
  }

  /** The next piece, or null after the last one or once the stream is cancelled. */
  synchronized @Nullable P take() throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    while (!cancelled && !finished && !earliestHasPiece()) {
      wait();
    }
    if (cancelled || !earliestHasPiece()) {
      return null;
    }
    Slot<P> earliest = slots.element();
    P piece = earliest.pieces.remove();
    waiting--;
    dropIfSpent(earliest);
    notifyAll();
    return piece;
  }

  private boolean earliestHasPiece() {
    return !slots.isEmpty() && !slots.element().pieces.isEmpty();
  }

  /** Tells the reader that every slot is closed and no more will come. */
  synchronized void finish() {
    finished = true;
    notifyAll();
  }

  /** Releases the reader and every writer. */
  synchronized void cancel() {
    cancelled = true;
    notifyAll();
  }

  void checkCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }
}
