package nqueens.count;

import java.util.function.LongConsumer;
import nqueens.pairs.DenseJoin;
import nqueens.pairs.MaskList;
import nqueens.pairs.SparseJoin;
import nqueens.pairs.Subsets;
import org.jspecify.annotations.Nullable;

/**
 * Counts the solutions in a {@link Box}: over its cells, the white placements times the black ones
 * on the other rows and columns. A colour's placements are the disjoint pairs of its two quarters.
 */
final class BoxCounter {
  private final Placer placer;
  private final Table table;
  private final SparseJoin sparseJoin;
  private final @Nullable DenseJoin denseJoin;
  private final MaskList inEvenRows = new MaskList();
  private final MaskList inOddRows = new MaskList();

  BoxCounter(int size, Limits limits) {
    placer = new Placer(size);
    table = new Table(limits.narrowCell());
    sparseJoin = new SparseJoin(table);
    denseJoin = 2 * size <= limits.denseBits() ? new DenseJoin(2 * size, table) : null;
  }

  /** Passes on the number of solutions, without the box's weight, in parts. */
  void count(Box box, LongConsumer solutions) {
    Strides strides = Strides.of(box);
    int whiteQueens = box.evenRows().queens() + box.oddRows().queens();
    boolean whiteFirst = 2 * whiteQueens < box.evenRows().width + box.oddRows().width;
    table.startFilling(strides.cells());
    join(box, strides, whiteFirst);
    if (box.oddUpToReversal()) {
      weighOddSets(box, strides);
    }
    table.startReading(solutions);
    join(box, strides, !whiteFirst);
  }

  /** The table runs by odd rows, even rows, odd columns and then even columns. */
  private record Strides(int cells, int oddRows, int evenRows, int oddColumns) {
    static Strides of(Box box) {
      int oddColumns = box.evenColumns().sets.length;
      int evenRows = oddColumns * box.oddColumns().sets.length;
      int oddRows = evenRows * box.evenRows().sets.length;
      return new Strides(oddRows * box.oddRows().sets.length, oddRows, evenRows, oddColumns);
    }
  }

  private void join(Box box, Strides strides, boolean white) {
    if (white) {
      placer.list(box.evenRows(), strides.evenRows(), box.evenColumns(), 1, inEvenRows);
      placer.list(
          box.oddRows(), strides.oddRows(), box.oddColumns(), strides.oddColumns(), inOddRows);
    } else {
      Edge oddColumns = box.oddColumns().complement();
      placer.list(
          box.evenRows().complement(),
          strides.evenRows(),
          oddColumns,
          strides.oddColumns(),
          inEvenRows);
      placer.list(
          box.oddRows().complement(),
          strides.oddRows(),
          box.evenColumns().complement(),
          1,
          inOddRows);
    }
    // Targets that differ in their even columns are neighbours in the table.
    MaskList targets = white ? inEvenRows : inOddRows;
    MaskList queries = white ? inOddRows : inEvenRows;
    if (denseJoin != null && DenseJoin.suits(queries, targets, strides.cells())) {
      denseJoin.join(queries, targets);
    } else if (queries.size > targets.size) {
      sparseJoin.join(queries, targets);
    } else {
      sparseJoin.join(targets, queries);
    }
  }

  private void weighOddSets(Box box, Strides strides) {
    int[] rowWeights = weights(box.oddRows());
    int[] columnWeights = weights(box.oddColumns());
    for (int from = 0; from < strides.cells(); from += strides.oddColumns()) {
      int rows = from / strides.oddRows();
      int columns = from % strides.evenRows() / strides.oddColumns();
      table.multiply(from, from + strides.oddColumns(), rowWeights[rows] * columnWeights[columns]);
    }
  }

  private static int[] weights(Edge edge) {
    int[] weights = new int[edge.sets.length];
    for (int i = 0; i < weights.length; i++) {
      weights[i] = edge.sets[i] == Subsets.reverse(edge.sets[i], edge.width) ? 1 : 2;
    }
    return weights;
  }
}
