package nqueens.count;

/**
 * One edge of a {@link Box}: some sets, all of one size, of the rows or of the columns of one
 * parity. Bit i of a set stands for line {@code 2 i + parity}.
 */
final class Edge {
  final int parity;

  /** The number of lines of this parity. */
  final int width;

  final int[] sets;

  Edge(int parity, int width, int[] sets) {
    this.parity = parity;
    this.width = width;
    this.sets = sets;
  }

  int queens() {
    return Integer.bitCount(sets[0]);
  }

  /** The lines that each set leaves to the other colour. */
  Edge complement() {
    int[] complements = new int[sets.length];
    for (int i = 0; i < sets.length; i++) {
      complements[i] = sets[i] ^ ((1 << width) - 1);
    }
    return new Edge(parity, width, complements);
  }
}
