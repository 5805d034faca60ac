package nqueens.count;

import nqueens.pairs.DenseJoin;

/**
 * The sizes that keep numbers in range. Results do not depend on them, and tests shrink them so
 * that small boards take the paths of large ones.
 *
 * @param narrowEntry the most that an entry of a {@link Table} holds without its wide array
 * @param subtotal the size at which a {@link Subtotal} is passed on
 * @param denseBits the widest masks for the dense join
 */
record Limits(int narrowEntry, long subtotal, int denseBits) {
  /** A subtotal then has room for any amount that a table passes on. */
  static final Limits DEFAULT = new Limits(Character.MAX_VALUE, 1L << 62, DenseJoin.MAX_BITS);
}
