package nqueens.queens.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqueens.Count;
import nqueens.Counts;
import nqueens.NQueens;
import nqueens.Selection;
import nqueens.Solution;
import nqueens.io.BadInputException;
import nqueens.queens.board.Constraints;
import nqueens.queens.check.Question.CompleteList;
import nqueens.queens.read.ClaimedSolution;
import org.jspecify.annotations.Nullable;

/**
 * The solutions of one board that an input has listed, for finding repeats and omissions. Each is
 * held as its <em>rank</em> among all permutations, so ranks sort as solutions are listed.
 */
final class SeenSolutions {
  /** The ranks of a larger board would not fit a long. */
  private static final int MAX_SIZE = 20;

  /** A free board that is larger has more solutions than an array holds. Classes go one further. */
  private static final int MAX_FREE_SIZE = 18;

  /** Up to this size a count takes about a second, and saves listing the solutions. */
  private static final int MAX_COUNTED_SIZE = 17;

  private static final int UNMET = -1;

  /** The places of a claim, and of the earlier one that it repeats. */
  record Repeat(String place, String original) {}

  private final Constraints board;
  private final int size;
  private final boolean unique;
  private final boolean amazons;
  private final LongArrayList ranks = new LongArrayList();

  /** For each rank, how far its line is after the one before. */
  private final IntArrayList lineSteps = new IntArrayList();

  /** For each rank, the claims before it on its line. It stops at the last that has any. */
  private final IntArrayList earlierOnLine = new IntArrayList();

  private long lastLine;
  private boolean ascending = true;
  private long @Nullable [] sorted;

  SeenSolutions(Constraints board, CompleteList complete, boolean amazons)
      throws BadInputException {
    this.board = board;
    size = board.size();
    this.amazons = amazons;
    unique = complete == CompleteList.UNIQUE;
    int most = amazons || !board.isEmpty() ? MAX_SIZE : MAX_FREE_SIZE + (unique ? 1 : 0);
    if (size > most) {
      throw new BadInputException(
          "--complete can index such a list for N up to " + most + ", not " + size);
    }
  }

  int size() {
    return size;
  }

  /**
   * Takes a true claim for this size of board. Add them all before looking for faults.
   *
   * @param ordinal its number among the claims of its line, from 1
   */
  void add(ClaimedSolution claim, int ordinal) throws BadInputException {
    if (ranks.size() == it.unimi.dsi.fastutil.Arrays.MAX_ARRAY_SIZE) {
      throw new BadInputException("--complete can index " + ranks.size() + " solutions at most");
    }
    long rank = rank(unique ? Checker.canonicalForm(claim) : claim.columns(), 0);
    ascending &= ranks.isEmpty() || ranks.topLong() < rank;
    if (ordinal > 1) {
      earlierOnLine.size(ranks.size());
      earlierOnLine.add(ordinal - 1);
    }
    ranks.add(rank);
    lineSteps.add(Math.toIntExact(claim.line - lastLine));
    lastLine = claim.line;
  }

  /** A digit of the factorial number system is the number of lower columns still unused. */
  private long rank(int[] columns, int base) {
    long rank = 0;
    int used = 0;
    for (int row = 0; row < size; row++) {
      int column = columns[row] - base;
      rank = (rank * (size - row)) + column - Integer.bitCount(used & ~(-1 << column));
      used |= 1 << column;
    }
    return rank;
  }

  Optional<Repeat> firstRepeat() {
    // The first index of each rank that is repeated, once it has been met.
    Long2IntOpenHashMap originals = new Long2IntOpenHashMap();
    long[] inOrder = sorted();
    for (int i = 1; i < ranks.size(); i++) {
      if (inOrder[i] == inOrder[i - 1]) {
        originals.put(inOrder[i], UNMET);
      }
    }
    for (int i = 0; !originals.isEmpty(); i++) {
      long rank = ranks.getLong(i);
      int original = originals.containsKey(rank) ? originals.put(rank, i) : UNMET;
      if (original != UNMET) {
        return Optional.of(new Repeat(place(i), place(original)));
      }
    }
    return Optional.empty();
  }

  private String place(int index) {
    long line = 0;
    for (int i = 0; i <= index; i++) {
      line += lineSteps.getInt(i);
    }
    return Checker.place(
        line, 1 + (index < earlierOnLine.size() ? earlierOnLine.getInt(index) : 0));
  }

  /** The least solution, or canonical form, that a list without repeats lacks. */
  Optional<Solution> firstOmission(int threads) throws InterruptedException {
    NQueens search = new NQueens(size).threads(threads);
    board.queens().forEach(queen -> search.queen(queen.row() + 1, queen.column() + 1));
    board.blocked().forEach(block -> search.block(block.row() + 1, block.column() + 1));
    search.only(Set.of(amazons ? Count.AMAZON : unique ? Count.UNIQUE : Count.TOTAL));
    if (size <= MAX_COUNTED_SIZE && expected(search.count()).longValueExact() == ranks.size()) {
      return Optional.empty();
    }
    OmissionFinder finder = new OmissionFinder();
    search.list(selection(), finder);
    return Optional.ofNullable(finder.absent);
  }

  private BigInteger expected(Counts counts) {
    return switch (selection()) {
      case ALL -> counts.total();
      case UNIQUE -> counts.unique();
      case AMAZON -> counts.amazon();
      case AMAZON_ALL -> counts.amazonTotal();
    };
  }

  private Selection selection() {
    if (amazons) {
      return unique ? Selection.AMAZON : Selection.AMAZON_ALL;
    }
    return unique ? Selection.UNIQUE : Selection.ALL;
  }

  private long[] sorted() {
    if (sorted == null) {
      sorted = ascending ? ranks.elements() : ranks.toLongArray();
      if (!ascending) {
        Arrays.sort(sorted);
      }
    }
    return sorted;
  }

  /** Takes every solution in order, and stops at the first that the input lacks. */
  private final class OmissionFinder implements Predicate<Solution> {
    private final long[] present = sorted();
    private int next;
    private @Nullable Solution absent;

    @Override
    public boolean test(Solution solution) {
      if (next == ranks.size() || present[next++] != rank(solution.columns(), 1)) {
        absent = solution;
      }
      return absent == null;
    }
  }
}
