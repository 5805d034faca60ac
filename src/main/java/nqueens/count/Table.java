package nqueens.count;

import it.unimi.dsi.fastutil.chars.CharArrays;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.LongConsumer;
import nqueens.pairs.DenseJoin;
import nqueens.pairs.SparseJoin;

/**
 * One number for each cell of a box. The first colour's pairs fill it, and the second colour's read
 * it, which adds up the products. A pair's cell is the sum of its two tags.
 *
 * <p>Cells are narrow, to stay in the cache; what does not fit goes to a second, wide array. So
 * nothing can overflow: the first colour has at most 15 queens, hence at most 8! 7! placements in a
 * cell, which is under 2^30 with a weight of 4. One call reads fewer than 2^32 pairs.
 */
final class Table implements DenseJoin.Sink, SparseJoin.Sink {
  private final int maxNarrow;
  private char[] narrow = CharArrays.EMPTY_ARRAY;
  private int[] wide = IntArrays.EMPTY_ARRAY;
  private boolean filling;
  private LongConsumer products = sum -> {};

  Table(int maxNarrow) {
    this.maxNarrow = maxNarrow;
  }

  void startFilling(int size) {
    narrow = CharArrays.ensureCapacity(narrow, size, 0);
    Arrays.fill(narrow, 0, size, (char) 0);
    wide = IntArrays.EMPTY_ARRAY;
    filling = true;
  }

  void multiply(int from, int to, int weight) {
    for (int cell = from; cell < to; cell++) {
      if (wide.length > 0) {
        wide[cell] *= weight;
      }
      set(cell, narrow[cell] * weight);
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
        int cell = queryTag + targetTags[i];
        set(cell, narrow[cell] + pairs[i]);
      }
      return;
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += get(queryTag + targetTags[i]) * pairs[i];
    }
    products.accept(sum);
  }

  @Override
  public void accept(int[] queryTags, int[] targetTags, int count) {
    if (filling) {
      for (int i = 0; i < count; i++) {
        int cell = queryTags[i] + targetTags[i];
        set(cell, narrow[cell] + 1);
      }
      return;
    }
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += get(queryTags[i] + targetTags[i]);
    }
    products.accept(sum);
  }

  private long get(int cell) {
    return wide.length == 0 ? narrow[cell] : (long) wide[cell] + narrow[cell];
  }

  private void set(int cell, int narrowPart) {
    if (narrowPart <= maxNarrow) {
      narrow[cell] = (char) narrowPart;
    } else {
      wide = IntArrays.ensureCapacity(wide, narrow.length);
      wide[cell] += narrowPart;
      narrow[cell] = 0;
    }
  }
}
