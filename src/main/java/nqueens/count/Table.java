package nqueens.count;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.LongConsumer;
import nqueens.pairs.DenseJoin;
import nqueens.pairs.SparseJoin;

/**
 * One number for each cell of a box. The first colour's pairs fill it, and the second colour's read
 * it, which adds up the products. A pair's cell is the sum of its two tags.
 *
 * <p>Nothing can overflow. The first colour has at most 15 queens, so a cell holds at most 8! 7!
 * placements, times a weight of 4: under 2^30. One call reads fewer than 2^32 pairs, and passes its
 * sum on.
 */
final class Table implements DenseJoin.Sink, SparseJoin.Sink {
  private int[] cells = IntArrays.EMPTY_ARRAY;
  private boolean filling;
  private LongConsumer products = sum -> {};

  void startFilling(int size) {
    cells = IntArrays.ensureCapacity(cells, size, 0);
    Arrays.fill(cells, 0, size, 0);
    filling = true;
  }

  void multiply(int from, int to, int weight) {
    for (int cell = from; cell < to; cell++) {
      cells[cell] *= weight;
    }
  }

  void startReading(LongConsumer products) {
    this.products = products;
    filling = false;
  }

  @Override
  public void accept(int queryTag, int[] targetTags, int[] pairs, int count) {
    if (filling) {
      for (int i = 0; i < count; i++) {
        cells[queryTag + targetTags[i]] += pairs[i];
      }
      return;
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += (long) cells[queryTag + targetTags[i]] * pairs[i];
    }
    products.accept(sum);
  }

  @Override
  public void accept(int[] queryTags, int[] targetTags, int count) {
    if (filling) {
      for (int i = 0; i < count; i++) {
        cells[queryTags[i] + targetTags[i]]++;
      }
      return;
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += cells[queryTags[i] + targetTags[i]];
    }
    products.accept(sum);
  }
}
