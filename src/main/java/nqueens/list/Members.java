package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.board.Columns;
import nqueens.board.Image;
import nqueens.board.Placement;
import nqueens.board.Prefix;
import nqueens.board.Symmetry;
import nqueens.dictionary.Partition;

/**
 * Steps through every solution of some dictionary entries, class by class, and is the current one.
 */
public final class Members implements Placement {
  private final Prefix prefix;
  private final LongArrayList entries;

  /** Unpacked once, for up to eight images to read. */
  private final Columns canonical;

  private int nextEntry;
  private long entry;
  private int member;
  private int image;

  Members(Prefix prefix, LongArrayList entries) {
    this.prefix = prefix;
    this.entries = entries;
    canonical = Columns.of(new int[prefix.size()]);
  }

  /** Moves to the first or the next solution, or returns false after the last. */
  public boolean next() {
    if (++member >= Partition.classSize(entry)) {
      if (nextEntry == entries.size()) {
        return false;
      }
      entry = entries.getLong(nextEntry++);
      canonical.unpack(prefix, entry);
      member = 0;
    }
    image = Symmetry.distinctImage(Partition.classSize(entry), member);
    return true;
  }

  /** The prefix of the canonical form. */
  public Prefix prefix() {
    return prefix;
  }

  /** The entry of the solution's class. */
  public long entry() {
    return entry;
  }

  /** Which {@linkplain Symmetry image} of the canonical form the solution is. */
  public int image() {
    return image;
  }

  @Override
  public int size() {
    return canonical.size();
  }

  @Override
  public int column(int row) {
    return Symmetry.column(canonical, image, row);
  }

  @Override
  public int row(int column) {
    return new Image(canonical, image).row(column);
  }
}
