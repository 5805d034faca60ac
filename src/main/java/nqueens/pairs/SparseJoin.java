package nqueens.pairs;

import java.util.Arrays;

/**
 * Visits the disjoint pairs of two lists, where few pairs are disjoint. Low bits should be the ones
 * that the lists share most often.
 *
 * <p>The queries are split on one bit after another: those that have it meet only the targets that
 * lack it. Each split saves about a quarter of the tests. When a group of queries is too small to
 * repay slicing its targets once more, the {@link Slices} compare the next bits, and each pair that
 * passes is checked in full.
 */
public final class SparseJoin {
  /** Takes pairs in batches: the tags of a query and a target at each place. */
  public interface Sink {
    void accept(int[] queryTags, int[] targetTags, int count);
  }

  private static final int LANE_BITS = Integer.getInteger("slb", 6);
  private static final int FEW_QUERIES = Integer.getInteger("fq", 600);
  private static final int MAX_SPLITS = Long.SIZE - Slices.LANES * LANE_BITS;

  /** Keeps the rows in the second-level cache. */
  private static final int TILE_WORDS = Integer.getInteger("stw", 256);

  private static final int TILE = TILE_WORDS * Long.SIZE;
  private static final int BATCH = 1024;

  private final Sink sink;
  private final Slices slices = new Slices(LANE_BITS);
  private final MaskList[] targetsByBit = new MaskList[MAX_SPLITS];
  private final long[] partners = new long[TILE_WORDS];
  private final int[] busyWords = new int[TILE_WORDS];
  private final int[] queryTags = new int[BATCH + TILE];
  private final int[] targetTags = new int[BATCH + TILE];
  private int found;

  public SparseJoin(Sink sink) {
    this.sink = sink;
    Arrays.setAll(targetsByBit, bit -> new MaskList());
  }

  /** Passes every disjoint pair to the sink, and leaves the queries in another order. */
  public void join(MaskList queries, MaskList targets) {
    split(queries, 0, queries.size, targets, 0);
    flush();
  }

  private void split(MaskList queries, int from, int to, MaskList targets, int bit) {
    if (from == to || targets.size == 0) {
      return;
    }
    if (to - from <= FEW_QUERIES || bit == MAX_SPLITS) {
      scan(queries, from, to, targets, bit);
      return;
    }
    int middle = queries.partition(1L << bit, from, to);
    split(queries, from, middle, targets, bit + 1);
    if (middle < to) {
      targetsByBit[bit].keepWithout(1L << bit, targets);
      split(queries, middle, to, targetsByBit[bit], bit + 1);
    }
  }

  private void scan(MaskList queries, int from, int to, MaskList targets, int bit) {
    int tiles = (targets.size + TILE - 1) / TILE;
    int tile = (targets.size + tiles - 1) / tiles;
    for (int first = 0; first < targets.size; first += tile) {
      slices.fill(targets.masks, first, Math.min(targets.size, first + tile), bit);
      for (int query = from; query < to; query++) {
        slices.findDisjoint(queries.masks[query], partners);
        int busy = Slices.listBusyWords(partners, slices.words(), busyWords);
        collect(queries.masks[query], queries.tags[query], targets, first, busy);
        if (found >= BATCH) {
          flush();
        }
      }
    }
  }

  private void collect(long query, int queryTag, MaskList targets, int first, int busy) {
    int count = found;
    for (int i = 0; i < busy; i++) {
      int word = busyWords[i];
      long bits = partners[word];
      do {
        int target = first + (word << Slices.WORD_SHIFT) + Long.numberOfTrailingZeros(bits);
        queryTags[count] = queryTag;
        targetTags[count] = targets.tags[target];
        count += Slices.oneIfDisjoint(query, targets.masks[target]);
        bits &= bits - 1;
      } while (bits != 0);
    }
    found = count;
  }

  private void flush() {
    sink.accept(queryTags, targetTags, found);
    found = 0;
  }
}
