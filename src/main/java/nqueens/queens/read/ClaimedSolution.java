package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import nqueens.io.Item;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Attack;
import nqueens.queens.board.Square;
import org.jspecify.annotations.Nullable;

/** What the input says is a solution. It is a placement only if it has no {@link #defect}. */
public final class ClaimedSolution extends ArrayPlacement {
  /** What a record says of its solution. The givens are counted as the solution is. */
  public record Statement(
      @Nullable Integer size,
      @Nullable Integer classSize,
      @Nullable Boolean amazon,
      List<Square> givens) {
    static final Statement NONE = new Statement(null, null, null, List.of());
  }

  public Statement stated = Statement.NONE;

  /** Why it is not one queen in each row and on the board, or null if it is. */
  public @Nullable String defect;

  /** The number of its first line. */
  public long line;

  /** Whether it was written as a list with no brackets, which a stated size may read otherwise. */
  public boolean isBareList;

  // These are the numbers that it gives to the first row and to the first column.
  public int firstRow = 1;
  public int firstColumn = 1;

  /** A list of columns, which count from 0 if there is a 0 and else from 1. */
  static ClaimedSolution ofColumns(long line, IntArrayList numbers) {
    return new ClaimedSolution().setColumns(line, numbers.elements(), numbers.size());
  }

  /** Takes over the array. The fast path calls this on one object for line after line. */
  ClaimedSolution setColumns(long line, int[] numbers, int size) {
    this.line = line;
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (int row = 0; row < size; row++) {
      least = Math.min(least, numbers[row]);
      most = Math.max(most, numbers[row]);
    }
    int base = least <= 0 ? 0 : 1;
    for (int row = 0; row < size; row++) {
      numbers[row] -= base;
    }
    firstRow = base;
    firstColumn = base;
    set(numbers, size);
    boolean fits = least >= 0 && most - base < size;
    defect = size == 0 ? "there are no queens" : fits ? null : offTheBoard();
    return this;
  }

  private String offTheBoard() {
    int row = 0;
    while (column(row) >= 0 && column(row) < size()) {
      row++;
    }
    int written = column(row) + firstColumn;
    return ("the queen of row " + (row + 1) + " is in column " + written)
        + (written == Item.HUGE ? " or beyond" : "")
        + (", off a board whose columns go from " + firstColumn)
        + (" to " + (size() - 1 + firstColumn));
  }

  /** Pairs of a row and a column, in any order. Rows count from 0 if one is 0, as columns do. */
  static ClaimedSolution ofPairs(long line, IntArrayList pairs) {
    int size = pairs.size() / 2;
    int firstRow = 1;
    for (int pair = 0; pair < size; pair++) {
      firstRow = pairs.getInt(2 * pair) == 0 ? 0 : firstRow;
    }
    int[] columns = new int[size];
    boolean[] taken = new boolean[size];
    String defect = null;
    for (int pair = 0; pair < size && defect == null; pair++) {
      int row = pairs.getInt(2 * pair) - firstRow;
      if (row < 0 || row >= size) {
        defect = "pair " + (pair + 1) + " is off a board of size " + size;
      } else if (taken[row]) {
        defect = "row " + (row + 1) + " has more than one queen";
      } else {
        taken[row] = true;
        columns[row] = pairs.getInt((2 * pair) + 1);
      }
    }
    ClaimedSolution claim = new ClaimedSolution().setColumns(line, columns, size);
    claim.firstRow = firstRow;
    claim.defect = defect == null ? claim.defect : defect;
    return claim;
  }

  /** The rows of a full square. */
  static ClaimedSolution ofGrid(List<GridRow> rows) {
    ClaimedSolution claim = new ClaimedSolution();
    claim.line = rows.get(0).line;
    claim.set(new int[rows.size()], rows.size());
    String queenSigns = rows.get(0).has('1') ? "1" : queenSigns(rows);
    for (int row = 0; row < rows.size() && claim.defect == null; row++) {
      IntArrayList queens = rows.get(row).columnsOf(queenSigns);
      if (queens.isEmpty()) {
        claim.defect = "row " + (row + 1) + " of the grid has no queen";
      } else if (queens.size() > 1) {
        Square second = new Square(row, queens.getInt(1));
        claim.defect = new Attack(new Square(row, queens.getInt(0)), second).toString();
      } else {
        claim.columns()[row] = queens.getInt(0);
      }
    }
    return claim;
  }

  /** The queen is Q, or else the rarest of several signs. */
  private static String queenSigns(List<GridRow> rows) {
    for (GridRow row : rows) {
      if (!row.columnsOf(GridRow.QUEENS).isEmpty()) {
        return GridRow.QUEENS;
      }
    }
    List<String> signs =
        rows.stream().flatMap(row -> Arrays.stream(row.signs().split(""))).distinct().toList();
    Comparator<String> byCount =
        Comparator.comparingLong(
            sign -> rows.stream().mapToLong(row -> row.columnsOf(sign).size()).sum());
    return signs.size() == 1 ? GridRow.QUEENS : Collections.min(signs, byCount);
  }

  boolean hasSameQueens(ClaimedSolution other) {
    return other.defect == null
        && Arrays.equals(columns(), 0, size(), other.columns(), 0, other.size());
  }

  /** Whether numbers have each column once, counted from 0 or from 1. */
  public static boolean isPermutation(List<Integer> numbers) {
    int base = numbers.contains(0) ? 0 : 1;
    return numbers.stream().filter(n -> n >= base && n - base < numbers.size()).distinct().count()
        == numbers.size();
  }
}
