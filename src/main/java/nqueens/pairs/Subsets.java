package nqueens.pairs;

/** Numbers the bit masks of each size in increasing order, so that tables over them are dense. */
public final class Subsets {
  private static final int[][] BINOMIAL = pascalsTriangle();

  private Subsets() {}

  /** The number of ways to choose {@code size} of {@code width} bits. */
  public static int count(int width, int size) {
    return size < 0 || size > width ? 0 : BINOMIAL[width][size];
  }

  /** For each mask of {@code width} bits, the number of smaller masks with as many bits set. */
  public static int[] ranks(int width) {
    int[] ranks = new int[1 << width];
    int[] seen = new int[width + 1];
    for (int mask = 0; mask < ranks.length; mask++) {
      ranks[mask] = seen[Integer.bitCount(mask)]++;
    }
    return ranks;
  }

  private static int[][] pascalsTriangle() {
    int[][] rows = new int[Integer.SIZE][Integer.SIZE];
    for (int width = 0; width < Integer.SIZE; width++) {
      rows[width][0] = 1;
      for (int size = 1; size <= width; size++) {
        rows[width][size] = rows[width - 1][size - 1] + rows[width - 1][size];
      }
    }
    return rows;
  }
}
