package nqueens.queens.pipeline;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.Consumer;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;
import nqueens.queens.board.Symmetry.Image;
import nqueens.queens.pipeline.dictionary.Partition;

/** Turns solutions into pieces of bounded size for the reader. Many threads call it at once. */
public interface SolutionEncoder<P> {
  /**
   * Passes on solutions in the order given.
   *
   * @param keys the solutions under the prefix, or dictionary entries where the classes are listed;
   *     they are valid only during the call
   */
  void encode(Prefix prefix, LongArrayList keys, Consumer<P> pieces);

  /** A {@link SolutionEncoder} that can also list whole classes, whose members share no prefix. */
  interface MemberEncoder<P> extends SolutionEncoder<P> {
    void encode(ClassMembers members, Consumer<P> pieces);
  }

  /**
   * A cursor over every solution of some dictionary entries, class by class. As a {@link
   * Placement}, it is the current solution.
   */
  final class ClassMembers implements Placement {
    private final Prefix prefix;
    private final LongArrayList entries;

    /** The canonical form is unpacked once, for up to eight images to read. */
    private final ArrayPlacement canonical;

    private int nextEntry;
    private long entry;
    private int member;
    private int image;

    public ClassMembers(Prefix prefix, LongArrayList entries) {
      this.prefix = prefix;
      this.entries = entries;
      canonical = ArrayPlacement.of(new int[prefix.size()]);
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
}
