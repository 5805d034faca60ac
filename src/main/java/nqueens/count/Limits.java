package nqueens.count;

import nqueens.pairs.DenseJoin;

/**
 * The sizes that cut up the work and keep numbers in range. Results do not depend on them, and
 * tests shrink them so that small boards take the paths of large ones.
 *
 * @param segment the most sets along an edge of a {@link Box}
 * @param narrowCell the most that a cell of a {@link Table} holds without its wide array
 * @param subtotal the size at which a {@link Subtotal} is passed on
 * @param denseBits the widest masks for the dense join
 * @param openRows the most rows of an amazon {@link Half} that a task leaves open
 */
record Limits(int segment, int narrowCell, long subtotal, int denseBits, int openRows) {
  /** A table is then 6 MiB, and a subtotal has room for any amount that a table passes on. */
  static final Limits DEFAULT =
      new Limits(42, Character.MAX_VALUE, 1L << 62, DenseJoin.MAX_BITS, Band.MAX_COLUMNS);
}
