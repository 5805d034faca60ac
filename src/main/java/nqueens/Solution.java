package nqueens;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Attack;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.PackedPlacement;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;
import nqueens.queens.board.Symmetry.Image;
import nqueens.queens.board.Verifier;
import org.jspecify.annotations.Nullable;

/**
 * One solution: a queen in each row, none of which attacks another. Rows and columns count from 1
 * at the top left. It is immutable, so it may be kept, and shared between threads.
 *
 * <p>Solutions are ordered by size and then lexicographically by columns, as listings are. A
 * solution's <em>images</em> are its rotations and reflections; together they are its
 * <em>class</em>.
 */
public final class Solution implements Comparable<Solution> {
  // A solution is an image of a base, which is either a key under a prefix or an array. Listings
  // make millions of the first kind, which costs one small object each.
  private final @Nullable Prefix prefix;
  private final long key;
  private final @Nullable FixedPlacement array;
  private final int image;

  private Solution(@Nullable Prefix prefix, long key, @Nullable FixedPlacement array, int image) {
    this.prefix = prefix;
    this.key = key;
    this.array = array;
    this.image = image;
  }

  static Solution packed(Prefix prefix, long key, int image) {
    return new Solution(prefix, key, null, image);
  }

  /** Takes over an array of verified columns, counted from 0. */
  static Solution verified(int[] columns) {
    return new Solution(null, 0, new FixedPlacement(columns), Symmetry.IDENTITY);
  }

  /**
   * Verifies a placement, in linear time. The array is copied.
   *
   * @param columns the queen's column in each row from the top, counted from 1; there are from 1 to
   *     {@value SolutionFinder#MAX_SIZE} rows
   * @throws IllegalArgumentException naming a queen that is off the board, or two that attack each
   *     other
   */
  public static Solution of(int... columns) {
    int size = Constraints.checkRange("N", columns.length, Constraints.MAX_SIZE);
    int[] fromZero = new int[size];
    for (int row = 0; row < size; row++) {
      fromZero[row] = columns[row] - 1;
      if (fromZero[row] < 0 || fromZero[row] >= size) {
        throw new IllegalArgumentException(
            "row %s has column %s, but columns go from 1 to %s"
                .formatted(row + 1, columns[row], size));
      }
    }
    Attack attack = new Verifier().lineAttack(fromZero, size);
    if (attack != null) {
      throw new IllegalArgumentException(attack.toString());
    }
    return verified(fromZero);
  }

  /** The number of rows, of columns and of queens. */
  public int size() {
    return prefix == null ? base().size() : prefix.size();
  }

  /**
   * The column of the queen in a row.
   *
   * @throws IllegalArgumentException unless the row is from 1 to the size
   */
  public int column(int row) {
    if (row < 1 || row > size()) {
      throw new IllegalArgumentException("the row must be from 1 to " + size() + ", not " + row);
    }
    return prefix != null && image == Symmetry.IDENTITY
        ? 1 + prefix.column(key, row - 1)
        : 1 + placement().column(row - 1);
  }

  /** The queen's column in each row from the top, in a new array. */
  public int[] columns() {
    int[] columns = new int[size()];
    if (prefix != null && image == Symmetry.IDENTITY) {
      for (int row = 0; row < columns.length; row++) {
        columns[row] = 1 + prefix.column(key, row);
      }
    } else {
      Placement queens = placement();
      for (int row = 0; row < columns.length; row++) {
        columns[row] = 1 + queens.column(row);
      }
    }
    return columns;
  }

  /** The number of different images: 1, 2, 4 or 8. */
  public int classSize() {
    return Symmetry.classSize(base());
  }

  /** The least of the images, which {@link Selection#UNIQUE} lists for the whole class. */
  public Solution canonical() {
    return imageOfBase(Symmetry.leastImage(base()));
  }

  /** The different images in order, this solution among them. They share its memory. */
  public List<Solution> images() {
    Solution[] images = new Solution[classSize()];
    Arrays.setAll(images, member -> imageOfBase(Symmetry.distinctImage(images.length, member)));
    Arrays.sort(images);
    return List.of(images);
  }

  /** Whether it is an amazon solution: no two queens are a knight's move apart. */
  public boolean isAmazon() {
    return Amazons.isSolution(base());
  }

  private Solution imageOfBase(int image) {
    return new Solution(prefix, key, array, image);
  }

  private Placement base() {
    return prefix == null ? Objects.requireNonNull(array) : new PackedPlacement(prefix).at(key);
  }

  private Placement placement() {
    return new Image(base(), image);
  }

  @Override
  public int compareTo(Solution other) {
    int size = size();
    int order = Integer.compare(size, other.size());
    Placement own = placement();
    Placement others = other.placement();
    for (int row = 0; order == 0 && row < size; row++) {
      order = Integer.compare(own.column(row), others.column(row));
    }
    return order;
  }

  /** Whether the other has the same queens. Different images of one class are not equal. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution solution && compareTo(solution) == 0;
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(columns());
  }

  /** The columns with spaces between them, as the command line prints them. */
  @Override
  public String toString() {
    StringBuilder line = new StringBuilder();
    for (int column : columns()) {
      line.append(line.isEmpty() ? "" : " ").append(column);
    }
    return line.toString();
  }

  /** A placement of any size that never changes, so that threads may share it. */
  private static final class FixedPlacement implements Placement {
    private final int[] columns;

    /** The inverse of the columns. It is made on first use, as it doubles the memory. */
    private volatile int @Nullable [] rows;

    /** Takes over the array, which the caller must not change again. */
    FixedPlacement(int[] columns) {
      this.columns = columns;
    }

    @Override
    public int size() {
      return columns.length;
    }

    @Override
    public int column(int row) {
      return columns[row];
    }

    @Override
    public int row(int column) {
      int[] inverse = rows;
      if (inverse == null) {
        inverse = new int[columns.length];
        for (int row = 0; row < columns.length; row++) {
          inverse[columns[row]] = row;
        }
        rows = inverse;
      }
      return inverse[column];
    }
  }
}
