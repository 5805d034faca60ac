package nqueens.board;

/** An amazon moves as a queen and as a knight, so no two may be a knight's move apart. */
public final class Amazons {
  private Amazons() {}

  /**
   * The columns of a row that are a knight's move from the two rows above it. Each argument is a
   * mask: the column of that row's queen, or 0 where there is none.
   */
  private static int knightAttacks(int oneRowUp, int twoRowsUp) {
    return oneRowUp << 2 | oneRowUp >>> 2 | twoRowsUp << 1 | twoRowsUp >>> 1;
  }

  /** The columns of a row that are a knight's move from the prefix's queens above it. */
  public static int knightAttacks(Prefix prefix, int row) {
    return knightAttacks(queen(prefix, row - 1), queen(prefix, row - 2));
  }

  /** Whether no two queens of the prefix are a knight's move apart. */
  public static boolean allows(Prefix prefix) {
    for (int row = 1; row < prefix.depth(); row++) {
      if ((knightAttacks(prefix, row) & queen(prefix, row)) != 0) {
        return false;
      }
    }
    return true;
  }

  /**
   * Moves the keys of the amazon solutions to the front, in order, and returns their number. It
   * takes one pass for each open row and never branches on a key; each pass drops about a quarter.
   *
   * @param prefix one that {@link #allows} accepts
   */
  public static int filter(Prefix prefix, long[] keys, int count) {
    int[] queenByRank = new int[Prefix.RANK_MASK + 1];
    for (int rank = 0; rank < queenByRank.length; rank++) {
      queenByRank[rank] = 1 << prefix.freeColumn(rank);
    }
    int left = count;
    for (int openRow = 0; openRow < prefix.openRows(); openRow++) {
      left = keepSafeInRow(prefix, openRow, queenByRank, keys, left);
    }
    return left;
  }

  private static int keepSafeInRow(
      Prefix prefix, int openRow, int[] queenByRank, long[] keys, int count) {
    int fromPrefix = knightAttacks(prefix, prefix.depth() + openRow);
    int oneRowUpIsOpen = openRow >= 1 ? -1 : 0;
    int twoRowsUpIsOpen = openRow >= 2 ? -1 : 0;
    int kept = 0;
    for (int i = 0; i < count; i++) {
      long key = keys[i];
      int oneRowUp = queenByRank[Prefix.rankAt(key, openRow - 1)] & oneRowUpIsOpen;
      int twoRowsUp = queenByRank[Prefix.rankAt(key, openRow - 2)] & twoRowsUpIsOpen;
      int attacks = fromPrefix | knightAttacks(oneRowUp, twoRowsUp);
      int clash = attacks & queenByRank[Prefix.rankAt(key, openRow)];
      keys[kept] = key;
      kept += (clash - 1) >>> 31;
    }
    return kept;
  }

  private static int queen(Prefix prefix, int row) {
    return row >= 0 && row < prefix.depth() ? 1 << prefix.column(row) : 0;
  }
}
