package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import nqueens.io.BadInputException;
import nqueens.io.GridLine;
import nqueens.io.TextInput;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/** Puts solutions together from pairs and from rows of squares, and hands every one to a judge. */
final class Claims {
  /** No board smaller than this has a solution, except that of size 1. */
  static final int LEAST_SIZE = 4;

  final SolutionReader.Judge judge;
  long count;

  /** What the record that is being read says of its solutions. */
  Statement stated = Statement.NONE;

  /** What a comment says of the grid below it. */
  @Nullable ClaimedSolution caption;

  @Nullable ClaimedSolution last;

  /** A solution that may come next, under another key, without counting twice. */
  @Nullable ClaimedSolution twin;

  private final TextInput input;
  private final IntArrayList pairs = new IntArrayList();
  private long firstPairLine;

  /** Whether a lone pair is a list of two columns, as it has no name. */
  private boolean pairsAreBare;

  private final List<GridRow> grid = new ArrayList<>();
  private int sureRows;
  private int side;

  Claims(TextInput input, SolutionReader.Judge judge) {
    this.input = input;
    this.judge = judge;
  }

  boolean hasRows() {
    return sureRows > 0;
  }

  /** Whether no solution is partly read. */
  boolean isIdle() {
    return pairs.isEmpty() && grid.isEmpty() && caption == null;
  }

  /** Takes a whole solution. */
  void add(ClaimedSolution claim) throws BadInputException {
    endAll();
    submit(claim);
  }

  private void submit(ClaimedSolution claim) throws BadInputException {
    if (twin == null || claim.defect != null || !claim.hasSameQueens(twin)) {
      claim.stated = stated;
      count++;
      judge.claim(claim);
    }
    last = claim;
    twin = null;
  }

  void pair(long line, IntArrayList pair, boolean isBare) throws BadInputException {
    // With a pair on each line, the first row starts the next solution when it comes again.
    if (pairs.isEmpty() || (line != firstPairLine && pair.getInt(0) == pairs.getInt(0))) {
      end();
      firstPairLine = line;
      pairsAreBare = isBare;
    }
    pairs.addAll(pair);
  }

  void endPairs() throws BadInputException {
    if (!pairs.isEmpty()) {
      ClaimedSolution claim =
          pairs.size() == 2 && pairsAreBare
              ? ClaimedSolution.ofColumns(firstPairLine, pairs.clone())
              : ClaimedSolution.ofPairs(firstPairLine, pairs);
      pairs.clear();
      submit(claim);
    }
  }

  void row(GridRow row) throws BadInputException {
    endPairs();
    if (row.isDoubtful()) {
      // A square has too few rules for more than this many to matter.
      if ((sureRows == 0 || row.width() == side) && grid.size() <= 3 * row.width()) {
        grid.add(row);
      }
    } else if (sureRows == 0 && row.signs().equals("1")) {
      // No matrix starts so, but a wrong list may.
      add(
          ClaimedSolution.ofColumns(
              row.line, new IntArrayList(Collections.nCopies(row.width(), 1))));
    } else {
      side = sureRows++ == 0 ? row.width() : side;
      grid.add(row);
      if (sureRows == side) {
        end();
      }
    }
  }

  /** A blank line ends pairs, but a grid only if it is whole, as its rows may be spaced out. */
  void blankLine() throws BadInputException {
    endPairs();
    if (sureRows == 0 || (grid.size() >= side && GridLine.rows(grid).size() >= side)) {
      end();
    }
  }

  /** Ends the solution that is partly read, as something else has come. */
  void end() throws BadInputException {
    endPairs();
    if (grid.isEmpty()) {
      return;
    }
    List<GridRow> rows = sureRows == grid.size() ? List.copyOf(grid) : GridLine.rows(grid);
    grid.clear();
    sureRows = 0;
    if (!rows.isEmpty()) {
      ClaimedSolution above = caption;
      caption = null;
      try {
        GridRow.checkSquare(rows, input);
      } catch (BadInputException noSquare) {
        judge.unreadable(rows.get(0).line, noSquare);
        return;
      }
      ClaimedSolution claim = ClaimedSolution.ofGrid(rows);
      if (above != null && claim.defect == null) {
        stated = above.stated;
        claim.defect = claim.hasSameQueens(above) ? null : "the grid differs from its caption";
      }
      submit(claim);
      stated = above == null ? stated : Statement.NONE;
    }
  }

  /** Also refuses a caption that is left without its grid. */
  void endAll() throws BadInputException {
    end();
    if (caption != null) {
      long line = caption.line;
      caption = null;
      judge.unreadable(line, input.fault(line, "the caption has no grid below it"));
    }
  }

  /** Forgets the solution that is partly read, as it has proved unreadable. */
  void drop() {
    pairs.clear();
    grid.clear();
    sureRows = 0;
    caption = null;
  }
}
