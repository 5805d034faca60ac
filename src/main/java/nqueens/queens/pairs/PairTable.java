package nqueens.queens.pairs;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/**
 * Describes a table of numbers of disjoint pairs, for a {@link Joiner} to fill. Cells may share an
 * entry: cell (r, c) has entry {@code rowStarts[r] + columns[c]}.
 *
 * @param entries the size of the table
 * @param joins fill different entries, and leave the rest at 0
 */
public record PairTable(int entries, List<Join> joins, IntList rowStarts, IntList columns) {
  /**
   * A tag of a {@link Source} has a row in its upper bits, and a column in this many lower ones.
   */
  public static final int COLUMN_BITS = 16;

  private static final int COLUMN_MASK = (1 << COLUMN_BITS) - 1;

  /** Makes a list on demand. Equal sources make equal lists, so a joiner may keep the list. */
  public interface Source {
    /** Replaces the list's content. All masks have as many bits, and equal tags stand together. */
    void list(MaskList list);
  }

  /** A source whose masks are the diagonals of queens. Only those can be a dense join's queries. */
  public interface Placements extends Source {
    /** The bits of a column's number. Rows and columns are numbered as the source likes. */
    int LINE_BITS = 4;

    /** The place of the lowest diagonals among the {@link #squares}. */
    int DIAGONALS_SHIFT = Integer.SIZE + Character.SIZE;

    /**
     * Says where some queens stand. From the top, a word has the lowest 16 bits of their mask, 16
     * bits for the set of their rows, and 32 for their columns, with the first row's lowest.
     */
    static long squares(long mask, int rows, int columns) {
      return (mask << DIAGONALS_SHIFT)
          | ((long) rows << Integer.SIZE)
          | Integer.toUnsignedLong(columns);
    }

    /** Makes the same list, but with the {@link #squares} in place of each mask. */
    void listSquares(MaskList list);

    /** The two diagonals through each square, by row and column, of the last list. */
    long[][] diagonals();
  }

  /** A list, and how its tags are turned into places in the table. */
  public record Operand(Source source, int offset, int rowStride, int columnStride) {
    int place(int tag) {
      return offset + (tag >>> COLUMN_BITS) * rowStride + (tag & COLUMN_MASK) * columnStride;
    }
  }

  /**
   * Each disjoint pair of a query and a target adds one at the sum of their places.
   *
   * @param targets should have neighbouring places for neighbouring tags
   * @param entries the number of different sums
   */
  public record Join(Operand queries, Operand targets, int entries) {}
}
