package nqueens.queens.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Attack;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Square;
import nqueens.queens.board.Symmetry;
import nqueens.queens.board.Verifier;
import nqueens.queens.read.ClaimedSolution;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/**
 * What the solutions of an input must answer.
 *
 * @param board the board that each must fit, or null for any
 * @param amazons whether only amazon solutions will do
 * @param complete what the input must list, or null if any solutions will do
 */
public record Question(
    @Nullable Constraints board, boolean amazons, @Nullable CompleteList complete) {
  /** A longer list is not tried under other sizes. */
  private static final int MAX_HINTED = 1000;

  /** What a complete list holds. */
  public enum CompleteList {
    /** Every solution, once. */
    ALL,

    /** One member of each class, whichever it is. */
    UNIQUE
  }

  /** Why a claim is false, or null if it is true. */
  public @Nullable String fault(ClaimedSolution claim, Verifier verifier) {
    Statement stated = claim.stated;
    if (board != null && board.size() != claim.size()) {
      return otherSize(claim, board.size());
    } else if (stated.size() != null && stated.size() != claim.size()) {
      return otherSize(claim, stated.size());
    } else if (claim.defect != null) {
      return claim.defect + hint(claim);
    }
    Attack attack = verifier.lineAttack(claim.columns(), claim.size());
    if (attack != null) {
      return attack + hint(claim);
    } else if (amazons || Boolean.TRUE.equals(stated.amazon())) {
      attack = Verifier.knightAttack(claim);
    }
    if (attack != null) {
      return attack.toString();
    }
    String misfit = board == null || board.isEmpty() ? null : misfit(claim, board);
    return misfit != null ? misfit : falseStatement(claim);
  }

  private static String otherSize(ClaimedSolution claim, int size) {
    return "the solution is for N = " + claim.size() + ", not N = " + size;
  }

  private static @Nullable String misfit(ClaimedSolution claim, Constraints board) {
    for (Square given : board.queens()) {
      if (claim.column(given.row()) != given.column()) {
        return "the given queen at " + given + " is missing";
      }
    }
    for (int row = 0; row < claim.size(); row++) {
      if (board.isBlocked(row, claim.column(row))) {
        return "the queen at " + new Square(row, claim.column(row)) + " is on a blocked square";
      }
    }
    return null;
  }

  private static @Nullable String falseStatement(ClaimedSolution claim) {
    Statement stated = claim.stated;
    for (Square given : stated.givens()) {
      int row = given.row() - claim.firstRow;
      if (row < 0
          || row >= claim.size()
          || claim.column(row) != given.column() - claim.firstColumn) {
        return "the given queen [" + given.row() + ", " + given.column() + "] is missing";
      }
    }
    if (Boolean.FALSE.equals(stated.amazon()) && Amazons.isSolution(claim)) {
      return "this is an amazon solution, but the line says that it is not";
    } else if (stated.classSize() != null && stated.classSize() != Symmetry.classSize(claim)) {
      return "the class size is " + Symmetry.classSize(claim) + ", not " + stated.classSize();
    }
    return null;
  }

  /** A bare list may have a serial number, or be pairs, but only the user can say so. */
  private String hint(ClaimedSolution claim) {
    int size = claim.size();
    if (board != null || !claim.isBareList) {
      return "";
    }
    String read = " (read as N = " + size;
    if (size > MAX_HINTED || size <= 4) {
      return read + ")";
    }
    IntArrayList numbers = new IntArrayList();
    IntArrayList rows = new IntArrayList();
    for (int at = 0; at < size; at++) {
      numbers.add(claim.column(at) + claim.firstColumn);
      rows.addAll(at % 2 == 0 ? List.of(numbers.getInt(at)) : List.of());
    }
    if (!ClaimedSolution.isPermutation(numbers)) {
      if (ClaimedSolution.isPermutation(numbers.subList(1, size))) {
        return read + "; if the first number counts the lines, give -n " + (size - 1) + ")";
      } else if (size % 2 == 0 && ClaimedSolution.isPermutation(rows)) {
        return read + "; if the numbers are pairs, give -n " + (size / 2) + ")";
      }
    }
    return read + ")";
  }
}
