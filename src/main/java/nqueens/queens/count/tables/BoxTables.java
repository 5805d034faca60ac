package nqueens.queens.count.tables;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.tables.TableAxis.Edge;
import nqueens.queens.count.tables.TableAxis.Panel;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.PairTable;
import nqueens.queens.pairs.PairTable.Join;
import nqueens.queens.pairs.PairTable.Operand;

/**
 * Counts the solutions in a {@link Box}: over its cells, the white placements times the black ones
 * on the other rows and columns. A colour's placements are the disjoint pairs of its two quarters.
 */
final class BoxTables {

  private final QuarterPlacer placer;

  BoxTables(OpenBoard board) {
    placer = new QuarterPlacer(board);
  }

  /** The number of solutions, without the box's weight. */
  BigInteger count(Box box, Joiner joiner, Runnable checkCancelled) {
    PairTable white =
        table(
            new TableAxis(box.firstRows(), box.secondRows(), box.shifts()),
            new TableAxis(box.firstColumns(), box.secondColumns(), box.shifts()),
            /* crossed= */ false);
    PairTable black =
        table(
            new TableAxis(
                box.firstRows().complement(), box.secondRows().complement(), box.shifts()),
            new TableAxis(
                box.firstColumns().complement(), box.secondColumns().complement(), box.shifts()),
            /* crossed= */ true);
    return joiner.multiply(white, black, checkCancelled);
  }

  private PairTable table(TableAxis allRows, TableAxis allColumns, boolean crossed) {
    int width = allColumns.entries;
    List<Join> joins = new ArrayList<>();
    for (Panel rows : allRows.panels) {
      for (Panel columns : allColumns.panels) {
        int entries = rows.entries() * columns.entries();
        if (entries > 0) {
          Operand first = operand(crossed ? rows.second() : rows.first(), columns.first(), width);
          Operand second = operand(crossed ? rows.first() : rows.second(), columns.second(), width);
          joins.add(
              first.columnStride() == 1
                  ? new Join(second, first, entries)
                  : new Join(first, second, entries));
        }
      }
    }
    IntArrayList rowStarts = new IntArrayList(allRows.entryOf.length);
    for (int entry : allRows.entryOf) {
      rowStarts.add(entry * width);
    }
    return new PairTable(
        allRows.entries * width, joins, rowStarts, IntArrayList.wrap(allColumns.entryOf));
  }

  private Operand operand(Edge rows, Edge columns, int width) {
    return new Operand(
        new QuarterList(placer, rows.lines(), rows.parity(), columns.lines(), columns.parity()),
        rows.offset() * width + columns.offset(),
        rows.stride() * width,
        columns.stride());
  }

  private record QuarterList(
      QuarterPlacer placer, LineSets rows, int rowParity, LineSets columns, int columnParity)
      implements PairTable.Placements {
    @Override
    public void list(MaskList list) {
      placer.list(rows, rowParity, columns, columnParity, /* asSquares= */ false, list);
    }

    @Override
    public void listSquares(MaskList list) {
      placer.list(rows, rowParity, columns, columnParity, /* asSquares= */ true, list);
    }

    @Override
    public long[][] diagonals() {
      return placer.diagonals;
    }
  }
}
