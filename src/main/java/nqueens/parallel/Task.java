package nqueens.parallel;

import java.math.BigInteger;
import nqueens.parallel.OrderedStream.Slot;

/** A task that has left the {@link Backlog}. Its sums count only when it finishes. */
final class Task<P> implements Output<P> {
  final Part<P> part;

  /** Covers the task's number and the gap after it. */
  final Receipt receipt;

  private final OrderedStream<P> stream;
  private final Slot<P> slot;

  Task(Part<P> part, Receipt receipt, OrderedStream<P> stream) {
    this.part = part;
    this.receipt = receipt;
    this.stream = stream;
    slot = stream.open();
  }

  void run(Worker<P> worker) {
    checkCancelled();
    worker.run(receipt.from(), this);
    stream.close(slot);
  }

  @Override
  public void emit(P piece) {
    stream.put(slot, piece);
  }

  @Override
  public void add(String sum, long amount) {
    receipt.sums().add(sum, BigInteger.valueOf(amount));
  }

  @Override
  public void checkCancelled() {
    stream.checkCancelled();
  }
}
