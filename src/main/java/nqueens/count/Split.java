package nqueens.count;

import java.util.Arrays;
import java.util.Optional;
import nqueens.pairs.Subsets;

/**
 * The cells with a given number of white queens in the odd rows, cut into numbered boxes.
 *
 * <p>The sets of each parity stand in increasing order, cut into <em>segments</em>, and a box takes
 * one segment for each edge. The symmetries of the board map boxes to boxes, so only the least box
 * of each orbit is counted:
 *
 * <ul>
 *   <li>Transposing swaps the rows' segments with the columns'.
 *   <li>Even N: the odd sets are the even ones reversed, so a half turn swaps odd with even. The
 *       mirror swaps the colours. It maps a split to another, which is left out; or to itself, with
 *       each segment taken to its complement.
 *   <li>Odd N: the mirror and the flip reverse the sets, so the odd ones are taken up to reversal.
 * </ul>
 */
final class Split {
  /** Shorter segments would spend more time on listing than on joining. */
  private static final int MIN_SEGMENT = 16;

  /** Shortens the segments where a cell has many placements. */
  private static final double PLACEMENTS_PER_LIST = 400_000;

  private final int size;
  private final boolean mirrorsItself;
  private final int[] evenSets;
  private final int[] oddSets;
  private final int evenSegments;
  private final int oddSegments;

  Split(int size, int oddQueens, int maxSegment) {
    this.size = size;
    int oddWidth = size / 2;
    mirrorsItself = size % 2 == 0 && 2 * oddQueens == oddWidth;
    evenSets = Subsets.ofSize(size - oddWidth, oddQueens + size % 2);
    int[] sets = Subsets.ofSize(oddWidth, oddQueens);
    int kept = 0;
    for (int set : sets) {
      int reversed = Subsets.reverse(set, oddWidth);
      if (size % 2 == 0 || set <= reversed) {
        sets[kept++] = size % 2 == 0 ? reversed : set;
      }
    }
    oddSets = Arrays.copyOf(sets, kept);
    int mostQueens = Math.max(oddQueens + size % 2, oddWidth - oddQueens);
    double longest = Math.sqrt(PLACEMENTS_PER_LIST / placementsPerCell(mostQueens));
    // With fewer than four segments, too many boxes are their own images.
    double quarter = Math.max(MIN_SEGMENT, Math.ceil(evenSets.length / 4.0));
    int segment = (int) Math.max(1, Math.min(maxSegment, Math.min(longest, quarter)));
    evenSegments = segments(evenSets.length, segment);
    oddSegments = segments(oddSets.length, segment);
  }

  /** Whether the split can hold a solution, and is not the mirror image of one that is counted. */
  static boolean isNeeded(int size, int oddQueens) {
    int white = 2 * oddQueens + size % 2;
    return (size % 2 == 1 || 2 * white >= size)
        && fitsOneColour(size, Math.max(white, size - white));
  }

  /**
   * The diagonals of m queens on one colour are at least two apart, so their squared distances from
   * their mean add up to m (m^2 - 1) / 3 or more in each direction. Both directions together give
   * twice the same sum for the queens' rows and columns, which is n (n^2 - 1) / 6 at most.
   */
  private static boolean fitsOneColour(int size, int queens) {
    return 2 * queens * (queens * queens - 1) <= size * (size * size - 1);
  }

  /**
   * A rough figure, but the same on every machine: all the orders of the columns, less those with
   * two queens on a diagonal.
   */
  private double placementsPerCell(int queens) {
    double placements = 1;
    for (int queen = 1; queen <= queens; queen++) {
      placements *= queen * StrictMath.exp(-3.3 * (queen - 1) / size);
    }
    return placements;
  }

  /** Complements reverse the order of the sets, so they need an even cut that reads both ways. */
  private int segments(int sets, int longest) {
    int segments = (sets + longest - 1) / longest;
    return mirrorsItself ? segments + segments % 2 : segments;
  }

  long boxes() {
    long perSide = (long) evenSegments * oddSegments;
    return perSide * perSide;
  }

  /** The box with this number, or nothing if symmetry leaves it to another. */
  Optional<Box> box(long number) {
    int evenColumns = (int) (number % evenSegments);
    int oddColumns = (int) (number / evenSegments % oddSegments);
    int evenRows = (int) (number / evenSegments / oddSegments % evenSegments);
    int oddRows = (int) (number / evenSegments / oddSegments / evenSegments);
    long[] orbit = orbit(evenRows, oddRows, evenColumns, oddColumns);
    int equal = 0;
    for (long image : orbit) {
      if (image < number) {
        return Optional.empty();
      }
      equal += image == number ? 1 : 0;
    }
    int mirrorSplits = size % 2 == 0 && !mirrorsItself ? 2 : 1;
    return Optional.of(
        new Box(
            edge(0, evenRows),
            edge(0, evenColumns),
            edge(1, oddRows),
            edge(1, oddColumns),
            mirrorSplits * orbit.length / equal,
            size % 2 == 1));
  }

  private long[] orbit(int evenRows, int oddRows, int evenColumns, int oddColumns) {
    long[] orbit = new long[size % 2 == 1 ? 2 : mirrorsItself ? 8 : 4];
    for (int image = 0; image < orbit.length; image++) {
      boolean transpose = (image & 1) != 0;
      boolean halfTurn = (image & 2) != 0;
      boolean mirror = (image & 4) != 0;
      long rows = side(evenRows, oddRows, halfTurn, mirror);
      long columns = side(evenColumns, oddColumns, halfTurn != mirror, mirror);
      long perSide = (long) evenSegments * oddSegments;
      orbit[image] = transpose ? columns * perSide + rows : rows * perSide + columns;
    }
    return orbit;
  }

  private long side(int even, int odd, boolean swapped, boolean complemented) {
    long side = swapped ? (long) even * evenSegments + odd : (long) odd * evenSegments + even;
    return complemented ? (long) evenSegments * oddSegments - 1 - side : side;
  }

  private Edge edge(int parity, int segment) {
    int[] sets = parity == 0 ? evenSets : oddSets;
    int segments = parity == 0 ? evenSegments : oddSegments;
    int from = cut(sets.length, segment, segments);
    int to = cut(sets.length, segment + 1, segments);
    return new Edge(parity, (size + 1 - parity) / 2, Arrays.copyOfRange(sets, from, to));
  }

  private static int cut(int sets, int segment, int segments) {
    return 2 * segment <= segments
        ? sets * segment / segments
        : sets - sets * (segments - segment) / segments;
  }
}
