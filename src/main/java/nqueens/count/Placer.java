package nqueens.count;

import java.util.Arrays;
import nqueens.pairs.MaskList;

/**
 * Lists the placements of a quarter of the board, whose rows are a set of one edge and whose
 * columns are a set of another. Each is a mask of {@link Diagonals#inColour}, tagged with its
 * cell's part of a table index, and those of one cell stand together.
 */
final class Placer {
  private final int size;
  private final int width;

  /** For each set of columns, those that can join it on the way to a set of the edge. */
  private final int[] nextColumns;

  private final int[] placeOfSet;
  private final long[] diagonals;
  private final MaskList unsorted = new MaskList();

  Placer(int size) {
    this.size = size;
    width = (size + 1) / 2;
    nextColumns = new int[1 << width];
    placeOfSet = new int[1 << width];
    diagonals = new long[width * width];
  }

  void list(Edge rows, int rowStride, Edge columns, int columnStride, MaskList list) {
    prepare(rows, columns);
    list.size = 0;
    for (int i = 0; i < rows.sets.length; i++) {
      unsorted.size = 0;
      if (rows.sets[i] == 0) {
        unsorted.add(0, 0);
      } else {
        place(rows.sets[i], 0, 0, 0, 0);
      }
      appendByColumns(columns.sets.length, i * rowStride, columnStride, list);
    }
  }

  private void prepare(Edge rows, Edge columns) {
    for (int row = 0; row < rows.width; row++) {
      for (int column = 0; column < columns.width; column++) {
        diagonals[row * width + column] =
            Diagonals.inColour(size, 2 * row + rows.parity, 2 * column + columns.parity);
      }
    }
    Arrays.fill(nextColumns, 0);
    for (int i = 0; i < columns.sets.length; i++) {
      int set = columns.sets[i];
      placeOfSet[set] = i;
      for (int part = set; part != 0; part = (part - 1) & set) {
        nextColumns[set ^ part] |= part;
      }
    }
  }

  /**
   * Bit {@code column + width - 1 - row} of {@code falling}, and {@code column + row} of {@code
   * rising}.
   */
  private void place(int rows, int columns, int falling, int rising, long mask) {
    int row = Integer.numberOfTrailingZeros(rows);
    int below = rows & (rows - 1);
    int fromBottom = width - 1 - row;
    int safe = nextColumns[columns] & ~(falling >>> fromBottom | rising >>> row);
    for (; safe != 0; safe &= safe - 1) {
      int queen = Integer.lowestOneBit(safe);
      long longer = mask | diagonals[row * width + Integer.numberOfTrailingZeros(safe)];
      if (below == 0) {
        unsorted.add(longer, placeOfSet[columns | queen]);
      } else {
        place(below, columns | queen, falling | queen << fromBottom, rising | queen << row, longer);
      }
    }
  }

  private void appendByColumns(int columnSets, int rowTag, int columnStride, MaskList list) {
    int[] next = new int[columnSets];
    for (int i = 0; i < unsorted.size; i++) {
      next[unsorted.tags[i]]++;
    }
    list.reserve(list.size + unsorted.size);
    for (int set = 0; set < columnSets; set++) {
      int count = next[set];
      next[set] = list.size;
      Arrays.fill(list.tags, list.size, list.size + count, rowTag + set * columnStride);
      list.size += count;
    }
    for (int i = 0; i < unsorted.size; i++) {
      list.masks[next[unsorted.tags[i]]++] = unsorted.masks[i];
    }
  }
}
