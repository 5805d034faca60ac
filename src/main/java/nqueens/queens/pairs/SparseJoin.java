package nqueens.queens.pairs;

/**
 * Visits the disjoint pairs of two lists, where few pairs are disjoint. Low bits should be the ones
 * that the lists share most often.
 *
 * <p>It splits on one bit after another: masks that have the bit meet only those that lack it,
 * which saves about a quarter of the tests. First the queries are split, until a group is too small
 * to repay slicing its targets once more; then the targets, until their rows are short. The {@link
 * Slices} compare the next bits, and each pair that passes is checked in full.
 */
final class SparseJoin {
  /** Takes pairs in batches: the two tags at each place, in either order. */
  interface Sink {
    void accept(int[] queryTags, int[] targetTags, int count);
  }

  private static final int LANE_BITS = 6;
  private static final int FEW_QUERIES = 1500;
  private static final int MAX_SPLITS = Long.SIZE - Slices.LANES * LANE_BITS;

  /** Longer rows leave the first-level cache, and shorter ones start their loops too often. */
  private static final int TILE_WORDS = 32;

  private static final int TILE = TILE_WORDS * Long.SIZE;
  private static final int BATCH = 1024;

  private final Slices slices = new Slices(LANE_BITS);
  private final long[] partners = new long[TILE_WORDS];
  private final int[] busyWords = new int[TILE_WORDS];
  private final int[] queryTags = new int[BATCH + TILE];
  private final int[] targetTags = new int[BATCH + TILE];
  private MaskList queries = new MaskList();
  private MaskList targets = new MaskList();
  private Sink sink = (queryTags, targetTags, count) -> {};
  private int found;

  /** Passes every disjoint pair to the sink, and leaves both lists in another order. */
  void join(MaskList first, MaskList second, Sink sink) {
    this.sink = sink;
    // Slicing a mask costs more than looking it up, so the shorter list is the one sliced.
    queries = first.size > second.size ? first : second;
    targets = first.size > second.size ? second : first;
    split(0, queries.size, 0, targets.size, 0);
    flush();
  }

  private void split(int from, int to, int firstTarget, int endTarget, int bit) {
    if (from == to || firstTarget == endTarget) {
      return;
    }
    boolean fewQueries = to - from <= FEW_QUERIES;
    if ((fewQueries && endTarget - firstTarget <= TILE) || bit == MAX_SPLITS) {
      for (int first = firstTarget; first < endTarget; first += TILE) {
        scan(from, to, first, Math.min(endTarget, first + TILE), bit);
      }
      return;
    }
    int withBit = queries.partition(1L << bit, from, to);
    int targetsWithBit = targets.partition(1L << bit, firstTarget, endTarget);
    // The second call reorders both parts of the list that it takes whole, so it must come last.
    if (fewQueries) {
      split(from, withBit, targetsWithBit, endTarget, bit + 1);
      split(from, to, firstTarget, targetsWithBit, bit + 1);
    } else {
      split(withBit, to, firstTarget, targetsWithBit, bit + 1);
      split(from, withBit, firstTarget, endTarget, bit + 1);
    }
  }

  private void scan(int from, int to, int firstTarget, int endTarget, int bit) {
    slices.fill(targets.masks, firstTarget, endTarget, bit);
    for (int query = from; query < to; query++) {
      slices.findDisjoint(queries.masks[query], partners);
      int busy = Slices.listBusyWords(partners, slices.words(), busyWords);
      collect(queries.masks[query], queries.tags[query], firstTarget, busy);
      if (found >= BATCH) {
        flush();
      }
    }
  }

  private void collect(long query, int queryTag, int first, int busy) {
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
