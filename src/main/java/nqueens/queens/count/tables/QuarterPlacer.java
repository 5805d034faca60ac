package nqueens.queens.count.tables;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import nqueens.queens.count.Diagonals;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.queens.pairs.PairTable.Placements;
import nqueens.queens.pairs.Slices;

/**
 * Lists the placements of a quarter of the board, whose rows are a set of one edge and whose
 * columns are a set of another. Each is a mask of {@link Diagonals#inColour}, tagged with the
 * places of those two sets, and those of one tag stand together.
 *
 * <p>It fills one row at a time, from the bottom. The placements on a set of columns are those on
 * each of its subsets with one column fewer, where that column's square is safe. So sets of columns
 * share the work on their subsets, and sets of rows that end alike share it on those rows.
 */
final class QuarterPlacer {
  private static final int EVEN_LINES = 0x5555_5555;

  private final OpenBoard board;

  /** For each number of queens: the subsets of columns that are needed, and their placements. */
  private final IntArrayList[] subsets;

  private final MaskList[] partial;

  /** For each subset of columns, where its placements start and end. */
  private final int[] starts;

  private final int[] ends;

  /** The mask of each square of the quarter. */
  final long[][] diagonals;

  /** For each row of the quarter, the set of its open columns. */
  private final int[] open;

  // A line with no open square on the other colour must be in this quarter's sets.
  private int requiredRows;
  private int requiredColumns;

  /** Whether the tags of unfinished placements keep their columns. */
  private boolean asSquares;

  QuarterPlacer(OpenBoard board) {
    this.board = board;
    int width = (board.size() + 1) / 2;
    open = new int[width];
    subsets = new IntArrayList[width + 1];
    partial = new MaskList[width + 1];
    for (int queens = 0; queens <= width; queens++) {
      subsets[queens] = new IntArrayList();
      partial[queens] = new MaskList();
    }
    partial[0].add(0, 0);
    starts = new int[1 << width];
    ends = new int[1 << width];
    diagonals = new long[width][width];
  }

  /** Lists masks, or else squares as {@link Placements#listSquares} does. */
  void list(
      LineSets rows,
      int rowParity,
      LineSets columns,
      int columnParity,
      boolean asSquares,
      MaskList list) {
    this.asSquares = asSquares;
    int queens = Integer.bitCount(columns.sets[0]);
    readSquares(rowParity, columnParity);
    chooseSubsets(columns, queens);
    list.size = 0;
    int previous = 0;
    for (int i = 0; i < rows.sets.length; i++) {
      int set = rows.sets[i];
      if ((requiredRows & ~set) != 0) {
        continue;
      }
      int left = set;
      for (int level = 1; level < queens; level++) {
        int row = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(left);
        left ^= 1 << row;
        if ((set ^ previous) >>> row != 0) {
          fillLevel(level, row);
        }
      }
      previous = set;
      finish(set, queens, i, columns.sets, list);
    }
  }

  private void readSquares(int rowParity, int columnParity) {
    int size = board.size();
    int otherParity = EVEN_LINES << (1 - columnParity);
    int openInOtherRows = 0;
    for (int line = 1 - rowParity; line < size; line += 2) {
      openInOtherRows |= board.row(line);
    }
    requiredColumns = ofParity(~openInOtherRows, columnParity);
    requiredRows = 0;
    for (int row = 0, line = rowParity; line < size; row++, line += 2) {
      open[row] = ofParity(board.row(line), columnParity);
      requiredRows |= (board.row(line) & otherParity) == 0 ? 1 << row : 0;
      for (int column = columnParity; column < size; column += 2) {
        diagonals[row][column / 2] = Diagonals.inColour(size, line, column);
      }
    }
  }

  /** The lines of one parity in a mask of all the lines, as a set. */
  private int ofParity(int lines, int parity) {
    int set = 0;
    for (int line = parity; line < board.size(); line += 2) {
      set |= ((lines >>> line) & 1) << (line / 2);
    }
    return set;
  }

  private void chooseSubsets(LineSets columns, int queens) {
    Arrays.fill(ends, 0);
    for (IntArrayList level : subsets) {
      level.clear();
    }
    for (int set : columns.sets) {
      if ((requiredColumns & ~set) == 0) {
        need(set, queens);
      }
    }
    ends[0] = 1;
  }

  /** Until a level is filled, {@code ends} only marks the subsets that are listed. */
  private void need(int set, int queens) {
    if (ends[set] == 0) {
      ends[set] = 1;
      subsets[queens].add(set);
      for (int rest = set; rest != 0; rest &= rest - 1) {
        need(set ^ Integer.lowestOneBit(rest), queens - 1);
      }
    }
  }

  private void fillLevel(int level, int row) {
    MaskList longer = partial[level];
    longer.size = 0;
    for (int i = 0; i < subsets[level].size(); i++) {
      int set = subsets[level].getInt(i);
      starts[set] = longer.size;
      extend(partial[level - 1], set, row, longer);
      ends[set] = longer.size;
    }
  }

  private void finish(int rowSet, int queens, int rowPlace, int[] sets, MaskList list) {
    for (int i = 0; i < sets.length; i++) {
      if ((requiredColumns & ~sets[i]) != 0) {
        continue;
      }
      int tag = (rowPlace << PairTable.COLUMN_BITS) | i;
      if (queens == 0) {
        list.add(0, tag);
      } else {
        int start = list.size;
        extend(partial[queens - 1], sets[i], Integer.numberOfTrailingZeros(rowSet), list);
        for (int place = start; asSquares && place < list.size; place++) {
          list.masks[place] = Placements.squares(list.masks[place], rowSet, list.tags[place]);
        }
        Arrays.fill(list.tags, start, list.size, tag);
      }
    }
  }

  private void extend(MaskList source, int set, int row, MaskList longer) {
    long[] shorter = source.masks;
    long[] squares = diagonals[row];
    for (int rest = set & open[row]; rest != 0; rest &= rest - 1) {
      int subset = set ^ Integer.lowestOneBit(rest);
      int column = Integer.numberOfTrailingZeros(rest);
      long square = squares[column];
      int end = ends[subset];
      int count = longer.size;
      longer.reserve(count + end - starts[subset]);
      for (int i = starts[subset], next = count; asSquares && i < end; i++) {
        longer.tags[next] = (source.tags[i] << Placements.LINE_BITS) | column;
        next += Slices.oneIfDisjoint(shorter[i], square);
      }
      long[] masks = longer.masks;
      for (int i = starts[subset]; i < end; i++) {
        masks[count] = shorter[i] | square;
        count += Slices.oneIfDisjoint(shorter[i], square);
      }
      longer.size = count;
    }
  }
}
