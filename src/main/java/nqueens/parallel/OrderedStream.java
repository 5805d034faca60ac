package nqueens.parallel;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Carries pieces from tasks that run at once to one reader, in task order and in bounded memory.
 *
 * <p>Each task has a slot. Writers block while the budget of waiting pieces is spent, except that
 * the earliest slot has {@link #RESERVE} pieces of its own. The reader needs only that slot to go
 * on, so later tasks cannot cause a deadlock by filling the budget.
 */
final class OrderedStream<P> {
  static final int RESERVE = 4;

  /** The waiting pieces of one task. */
  static final class Slot<P> {
    private final Queue<P> pieces = new ArrayDeque<>();
    private boolean closed;
  }

  private final ReentrantLock lock = new ReentrantLock();
  private final Condition readable = lock.newCondition();
  private final Condition writable = lock.newCondition();
  private final Queue<Slot<P>> slots = new ArrayDeque<>();
  private final int budget;
  private int waiting;
  private boolean finished;
  private volatile boolean cancelled;

  OrderedStream(int budget) {
    this.budget = budget;
  }

  /** Adds a slot after all the others. */
  Slot<P> open() {
    lock.lock();
    try {
      Slot<P> slot = new Slot<>();
      slots.add(slot);
      return slot;
    } finally {
      lock.unlock();
    }
  }

  void put(Slot<P> slot, P piece) {
    lock.lock();
    try {
      while (!cancelled && !hasRoom(slot)) {
        writable.awaitUninterruptibly();
      }
      checkCancelled();
      slot.pieces.add(piece);
      waiting++;
      if (slot == slots.peek()) {
        readable.signal();
      }
    } finally {
      lock.unlock();
    }
  }

  private boolean hasRoom(Slot<P> slot) {
    return waiting < budget || (slot == slots.peek() && slot.pieces.size() < RESERVE);
  }

  void close(Slot<P> slot) {
    lock.lock();
    try {
      slot.closed = true;
      dropIfSpent(slot);
      if (earliestHasPiece()) {
        readable.signal();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Drops a spent slot wherever it stands, so that silent tasks can run far ahead. */
  private void dropIfSpent(Slot<P> slot) {
    if (slot.closed && slot.pieces.isEmpty()) {
      slots.remove(slot);
      writable.signalAll();
    }
  }

  private boolean earliestHasPiece() {
    return !slots.isEmpty() && !slots.element().pieces.isEmpty();
  }

  /** The next piece, or null after the last one or once the stream is cancelled. */
  @Nullable P take() throws InterruptedException {
    lock.lockInterruptibly();
    try {
      while (!cancelled && !finished && !earliestHasPiece()) {
        readable.await();
      }
      if (cancelled || !earliestHasPiece()) {
        return null;
      }
      Slot<P> earliest = slots.element();
      P piece = earliest.pieces.remove();
      waiting--;
      dropIfSpent(earliest);
      writable.signalAll();
      return piece;
    } finally {
      lock.unlock();
    }
  }

  /** Tells the reader that every slot is closed and no more will come. */
  void finish() {
    lock.lock();
    try {
      finished = true;
      readable.signal();
    } finally {
      lock.unlock();
    }
  }

  /** Releases the reader and every writer. */
  void cancel() {
    cancelled = true;
    lock.lock();
    try {
      readable.signal();
      writable.signalAll();
    } finally {
      lock.unlock();
    }
  }

  void checkCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }
}
