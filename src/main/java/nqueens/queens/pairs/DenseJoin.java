package nqueens.queens.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import nqueens.queens.pairs.PairTable.Placements;

/**
 * Counts the disjoint pairs of two lists for each pair of tags, without visiting a pair. Each list
 * comes in <em>runs</em> of one tag.
 *
 * <p>The targets are sliced, one {@link TargetTile} at a time. The results for a run of queries go
 * into a {@link BitCounter}, which gives each target's number of partners, and the tile adds those
 * up for each of its runs. The time depends on the lengths alone, so this wins where many pairs are
 * disjoint.
 *
 * <p>Where the runs are long, the targets are first divided into <em>groups</em> by their busiest
 * diagonals, and a query skips each group that has one of its own. Each such diagonal saves about a
 * fifth of the tests, but doubles the sums by run.
 */
final class DenseJoin {
  /** Takes the numbers of pairs for one tag of the queries. A pair of tags may come in parts. */
  interface Sink {
    void accept(int queryTag, int[] targetTags, int[] pairs, int count);
  }

  private static final int SAMPLES = 128;

  /** The pairs for each pair of tags that repay two groups. Twice the groups need four times. */
  private static final long LEAST_PAIRS_TO_DIVIDE = 1500;

  // Measured costs: what this join pays beyond the sparse one, and what that one pays to visit.
  private static final double NANOS_MORE_PER_PAIR = 0.008;
  private static final double NANOS_PER_PAIR_OF_TAGS = 4;
  private static final double NANOS_PER_VISIT = 8;

  private final SquareSlices slices = new SquareSlices();
  private final TargetTile tile = new TargetTile();
  private final BitCounter counter = new BitCounter(TargetTile.MAX_WORDS);
  private final MaskList group = new MaskList();
  private final IntArrayList runEnds = new IntArrayList();

  /** Whether this can join two lists that are not empty, and should beat {@link SparseJoin}. */
  static boolean suits(MaskList queries, MaskList targets, int pairsOfTags) {
    // A query with no queen would not meet the padding of the targets.
    int queens = Long.bitCount(queries.masks[0]) / 2;
    if (queens == 0 || queens > SquareSlices.MAX_QUEENS) {
      return false;
    }
    int disjoint = 0;
    for (int query = 0; query < SAMPLES; query++) {
      disjoint += disjointSamples(sample(queries, query), targets);
    }
    double pairs = (double) queries.size * targets.size;
    double visits = pairs * disjoint / (SAMPLES * SAMPLES);
    return NANOS_MORE_PER_PAIR * pairs + NANOS_PER_PAIR_OF_TAGS * pairsOfTags
        < NANOS_PER_VISIT * visits;
  }

  private static int disjointSamples(long query, MaskList targets) {
    int disjoint = 0;
    for (int target = 0; target < SAMPLES; target++) {
      disjoint += Slices.oneIfDisjoint(query, sample(targets, target));
    }
    return disjoint;
  }

  private static long sample(MaskList list, int sample) {
    return list.masks[(int) ((long) list.size * sample / SAMPLES)];
  }

  /** The number of diagonals that divide the targets into groups. */
  private static int groupBits(MaskList queries, MaskList targets, int pairsOfTags) {
    long pairs = (long) queries.size * targets.size;
    int bits = 0;
    while (pairs / pairsOfTags >= LEAST_PAIRS_TO_DIVIDE << (2 * bits)) {
      bits++;
    }
    return bits;
  }

  /** Counts the pairs of queries, as {@link Placements#listSquares} gives them, and targets. */
  void join(MaskList queries, long[][] diagonals, MaskList targets, int pairsOfTags, Sink sink) {
    runEnds.clear();
    for (int from = 0; from < queries.size; from = runEnds.topInt()) {
      runEnds.push(queries.endOfRun(from));
    }
    int dividing = (1 << groupBits(queries, targets, pairsOfTags)) - 1;
    for (int taken = 0; taken <= dividing; taken++) {
      group.selectMatching(targets, dividing, taken);
      for (int next = 0; next < group.size; ) {
        next = tile.load(group, next);
        slices.fill(tile, diagonals);
        joinTile(queries, taken, sink);
      }
    }
  }

  private void joinTile(MaskList queries, int taken, Sink sink) {
    for (int run = 0, from = 0; run < runEnds.size(); from = runEnds.getInt(run++)) {
      counter.reset(tile.words());
      slices.countPartners(queries.masks, from, runEnds.getInt(run), taken, counter);
      counter.finish();
      sink.accept(queries.tags[from], tile.tags, tile.sumByRun(counter), tile.runs);
    }
  }
}
