package nqueens.queens.pairs.opencl;

import java.math.BigInteger;
import java.util.function.Function;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.tasks.WrongResultException;

/** A device's joiner on loan to one task. The processor counts some of its results again. */
final class CheckedJoiner implements Joiner {
  final DeviceJoiner onDevice;

  private final JoinerPool pool;
  private final Joiner onProcessor;
  private final RecountBudget budget;
  private long lastResultNanos = System.nanoTime();

  /** Takes the room that has been reserved in the pool. */
  CheckedJoiner(JoinerPool pool, Joiner onProcessor, RecountBudget budget) {
    this.pool = pool;
    this.onProcessor = onProcessor;
    this.budget = budget;
    onDevice = pool.take();
  }

  @Override
  public BigInteger multiply(PairTable first, PairTable second, Runnable checkCancelled) {
    return sometimesCheck(joiner -> joiner.multiply(first, second, checkCancelled));
  }

  @Override
  public long countPairs(MaskList first, MaskList second) {
    return sometimesCheck(joiner -> joiner.countPairs(first, second));
  }

  private <T> T sometimesCheck(Function<Joiner, T> job) {
    T result = job.apply(onDevice);
    long start = System.nanoTime();
    if (budget.earn(start - lastResultNanos)) {
      try {
        compare(result, job.apply(onProcessor), /* inUse= */ true);
      } finally {
        budget.spend(System.nanoTime() - start);
      }
    }
    lastResultNanos = System.nanoTime();
    return result;
  }

  /** Runs a job on both, whatever the budget. */
  void selfTest(Function<Joiner, ?> job) {
    compare(job.apply(onDevice), job.apply(onProcessor), /* inUse= */ false);
  }

  private void compare(Object result, Object expected, boolean inUse) {
    if (!result.equals(expected)) {
      String label = pool.device.label;
      String test = inUse ? "a recount" : "its self-test";
      String fault = "failed " + test + ": it gave " + result + ", and the processor " + expected;
      throw pool.device.failure(
          fault, new WrongResultException("device " + label + " " + fault, label, inUse));
    }
  }

  @Override
  public void close() {
    pool.giveBack(onDevice);
  }
}
