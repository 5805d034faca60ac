package nqueens.queens.pipeline.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.search.SearchMethod.Completer;

/**
 * Completes a prefix by placing the queens of each colour apart. Queens on different colours share
 * no diagonal, so a white and a black placement form a solution exactly when they use complementary
 * rows and columns.
 *
 * <pre>
 *               even columns   odd columns
 *   even rows      white          black
 *   odd rows       black          white
 * </pre>
 *
 * <p>The number of queens in one {@link Quarter} fixes the other three. For each such split, a
 * {@link ColourMatcher} finds the solutions.
 */
final class ColourJoin implements Completer {
  private final LineBits numbering = new LineBits();
  private final Quarter whiteEven = new Quarter(0, 0);
  private final Quarter blackEven = new Quarter(0, 1);
  private final Quarter blackOdd = new Quarter(1, 0);
  private final Quarter whiteOdd = new Quarter(1, 1);
  private final ColourSquares white = new ColourSquares();
  private final ColourSquares black = new ColourSquares();
  private final ColourMatcher whiteFirst = new ColourMatcher(white, black);
  private final ColourMatcher blackFirst = new ColourMatcher(black, white);

  @Override
  public void complete(Prefix prefix, int[] allowed, LongArrayList keys) {
    assert prefix.openRows() <= Prefix.MAX_OPEN_ROWS && allowed.length == prefix.openRows();
    numbering.number(prefix, allowed);
    for (Quarter quarter : new Quarter[] {whiteEven, blackEven, blackOdd, whiteOdd}) {
      quarter.enumerate(prefix, allowed, numbering);
    }
    for (int inWhiteEven = 0; inWhiteEven <= whiteEven.rows(); inWhiteEven++) {
      int inBlackEven = whiteEven.rows() - inWhiteEven;
      int inBlackOdd = whiteEven.columns() - inWhiteEven;
      int inWhiteOdd = whiteOdd.rows() - inBlackOdd;
      if (whiteEven.count(inWhiteEven) > 0
          && blackEven.count(inBlackEven) > 0
          && blackOdd.count(inBlackOdd) > 0
          && whiteOdd.count(inWhiteOdd) > 0) {
        white.load(whiteEven, inWhiteEven, whiteOdd, inWhiteOdd, /* byComplement= */ false);
        black.load(blackEven, inBlackEven, blackOdd, inBlackOdd, /* byComplement= */ true);
        (white.cost() <= black.cost() ? whiteFirst : blackFirst).match(keys);
      }
    }
  }
}
