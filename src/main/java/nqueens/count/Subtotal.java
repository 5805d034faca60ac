package nqueens.count;

import java.util.function.LongConsumer;
import nqueens.parallel.Output;

/** Gathers a task's many small amounts in a {@code long}, and passes them on before it is full. */
final class Subtotal implements LongConsumer {
  private final long limit;
  private final Output<?> output;
  private final String sum;
  private final int weight;
  private long gathered;

  Subtotal(Output<?> output, String sum, int weight, long limit) {
    this.limit = limit;
    this.output = output;
    this.sum = sum;
    this.weight = weight;
  }

  @Override
  public void accept(long amount) {
    output.checkCancelled();
    gathered += amount;
    if (gathered >= limit) {
      flush();
    }
  }

  /** Adds the weight's copies one by one, as their product might not fit. */
  void flush() {
    for (int copy = 0; copy < weight; copy++) {
      output.add(sum, gathered);
    }
    gathered = 0;
  }
}
