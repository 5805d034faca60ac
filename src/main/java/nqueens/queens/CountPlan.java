package nqueens.queens;

import com.google.gson.annotations.SerializedName;
import java.math.BigInteger;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import nqueens.Count;
import nqueens.Counts;
import nqueens.Selection;
import nqueens.SymmetricCounts;
import nqueens.queens.board.ClassSizes;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Prefix;
import nqueens.queens.board.Symmetry;
import nqueens.queens.count.Counting;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.count.symmetric.FoldedBoard;
import nqueens.queens.count.symmetric.HalfTurns;
import nqueens.queens.pairs.JoinerSource;
import nqueens.queens.pipeline.ClassSums;
import nqueens.queens.pipeline.ClassSums.SquareSums;
import nqueens.queens.pipeline.Listing;
import nqueens.queens.pipeline.Listing.OutputSpec;
import nqueens.queens.pipeline.search.PrefixTree;
import nqueens.queens.pipeline.search.SearchMethod;
import nqueens.tasks.InterleavedPart;
import nqueens.tasks.Part;
import nqueens.tasks.PortablePlan;
import nqueens.tasks.Sums;
import org.jspecify.annotations.Nullable;

/**
 * A count with every default resolved. <b>Stored format:</b> checkpoints hold the components, under
 * these names.
 *
 * @param numbering changes whenever the same values would give other tasks or sums
 * @param openSquares for a constrained board, the mask of each row's open columns
 * @param symmetric true if the symmetric solutions are asked for, and otherwise null, so that other
 *     plans are stored as release 1.0.0 stored them
 * @param depth the rows that each task fixes, for the methods that visit solutions
 * @param blocks the sizes of the tasks, for the tables
 * @param doubleCheck true for the tables' second cut, and otherwise null
 * @param perSquare true if the queens on each square are counted, and otherwise null
 */
public record CountPlan(
    int numbering,
    int n,
    @Nullable List<Integer> openSquares,
    List<Count> counts,
    @Nullable Boolean symmetric,
    @SerializedName("engine") SearchMethod method,
    @Nullable Integer depth,
    @Nullable TaskSizes blocks,
    @Nullable Boolean doubleCheck,
    @Nullable Boolean perSquare)
    implements PortablePlan<Void> {
  /** The numbering of release 1.0.0. A plan whose tasks are still the same keeps it. */
  static final int FIRST_NUMBERING = 1;

  /**
   * Adds the transpose and shared halves for amazons, larger tasks, constrained tables, the
   * symmetric counts and the double check.
   */
  static final int NUMBERING = 2;

  public CountPlan {
    if (numbering < FIRST_NUMBERING || numbering > NUMBERING) {
      throw new IllegalArgumentException("its numbering of tasks needs a newer nqueens");
    }
    Objects.requireNonNull(method, "its engine needs a newer nqueens");
    Constraints.checkRange("N", n, Prefix.MAX_SIZE);
    boolean onlySymmetric = counts.isEmpty() && Objects.equals(symmetric, true);
    counts = onlySymmetric ? List.of() : List.copyOf(EnumSet.copyOf(counts));
    if ((method == SearchMethod.TABLES) != (blocks != null)
        || (blocks == null) == (depth == null)) {
      throw new IllegalArgumentException("the tables need blocks, and other engines a depth");
    }
    if (openSquares != null && openSquares.size() != n) {
      throw new IllegalArgumentException("the open squares do not fit the plan");
    }
    if (depth != null) {
      Constraints.checkRange("the depth", depth, PrefixTree.maxDepth(n));
    }
  }

  /** Whether any of these counts needs all solutions, and not only the amazon ones. */
  static boolean countsQueens(Collection<Count> counts) {
    return counts.contains(Count.TOTAL) || counts.contains(Count.UNIQUE);
  }

  @Override
  public Part<Void> part() {
    if (method == SearchMethod.TABLES) {
      return tables().part(JoinerSource.CPU);
    }
    // Stored format: only a count of amazons by square leaves out the other solutions' prefixes.
    boolean amazonsOnly = squares() != null && !countsQueens(counts);
    OutputSpec<Void> silent = OutputSpec.silent(amazonsOnly ? Selection.AMAZON : Selection.UNIQUE);
    return listing(/* useSymmetry= */ true, !amazonsOnly, silent).parts().get(0);
  }

  /** The tasks of a plan whose engine visits solutions. */
  <P> Listing<P> listing(boolean useSymmetry, boolean countsQueens, OutputSpec<P> output) {
    int rows = Objects.requireNonNull(depth);
    return new Listing<>(
        n, openSquares, rows, method, useSymmetry, countsQueens, squares(), output);
  }

  /** The sums by square, if they were asked for. */
  public @Nullable SquareSums squares() {
    ClassSums kind = countsQueens(counts) ? ClassSums.QUEENS : ClassSums.AMAZONS;
    return Objects.equals(perSquare, true) ? new SquareSums(kind, n, openSquares == null) : null;
  }

  /** The tasks of a plan whose engine is the tables. */
  Counting tables() {
    return new Counting(
        new OpenBoard(n, openSquares),
        countsQueens(counts),
        counts.contains(Count.AMAZON),
        symmetricSearch(),
        Objects.requireNonNull(blocks),
        isDoubleCheck()
            ? TaskCut.DOUBLE_CHECK
            : numbering == FIRST_NUMBERING ? TaskCut.FIRST_RELEASE : TaskCut.DEFAULT);
  }

  public boolean isDoubleCheck() {
    return Objects.equals(doubleCheck, true);
  }

  private InterleavedPart.@Nullable Tasks symmetricSearch() {
    boolean wantsClasses = counts.contains(Count.AMAZON) || counts.contains(Count.UNIQUE);
    if (openSquares != null || !(wantsClasses || wantsSymmetric())) {
      return null;
    }
    // The two searches share no code, so a double check takes the other one.
    return wantsSymmetric() != isDoubleCheck() ? new FoldedBoard(n) : new HalfTurns(n);
  }

  private boolean wantsSymmetric() {
    return Objects.equals(symmetric, true);
  }

  /** The symmetric counts, if they were asked for, from the sums of all the tasks. */
  public Optional<SymmetricCounts> readSymmetric(Sums sums) {
    if (!wantsSymmetric()) {
      return Optional.empty();
    }
    return Optional.of(
        method == SearchMethod.TABLES
            ? new SymmetricCounts(
                Counting.symmetricClasses(sums, /* amazons= */ false),
                Counting.symmetricClasses(sums, /* amazons= */ true))
            : new SymmetricCounts(
                ClassSums.QUEENS.read(sums).headMap(Symmetry.IMAGES),
                ClassSums.AMAZONS.read(sums).headMap(Symmetry.IMAGES)));
  }

  /** The counts, from the sums of all the tasks. */
  public Counts read(Sums sums) {
    boolean total = counts.contains(Count.TOTAL);
    boolean unique = counts.contains(Count.UNIQUE);
    boolean amazon = counts.contains(Count.AMAZON);
    if (openSquares != null) {
      return Counts.ofConstrained(
          total ? ClassSums.QUEENS.readSolutions(sums) : null,
          amazon ? ClassSums.AMAZONS.readSolutions(sums) : null);
    }
    if (method == SearchMethod.TABLES) {
      return Counts.of(
          total ? Counting.total(sums) : null,
          unique ? Counting.classes(sums, /* amazons= */ false) : null,
          amazon ? Counting.classes(sums, /* amazons= */ true) : null);
    }
    SortedMap<Integer, BigInteger> classes = ClassSums.QUEENS.read(sums);
    return Counts.of(
        total ? ClassSizes.solutions(classes) : null,
        unique ? classes : null,
        amazon ? ClassSums.AMAZONS.read(sums) : null);
  }
}
