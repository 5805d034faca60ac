package nqueens.search;

import java.util.function.Consumer;
import nqueens.board.Amazons;
import nqueens.board.Prefix;
import nqueens.board.Symmetry;

/**
 * The prefixes that a search must complete, in lexicographic order. None is stored, as a large
 * board has trillions: each is found from its {@linkplain Prefix#number number}.
 *
 * @param canonicalOnly leaves out the squares that no canonical form uses
 * @param amazonsOnly leaves out the prefixes with two queens a knight's move apart
 */
public record PrefixTree(int size, boolean canonicalOnly, boolean amazonsOnly) {
  /** The longest prefixes whose numbers fit a {@code long}. */
  public static int maxDepth(int size) {
    return Math.min(size, (int) (Math.log(0x1p62) / Math.log(size)));
  }

  /** One more than the greatest number of a prefix of this depth. */
  public long numbers(int depth) {
    long numbers = 1;
    for (int row = 0; row < depth; row++) {
      numbers *= size;
    }
    return numbers;
  }

  /** The first prefix of this depth whose number is at least {@code from}, or {@link #numbers}. */
  public long firstFrom(long from, int depth) {
    long first = firstFrom(from, Prefix.empty(size), 0, numbers(depth));
    return first < 0 ? numbers(depth) : first;
  }

  /** Searches the {@code span} numbers from {@code base}, which all start with this prefix. */
  private long firstFrom(long from, Prefix prefix, long base, long span) {
    if (from >= base + span) {
      return -1;
    }
    if (span == 1) {
      return base;
    }
    long step = span / size;
    int notBefore = -1 << (int) (Math.max(0, from - base) / step);
    for (int rest = branches(prefix) & notBefore; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      long first = firstFrom(from, prefix.extend(column), base + column * step, step);
      if (first >= 0) {
        return first;
      }
    }
    return -1;
  }

  /** Visits, in order, the prefixes that extend this one until a key can hold their open rows. */
  public void subdivide(Prefix prefix, Consumer<Prefix> visitor) {
    if (prefix.openRows() <= Prefix.MAX_OPEN_ROWS) {
      visitor.accept(prefix);
      return;
    }
    for (int rest = branches(prefix); rest != 0; rest &= rest - 1) {
      subdivide(prefix.extend(Integer.numberOfTrailingZeros(rest)), visitor);
    }
  }

  /** For each open row, the columns that its queen may take. */
  public int[] allowed(Prefix prefix) {
    int[] allowed = new int[prefix.openRows()];
    for (int openRow = 0; openRow < allowed.length; openRow++) {
      allowed[openRow] = allowed(prefix, prefix.depth() + openRow);
    }
    return allowed;
  }

  private int allowed(Prefix prefix, int row) {
    return prefix.safeColumns(row) & (canonicalOnly ? Symmetry.canonicalColumns(prefix, row) : -1);
  }

  /** The columns that extend a prefix by one row. */
  public int branches(Prefix prefix) {
    int row = prefix.depth();
    return allowed(prefix, row) & (amazonsOnly ? ~Amazons.knightAttacks(prefix, row) : -1);
  }

  /** A rough share of the search that lies under the first row's queen in this column. */
  public double work(int column) {
    if (!canonicalOnly) {
      return 1.0 / size;
    }
    // The canonical form's three other border queens each keep this far from both corners.
    double room = Math.max(0, 1 - 2.0 * column / size);
    return (column == 0 ? 0.5 : room * room) / size;
  }
}
