package nqueens.squares;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Clears sub-grids too large for the {@link TabuSearch}, and covers each by a {@link #dive}. It
 * goes where the reduced costs are high, as that is where the cover exceeds the bound.
 */
final class WindowSearch {
  private static final int MAX_SIDE = 48;

  /** A window leaves some of a small grid alone, or every dive would be the same. */
  private static final double MAX_SHARE = 0.8;

  /** Larger squares stay, as the candidates inside one grow with the cube of its size. */
  private static final int MAX_CLEARED_SIZE = 20;

  /**
   * The costliest of several random windows is cleared. One more is drawn for each this many
   * squares.
   */
  private static final int SQUARES_PER_RIVAL = 100;

  private static final int MAX_RIVALS = 32;

  private static final int FIRST_PASSES = 2;

  /** A square of this weight is taken at once. */
  private static final double SURE = 0.85;

  /** A step of a dive also takes lighter squares, up to this share of those still to be placed. */
  private static final double GUESS_SHARE = 0.06;

  private static final int MIN_GUESSES = 2;

  private final CellGrid grid;
  private final Tiling tiling;
  private final Prices prices;
  private final SplittableRandom random;
  private final int rivals;

  /** The squares may cover only part of the grid; the search keeps to that part. */
  WindowSearch(CellGrid grid, List<PlacedSquare> squares, Prices prices, SplittableRandom random) {
    this.grid = grid;
    this.prices = prices;
    this.random = random;
    tiling = new Tiling(grid, squares);
    rivals = Math.min(MAX_RIVALS, 1 + squares.size() / SQUARES_PER_RIVAL);
  }

  /** Returns no more squares than it was given, over the same cells. */
  List<PlacedSquare> search(WorkBudget budget) {
    while (!budget.isSpent()) {
      List<PlacedSquare> cleared = costliest(side(grid.width()), side(grid.height()), budget);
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

  private List<PlacedSquare> costliest(int width, int height, WorkBudget budget) {
    List<PlacedSquare> costliest = List.of();
    long highest = Long.MIN_VALUE;
    for (int drawn = 0; drawn < rivals && !budget.isSpent(); ) {
      PlacedSquare square = tiling.pick(random, budget);
      if (square != null && square.size() <= MAX_CLEARED_SIZE) {
        drawn++;
        List<PlacedSquare> window = tiling.around(square, width, height, random);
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

  private static List<PlacedSquare> coverAgain(List<PlacedSquare> cleared, WorkBudget budget) {
    SubGrid subGrid = new SubGrid(cleared, /* mirrorX= */ false, /* mirrorY= */ false);
    CellGrid area = subGrid.grid();
    List<PlacedSquare> laid = new ArrayList<>();
    for (PlacedSquare square : Crossover.of(area, subGrid.squares(), dive(area, budget))) {
      laid.add(subGrid.real(square.x(), square.y(), square.size()));
    }
    return laid;
  }

  /**
   * Finds a good cover without proof: it commits to the heaviest squares of the relaxation, lets
   * the weights of the rest adjust, and repeats.
   */
  private static List<PlacedSquare> dive(CellGrid grid, WorkBudget budget) {
    Relaxation relaxation = Relaxation.of(grid);
    for (int pass = 0; pass < FIRST_PASSES; pass++) {
      relaxation = relaxation.improve(Relaxation.COLD_PACE, budget);
    }
    Tiling taken = new Tiling(grid, List.of());
    while (commit(relaxation, taken) && !budget.isOverdue()) {
      Relaxation wider = relaxation;
      budget.spend(WorkBudget.PER_COVER_CELL * wider.candidates());
      relaxation =
          wider
              .keep(candidate -> taken.agreesWith(wider.square(candidate)))
              .improve(Relaxation.WARM_PACE, budget);
    }
    return taken.fill();
  }

  /** Returns whether it took any square. */
  private static boolean commit(Relaxation relaxation, Tiling taken) {
    List<Integer> heavy = relaxation.heaviestFirst();
    heavy.removeIf(candidate -> !taken.fits(relaxation.square(candidate)));
    double toPlace = 0;
    for (int candidate : heavy) {
      toPlace += relaxation.weight(candidate);
    }
    double guesses = Math.max(MIN_GUESSES, GUESS_SHARE * toPlace);
    for (int i = 0; i < heavy.size() && guesses > 0; i++) {
      int candidate = heavy.get(i);
      if (taken.offer(relaxation.square(candidate)) && relaxation.weight(candidate) < SURE) {
        guesses--;
      }
    }
    return !heavy.isEmpty();
  }
}
