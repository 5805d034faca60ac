package nqueens.queens.board;

/**
 * The eight images of a solution under rotation and reflection. Together they are its
 * <em>class</em>, and the lexicographically least of them is its <em>canonical form</em>.
 *
 * <p>An image is a number from 0 (the solution itself) to 7, a sum of the three flags below.
 */
public final class Symmetry {
  public static final int IMAGES = 8;
  public static final int IDENTITY = 0;

  private static final int MIRROR = 1;
  private static final int FLIP = 2;
  private static final int TRANSPOSE = 4;

  private Symmetry() {}

  /** The column of the queen in a row of an image. */
  public static int column(Placement solution, int image, int row) {
    int last = solution.size() - 1;
    int line = (image & FLIP) == 0 ? row : last - row;
    int column = (image & TRANSPOSE) == 0 ? solution.column(line) : solution.row(line);
    return (image & MIRROR) == 0 ? column : last - column;
  }

  /**
   * The image that is a given member of a class, counted from 0. In a class of four or fewer, the
   * flip is the same as the mirror; in a class of two, so is the transpose.
   */
  public static int distinctImage(int classSize, int member) {
    return classSize == IMAGES ? member : member % 2 * MIRROR + member / 2 * TRANSPOSE;
  }

  /** The image that has another's rows as its columns. */
  private static int transposed(int image) {
    return ((image & TRANSPOSE) ^ TRANSPOSE) | ((image & MIRROR) * FLIP) | ((image & FLIP) / FLIP);
  }

  /** The image that is the canonical form, on a board of any size. */
  public static int leastImage(Placement solution) {
    return solution.size() <= Prefix.MAX_SIZE
        ? leastOf(solution, imagesStartingLeast(solution), 1)
        : leastOf(solution, (1 << IMAGES) - 1, 0);
  }

  /** Returns the least of some images, given as a mask, that are known to agree above a row. */
  private static int leastOf(Placement solution, int candidates, int fromRow) {
    int least = Integer.numberOfTrailingZeros(candidates);
    for (int rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
      int image = Integer.numberOfTrailingZeros(rest);
      if (compare(solution, image, least, fromRow) < 0) {
        least = image;
      }
    }
    return least;
  }

  /** The number of different images, on a board of any size. */
  public static int classSize(Placement solution) {
    // A solution in a smaller class equals its own half turn. Few agree with it even in the first
    // row.
    if (column(solution, MIRROR | FLIP, 0) != solution.column(0)) {
      return IMAGES;
    }
    int equalImages = 0;
    for (int image = 0; image < IMAGES; image++) {
      if (compare(solution, image, IDENTITY, 0) == 0) {
        equalImages++;
      }
    }
    return IMAGES / equalImages;
  }

  /** The size of the class if the solution is its canonical form, and otherwise 0. */
  public static int classSizeIfCanonical(Placement solution) {
    int candidates = imagesStartingLeast(solution);
    if ((candidates & (1 << IDENTITY)) == 0) {
      return 0;
    }
    int equalImages = 1;
    for (int rest = candidates & (candidates - 1); rest != 0; rest &= rest - 1) {
      int order = compare(solution, Integer.numberOfTrailingZeros(rest), IDENTITY, 1);
      if (order < 0) {
        return 0;
      }
      if (order == 0) {
        equalImages++;
      }
    }
    return IMAGES >> Integer.numberOfTrailingZeros(equalImages);
  }

  /**
   * The columns of an open row that a canonical form with this prefix may use. No queen on the
   * border is nearer a corner than the first row's, or an image would start with less. A placement
   * whose image starts with the same column passes too, so {@link #classSizeIfCanonical} must still
   * test each. <b>Stored format:</b> the prefixes that this leaves out are gaps in the numbers of
   * tasks.
   */
  public static int canonicalColumns(Prefix prefix, int row) {
    int last = prefix.size() - 1;
    if (prefix.depth() == 0) {
      return row == 0 ? columnRange(0, last / 2) : -1;
    }
    int corner = prefix.column(0);
    if (corner == 0) {
      // The transpose starts in the corner too, so the second row and the second column decide.
      return prefix.depth() > 1 && row < prefix.column(1) ? ~(1 << 1) : -1;
    }
    if (row == last) {
      return columnRange(corner, last - corner);
    }
    return row < corner || row > last - corner ? columnRange(1, last - 1) : -1;
  }

  private static int columnRange(int first, int last) {
    return (-1 << first) & ((2 << last) - 1);
  }

  /**
   * The mask of the images with the least first column. Each image starts with one of the four
   * border queens, seen from one of two corners, so only those queens are read.
   */
  private static int imagesStartingLeast(Placement solution) {
    int last = solution.size() - 1;
    int top = solution.column(0);
    int bottom = solution.column(last);
    int left = solution.row(0);
    int right = solution.row(last);
    int borderQueens = (1 << top) | (1 << bottom) | (1 << left) | (1 << right);
    int mirrored = Integer.reverse(borderQueens) >>> (Integer.SIZE - 1 - last);
    int least = Integer.numberOfTrailingZeros(borderQueens | mirrored);
    // isLeast has two bits for each place along a border: whether it is the least column, and
    // whether its mirror image is. They are the bits of the two images that start on that border.
    long isLeast = (1L << (2 * least)) | (1L << (2 * (last - least) + MIRROR));
    return ((int) (isLeast >>> (2 * top)) & 3)
        | (((int) (isLeast >>> (2 * bottom)) & 3) << FLIP)
        | (((int) (isLeast >>> (2 * left)) & 3) << TRANSPOSE)
        | (((int) (isLeast >>> (2 * right)) & 3) << (TRANSPOSE | FLIP));
  }

  /** Compares two images that agree above this row. */
  private static int compare(Placement solution, int image, int other, int fromRow) {
    for (int row = fromRow; row < solution.size(); row++) {
      int difference = column(solution, image, row) - column(solution, other, row);
      if (difference != 0) {
        return difference;
      }
    }
    return 0;
  }

  /** One of a solution's eight images, as a view of it. */
  public record Image(Placement solution, int image) implements Placement {
    /** An image of the solution with this key. */
    public static Image of(Prefix prefix, long key, int image) {
      return new Image(new PackedPlacement(prefix).at(key), image);
    }

    @Override
    public int size() {
      return solution.size();
    }

    @Override
    public int column(int row) {
      return Symmetry.column(solution, image, row);
    }

    @Override
    public int row(int column) {
      return Symmetry.column(solution, Symmetry.transposed(image), column);
    }
  }

  /**
   * Tells from a key alone that a solution is canonical and in a class of eight. That holds for
   * four in five of the solutions that keep to {@link Symmetry#canonicalColumns}.
   *
   * <p>In such a solution, no queen on the border is nearer a corner than the first row's. So
   * another image can <em>tie</em> with it, by starting with the same column, in only two cases:
   * the first row's queen is in a corner or the middle, or another queen stands on one of the three
   * squares that rotations take it to.
   */
  public static final class CanonicalShortcut {
    /** The parts of a key that put a queen on each of the three squares, where its row is open. */
    private long ranks;

    /** The bits of a key that belong to those rows. */
    private long rows;

    /** Whether the prefix alone allows a tie. */
    private boolean always;

    public CanonicalShortcut(Prefix prefix) {
      assert prefix.depth() > 0 && prefix.openRows() <= Prefix.MAX_OPEN_ROWS;
      int last = prefix.size() - 1;
      int corner = prefix.column(0);
      always = corner == 0 || 2 * corner == last;
      watch(prefix, corner, last);
      watch(prefix, last, last - corner);
      watch(prefix, last - corner, 0);
    }

    private void watch(Prefix prefix, int row, int column) {
      if (row < prefix.depth()) {
        always |= prefix.column(row) == column;
      } else if (((prefix.freeColumns() >>> column) & 1) != 0) {
        ranks |= prefix.keyPart(row - prefix.depth(), column);
        rows |= Prefix.rowMask(row - prefix.depth());
      }
    }

    /** Whether another image may tie with the solution that has this key. */
    public boolean mayTie(long key) {
      return always || (Prefix.equalRanks(key, ranks) & rows) != 0;
    }
  }
}
