package nqueens.count;

import nqueens.board.Amazons;
import nqueens.count.AmazonHalves.Cut;
import nqueens.pairs.SparseJoin;

/** Counts the pairs of halves that share no diagonal and no knight's move. */
final class CutCounter {
  private final Half upper;
  private final Half lower;
  private final SparseJoin join = new SparseJoin();
  private final SparseJoin.Sink sink = this::addPeaceful;
  private final boolean halvesTouch;
  private long solutions;

  CutCounter(int size) {
    upper = new Half(size, /* lower= */ false);
    lower = new Half(size, /* lower= */ true);
    halvesTouch = size % 2 == 0;
  }

  /** The number of solutions, without the cut's weight. */
  long count(Cut cut) {
    solutions = 0;
    upper.list(cut.upper().columns, cut.upper().allowed);
    if (upper.placements.size > 0) {
      lower.list(cut.lower().columns, cut.lower().allowed);
      join.join(upper.placements, lower.placements, sink);
    }
    return solutions;
  }

  private void addPeaceful(int[] upperTags, int[] lowerTags, int count) {
    int peaceful = 0;
    for (int i = 0; i < count; i++) {
      int innermost = Half.innermost(upperTags[i]);
      int oneUp = halvesTouch ? innermost : 0;
      int twoUp = halvesTouch ? Half.second(upperTags[i]) : innermost;
      int clash =
          (Amazons.knightAttacks(oneUp, twoUp) & Half.innermost(lowerTags[i]))
              | (Amazons.knightAttacks(0, oneUp) & Half.second(lowerTags[i]));
      peaceful += (clash - 1) >>> 31;
    }
    solutions += peaceful;
  }
}
