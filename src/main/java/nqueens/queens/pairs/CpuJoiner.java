package nqueens.queens.pairs;

import java.math.BigInteger;
import nqueens.queens.pairs.PairTable.Join;
import nqueens.queens.pairs.PairTable.Operand;
import nqueens.queens.pairs.PairTable.Placements;
import org.jspecify.annotations.Nullable;

/**
 * Joins on the calling thread, by the dense or the sparse join as a sample of the lists decides.
 */
public final class CpuJoiner implements Joiner {
  private final CountTable firstCounts;
  private final CountTable secondCounts;
  private final SparseJoin sparseJoin = new SparseJoin();
  private final SparseJoin.Sink addWeights = this::addWeights;
  private final @Nullable DenseJoin denseJoin;
  private final MaskList queries = new MaskList();
  private final MaskList targets = new MaskList();
  private long weight;

  /** Uses the sparse join alone, and so needs none of the dense join's buffers. */
  public CpuJoiner() {
    this(/* mayBeDense= */ false);
  }

  public CpuJoiner(boolean mayBeDense) {
    this(mayBeDense, Character.MAX_VALUE);
  }

  /** Tests lower the limit of a table's narrow entries, so that small lists pass it. */
  CpuJoiner(boolean mayBeDense, int maxNarrow) {
    denseJoin = mayBeDense ? new DenseJoin() : null;
    firstCounts = new CountTable(maxNarrow);
    secondCounts = new CountTable(maxNarrow);
  }

  @Override
  public BigInteger multiply(PairTable first, PairTable second, Runnable checkCancelled) {
    return fill(firstCounts, first, checkCancelled) && fill(secondCounts, second, checkCancelled)
        ? firstCounts.multiply(secondCounts)
        : BigInteger.ZERO;
  }

  /** Returns false, with the counts left as they were, if every join has an empty list. */
  private boolean fill(CountTable counts, PairTable table, Runnable checkCancelled) {
    boolean started = false;
    for (Join join : table.joins()) {
      if (list(join.queries(), queries) && list(join.targets(), targets)) {
        if (!started) {
          counts.start(table, checkCancelled);
          started = true;
        }
        join(counts, join);
      }
    }
    return started;
  }

  private static boolean list(Operand operand, MaskList list) {
    operand.source().list(list);
    turnTagsIntoPlaces(operand, list);
    return list.size > 0;
  }

  private static void turnTagsIntoPlaces(Operand operand, MaskList list) {
    int[] tags = list.tags;
    for (int i = 0, size = list.size; i < size; i++) {
      tags[i] = operand.place(tags[i]);
    }
  }

  private void join(CountTable counts, Join join) {
    if (denseJoin != null
        && join.queries().source() instanceof Placements placements
        && DenseJoin.suits(queries, targets, join.entries())) {
      placements.listSquares(queries);
      turnTagsIntoPlaces(join.queries(), queries);
      denseJoin.join(queries, placements.diagonals(), targets, join.entries(), counts);
    } else {
      sparseJoin.join(queries, targets, counts);
    }
  }

  @Override
  public long countPairs(MaskList first, MaskList second) {
    weight = 0;
    sparseJoin.join(first, second, addWeights);
    return weight;
  }

  private void addWeights(int[] firstTags, int[] secondTags, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int shared = firstTags[i] & secondTags[i] & ~COUNTS_ONCE;
      int times = 2 - ((firstTags[i] | secondTags[i]) >>> 31);
      sum += times & ((shared - 1) >> 31);
    }
    weight += sum;
  }
}
