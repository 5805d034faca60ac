package nqueens.count;

import nqueens.board.Amazons;
import nqueens.count.AmazonHalves.Cut;
import nqueens.pairs.SparseJoin;

/** Counts the pairs of halves that share no diagonal and no knight's move. */
final class CutCounter {
  private final Half upper;
  private final Half lower;
  private final SparseJoin join = new SparseJoin(this::addPeaceful);
  private long solutions;

  CutCounter(int size) {
    upper = new Half(size, /* lower= */ false);
    lower = new Half(size, /* lower= */ true);
  }

  /** The number of solutions, without the cut's weight. */
  long count(Cut cut) {
    solutions = 0;
    lower.list(cut.lower().columns, cut.lower().allowed);
    if (lower.placements.size > 0) {
      upper.list(cut.upper().columns, cut.upper().allowed);
      join.join(upper.placements, lower.placements);
    }
    return solutions;
  }

  private void addPeaceful(int[] upperTags, int[] lowerTags, int count) {
    int peaceful = 0;
    for (int i = 0; i < count; i++) {
      int above = Half.innermost(upperTags[i]);
      int oneRowDown = Amazons.knightAttacks(above, Half.second(upperTags[i]));
      int twoRowsDown = Amazons.knightAttacks(0, above);
      int clash =
          (oneRowDown & Half.innermost(lowerTags[i])) | (twoRowsDown & Half.second(lowerTags[i]));
      peaceful += (clash - 1) >>> 31;
    }
    solutions += peaceful;
  }
}
