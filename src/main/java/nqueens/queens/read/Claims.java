package nqueens.queens.read;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqueens.io.BadInputException;
import nqueens.io.Grids;
import nqueens.io.Signs;
import nqueens.io.TextInput;
import nqueens.queens.read.ClaimedSolution.Statement;
import org.jspecify.annotations.Nullable;

/** Puts solutions together from pairs and from rows of squares, and hands every one to a judge. */
final class Claims {
  /** The grids of a file have few different rows, so this many of up to this length are kept. */
  private static final int MAX_KNOWN = 1000;

  /** The signs of a banner, of a wrong list, or of a matrix that has more than 0 and 1. */
  private static final Pattern NO_ROW = Pattern.compile("#|1|(?=.*1).*[^01" + Signs.EMPTY + "].*");

  /** A matrix has at least three columns, so these are a pair, a number or a comment. */
  private static final Pattern NO_SMALL_ROW = Pattern.compile(".*[01#].*");

  final SolutionReader.Judge judge;
  final Grids<GridRow> grids = new Grids<>((rows, lines) -> submitGrid(rows));

  /** The records so far, with those that were unreadable. */
  long count;

  /** What the record that is being read says of its solutions. */
  Statement stated = Statement.NONE;

  /** What a comment says of the grid below it. */
  @Nullable ClaimedSolution caption;

  @Nullable ClaimedSolution last;

  /** A solution that may come next, under another key, without being judged twice. */
  @Nullable ClaimedSolution twin;

  /** A few comparisons of a line cost less than its hash code. */
  private final Map<String, GridRow> knownRows = new TreeMap<>();

  private final TextInput input;
  private final IntArrayList pairs = new IntArrayList();
  private long firstPairLine;

  /** Whether a lone pair is a list of two columns, as it has no name. */
  private boolean pairsAreBare;

  Claims(TextInput input, SolutionReader.Judge judge) {
    this.input = input;
    this.judge = judge;
  }

  /** Takes a whole solution. */
  void add(ClaimedSolution claim) throws BadInputException {
    endAll();
    submit(claim, stated);
  }

  private void submit(ClaimedSolution claim, Statement statement) throws BadInputException {
    count++;
    claim.stated = statement;
    if (twin == null || claim.defect != null || !claim.hasSameQueens(twin)) {
      judge.claim(claim);
    }
    last = claim;
    twin = null;
  }

  void refuse(long line, BadInputException fault) throws BadInputException {
    count++;
    judge.unreadable(line, fault);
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
      submit(claim, stated);
    }
  }

  /** Takes text if it is a row of a solution's grid, and returns whether it is. */
  boolean row(long line, String text, boolean isInList) throws BadInputException {
    GridRow row = knownRows.get(text);
    if (row == null) {
      row = GridRow.parse(line, text);
      if (row == null || (row.width() < 3 ? NO_SMALL_ROW : NO_ROW).matcher(row.signs()).matches()) {
        return false;
      } else if (knownRows.size() < MAX_KNOWN && text.length() < MAX_KNOWN) {
        knownRows.put(text, row);
      }
    }
    endPairs();
    grids.add(row.at(line, isInList));
    return true;
  }

  private void submitGrid(List<GridRow> rows) throws BadInputException {
    ClaimedSolution above = caption;
    caption = null;
    try {
      GridRow.checkSquare(rows, input);
    } catch (BadInputException noSquare) {
      refuse(rows.get(0).line(), noSquare);
      return;
    }
    ClaimedSolution claim = ClaimedSolution.ofGrid(rows);
    if (above != null && claim.defect == null && !claim.hasSameQueens(above)) {
      claim.defect = "the grid differs from its caption";
    }
    submit(claim, above == null ? stated : above.stated);
  }

  /** Ends the solution that is partly read, as something else has come. */
  void end() throws BadInputException {
    endPairs();
    grids.end();
  }

  /** Also refuses a caption that is left without its grid. */
  void endAll() throws BadInputException {
    end();
    if (caption != null) {
      long line = caption.line;
      caption = null;
      refuse(line, input.fault(line, "the caption has no grid below it"));
    }
  }
}
