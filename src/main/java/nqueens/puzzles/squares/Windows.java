package nqueens.puzzles.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Clears sub-grids too large for the {@link Skyline}, and covers each by a {@link Dive}. It goes
 * where the reduced costs are high, as that is where the cover exceeds the bound.
 */
final class Windows {
  private static final int MAX_SIDE = 48;

  /** A window leaves some of a small grid alone, or every dive would be the same. */
  private static final double MAX_SHARE = 0.8;

  /** Larger squares stay, as the candidates inside one grow with the cube of its size. */
  private static final int MAX_CLEARED_SIZE = 20;

  /** One more window competes for each so many squares, up to a limit. */
  private static final int SQUARES_PER_RIVAL = 100;

  private static final int MAX_RIVALS = 32;

  private final Grid grid;
  private final Tiling tiling;
  private final Prices prices;
  private final SplittableRandom random;
  private final int rivals;

  /** The squares may cover only part of the grid; the search keeps to that part. */
  Windows(Grid grid, List<Square> squares, Prices prices, SplittableRandom random) {
    this.grid = grid;
    this.prices = prices;
    this.random = random;
    tiling = new Tiling(grid, squares);
    rivals = Math.min(MAX_RIVALS, 1 + squares.size() / SQUARES_PER_RIVAL);
  }

  /** Returns no more squares than it was given, over the same cells. */
  List<Square> search(Budget budget) {
    while (!budget.isSpent()) {
      List<Square> cleared = costliest(side(grid.width()), side(grid.height()), budget);
      if (!cleared.isEmpty()) {
        tiling.lay(coverAgain(cleared, budget));
      }
    }
    return tiling.squares();
  }

  private int side(int ofGrid) {
    int most = Math.min(MAX_SIDE, (int) Math.ceil(MAX_SHARE * ofGrid));
    return most - random.nextInt(most / 2 + 1);
  }

  private List<Square> costliest(int width, int height, Budget budget) {
    List<Square> costliest = List.of();
    long highest = Long.MIN_VALUE;
    for (int drawn = 0; drawn < rivals && !budget.isSpent(); ) {
      Square square = tiling.pick(random, budget);
      if (square != null && square.size() <= MAX_CLEARED_SIZE) {
        drawn++;
        List<Square> window = tiling.around(square, width, height, random);
        window.removeIf(other -> other.size() > MAX_CLEARED_SIZE);
        long cost = prices.reducedCost(window);
        if (cost > highest) {
          costliest = window;
          highest = cost;
        }
      }
    }
    return costliest;
  }

  private static List<Square> coverAgain(List<Square> cleared, Budget budget) {
    Clearing clearing = new Clearing(cleared, /* mirrorX= */ false, /* mirrorY= */ false);
    Grid area = clearing.grid();
    List<Square> laid = new ArrayList<>();
    for (Square square : Crossover.of(area, clearing.squares(), Dive.cover(area, budget))) {
      laid.add(clearing.real(square.x(), square.y(), square.size()));
    }
    return laid;
  }
}
