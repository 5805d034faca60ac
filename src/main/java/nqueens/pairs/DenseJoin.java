package nqueens.pairs;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;

/**
 * Counts the disjoint pairs of two lists for each pair of tags, without visiting a pair. Each list
 * comes in <em>runs</em> of one tag.
 *
 * <p>The targets are sliced, one tile at a time. The results for a run of queries go into a {@link
 * BitCounter}, which gives each target's number of partners; population counts then add those up
 * for each run of targets. The time depends on the lengths alone, so this wins where many pairs are
 * disjoint.
 */
public final class DenseJoin {
  /** Takes the numbers of pairs for one tag of the queries. A pair of tags may come in parts. */
  public interface Sink {
    void accept(int queryTag, int[] targetTags, int[] pairs, int count);
  }

  /** The widest masks: the rows of wider lanes would not stay in the cache. */
  public static final int MAX_BITS = 12 * Slices.LANES;

  private static final int TILE_WORDS = Integer.getInteger("dtw", 96);
  private static final int TILE = TILE_WORDS * Long.SIZE;

  /** The planes above these have so few bits that it is quicker to visit them. */
  private static final int BUSY_PLANES = Integer.getInteger("bp", 2);

  private final Sink sink;
  private final Slices slices;
  private final BitCounter counter = new BitCounter(TILE_WORDS + 1);
  private final int[] bitsBefore = new int[TILE_WORDS + 1];
  private final int[] busyWords = new int[TILE_WORDS];
  private final char[] runOf = new char[TILE];
  private final int[] runEnds = new int[TILE];
  private final int[] runTags = new int[TILE];
  private final int[] pairs = new int[TILE];
  private int[] queryEnds = IntArrays.EMPTY_ARRAY;
  private int runs;

  /** For masks of this many bits, at most {@link #MAX_BITS}. */
  public DenseJoin(int bits, Sink sink) {
    this.sink = sink;
    slices = new Slices((bits + Slices.LANES - 1) / Slices.LANES);
  }

  public void join(MaskList queries, MaskList targets) {
    queryEnds = IntArrays.grow(queryEnds, queries.size, 0);
    int queryRuns = findRuns(queries, 0, queries.size, queryEnds);
    int tiles = (targets.size + TILE - 1) / TILE;
    for (int tile = 0; tile < tiles; tile++) {
      load(targets, (int) ((long) targets.size * tile / tiles), (int) (targets.size * (tile + 1L) / tiles));
      for (int run = 0, from = 0; run < queryRuns; from = queryEnds[run++]) {
        countPairs(queries.masks, from, queryEnds[run]);
        sink.accept(queries.tags[from], runTags, pairs, runs);
      }
    }
  }

  /** Lists where the runs of a range end, counted from its start, and returns their number. */
  private static int findRuns(MaskList list, int from, int to, int[] ends) {
    int runs = 0;
    for (int i = from + 1; i <= to; i++) {
      if (i == to || list.tags[i] != list.tags[i - 1]) {
        ends[runs++] = i - from;
      }
    }
    return runs;
  }

  private void load(MaskList targets, int from, int to) {
    slices.fill(targets.masks, from, to, 0);
    runs = findRuns(targets, from, to, runEnds);
    for (int run = 0, start = 0; run < runs; start = runEnds[run++]) {
      runTags[run] = targets.tags[from + start];
      Arrays.fill(runOf, start, runEnds[run], (char) run);
    }
  }

  private void countPairs(long[] queries, int from, int to) {
    counter.reset(slices.words());
    for (int query = from; query < to; query++) {
      slices.findDisjoint(queries[query], counter.input());
      counter.add();
    }
    int planes = counter.finish();
    Arrays.fill(pairs, 0, runs, 0);
    for (int level = 0; level < planes; level++) {
      if (level < BUSY_PLANES) {
        countBitsBefore(counter.plane(level));
        addByRun(counter.plane(level), level);
      } else {
        addByBit(counter.plane(level), level);
      }
    }
  }

  private void countBitsBefore(long[] plane) {
    for (int word = 0, bits = 0; word < slices.words(); word++) {
      bits += Long.bitCount(plane[word]);
      bitsBefore[word + 1] = bits;
    }
  }

  private void addByRun(long[] plane, int level) {
    int before = 0;
    for (int run = 0; run < runs; run++) {
      int end = runEnds[run];
      int word = end >>> Slices.WORD_SHIFT;
      int upToEnd = bitsBefore[word] + Long.bitCount(plane[word] & ~(-1L << end));
      pairs[run] += (upToEnd - before) << level;
      before = upToEnd;
    }
  }

  private void addByBit(long[] plane, int level) {
    int busy = Slices.listBusyWords(plane, slices.words(), busyWords);
    for (int i = 0; i < busy; i++) {
      int word = busyWords[i];
      for (long bits = plane[word]; bits != 0; bits &= bits - 1) {
        pairs[runOf[word << Slices.WORD_SHIFT | Long.numberOfTrailingZeros(bits)]] += 1 << level;
      }
    }
  }
}
