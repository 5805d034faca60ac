package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import nqueens.io.Item;
import nqueens.queens.board.ArrayPlacement;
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
  public int firstRow;
  public final int firstColumn;

  /** How many numbers were written for each row: 1 in a list, 2 in pairs, and else 0. */
  final int stride;

  /** Takes over an array of columns, which count from 0 if there is a 0 and else from 1. */
  ClaimedSolution(long line, int[] numbers, int size, int stride) {
    this.line = line;
    this.stride = stride;
    int least = 1;
    for (int row = 0; row < size; row++) {
      least = Math.min(least, numbers[row]);
    }
    firstColumn = Math.max(0, least);
    firstRow = firstColumn;
    defect = size == 0 ? "there are no queens" : null;
    for (int row = 0; row < size; row++) {
      int written = numbers[row];
      numbers[row] -= firstColumn;
      if ((written < 0 || numbers[row] >= size) && defect == null) {
        String range = " whose columns go from " + firstColumn + " to " + (size - 1 + firstColumn);
        String column = written + (written == Item.HUGE ? " or beyond" : "");
        defect =
            "the queen of row " + (row + 1) + " is in column " + column + ", off a board" + range;
      }
    }
    set(numbers, size);
  }

  static ClaimedSolution ofColumns(long line, IntArrayList numbers) {
    return new ClaimedSolution(line, numbers.elements(), numbers.size(), 1);
  }

  /** Columns that were written in another form than a list. */
  static ClaimedSolution of(long line, IntStream numbers) {
    int[] columns = numbers.toArray();
    return new ClaimedSolution(line, columns, columns.length, 0);
  }

  /** The fast path calls this when it has written the columns of another line over these. */
  void moveTo(long otherLine) {
    line = otherLine;
    set(columns(), size());
  }

  /** Pairs of a row and a column, in any order. Rows count from 0 if one is 0, as columns do. */
  static ClaimedSolution ofPairs(long line, IntArrayList pairs) {
    int size = pairs.size() / 2;
    int firstRow = IntStream.range(0, size).anyMatch(pair -> pairs.getInt(2 * pair) == 0) ? 0 : 1;
    int[] columns = new int[size];
    BitSet taken = new BitSet();
    for (int pair = 0; pair < size; pair++) {
      int row = pairs.getInt(2 * pair) - firstRow;
      if (row >= 0 && row < size) {
        taken.set(row);
        columns[row] = pairs.getInt((2 * pair) + 1);
      }
    }
    ClaimedSolution claim = new ClaimedSolution(line, columns, size, 2);
    claim.firstRow = firstRow;
    int empty = taken.nextClearBit(0);
    claim.defect = empty < size ? "no pair is in row " + (empty + 1) + " of " + size : claim.defect;
    return claim;
  }

  /** The rows of a full square. The queen is Q or 1, or else the rarest of several signs. */
  static ClaimedSolution ofGrid(List<GridRow> rows) {
    String queen = GridRow.QUEENS;
    if (rows.stream().allMatch(row -> row.columnsOf(GridRow.QUEENS).isEmpty())) {
      List<String> signs =
          rows.stream().flatMap(row -> Arrays.stream(row.signs().split(""))).distinct().toList();
      Comparator<String> byCount =
          Comparator.comparingLong(s -> rows.stream().mapToLong(r -> r.columnsOf(s).size()).sum());
      queen = signs.size() == 1 ? queen : signs.stream().min(byCount).orElseThrow();
    }
    int[] columns = new int[rows.size()];
    String defect = null;
    for (int row = 0; row < columns.length && defect == null; row++) {
      IntArrayList queens = rows.get(row).columnsOf(queen);
      if (queens.size() == 1) {
        columns[row] = queens.getInt(0) + 1;
      } else {
        defect = "row " + (row + 1) + " of the grid has " + queens.size() + " queens";
      }
    }
    ClaimedSolution claim = new ClaimedSolution(rows.get(0).line(), columns, columns.length, 0);
    claim.defect = defect;
    return claim;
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
