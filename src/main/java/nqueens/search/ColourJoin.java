package nqueens.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.board.Prefix;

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
 * <p>The number of queens in one {@link Block} fixes the other three. For each such split, a {@link
 * Matcher} finds the solutions.
 */
final class ColourJoin implements Completer {
  private final Lines numbering = new Lines();
  private final Block whiteEven = new Block(0, 0);
  private final Block blackEven = new Block(0, 1);
  private final Block blackOdd = new Block(1, 0);
  private final Block whiteOdd = new Block(1, 1);
  private final Colour white = new Colour();
  private final Colour black = new Colour();
  private final Matcher whiteFirst = new Matcher(white, black);
  private final Matcher blackFirst = new Matcher(black, white);

  @Override
  public void complete(Prefix prefix, int[] allowed, LongArrayList keys) {
    numbering.number(prefix, allowed);
    for (Block block : new Block[] {whiteEven, blackEven, blackOdd, whiteOdd}) {
      block.enumerate(prefix, allowed, numbering);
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
