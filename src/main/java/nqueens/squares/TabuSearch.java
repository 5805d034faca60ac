package nqueens.squares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tabu search. A <em>neighbour</em> clears the squares that meet a random sub-grid, and covers that
 * area in another way, from a random corner. Each step takes its best neighbour, even a worse one,
 * and then those others that still apply and do no harm. A square that a step removes may not come
 * back in the next few.
 */
final class TabuSearch {
  private static final int TENURE = 2;

  /** A sub-grid's sides reach this far beyond the size of the square that it is drawn around. */
  private static final int REACH = 10;

  /** Bounds the depth of the {@link SkylineSearch}'s recursion. */
  private static final int MAX_CLEARED = CellGrid.MAX_SIDE + 24;

  /** The steps that a {@link SkylineSearch} may take, beyond those of its first descent. */
  private static final int STEPS = 300;

  private static final long WORK_PER_CLEARED = 40;

  private record Neighbour(List<PlacedSquare> cleared, List<PlacedSquare> laid) {
    int growth() {
      return laid.size() - cleared.size();
    }
  }

  private final CellGrid grid;
  private final Tiling tiling;
  private final Prices prices;
  private final SplittableRandom random;

  /** By top left cell, the size of the square last removed there, and the step that did it. */
  private final short[] removedSize;

  private final int[] removedAt;
  private int step;

  /** The best cover, which is brought up to date only before a step uphill, and at the end. */
  private List<PlacedSquare> best;

  /** The squares may cover only part of the grid; the search keeps to that part. */
  TabuSearch(CellGrid grid, List<PlacedSquare> squares, Prices prices, SplittableRandom random) {
    this.grid = grid;
    this.prices = prices;
    this.random = random;
    tiling = new Tiling(grid, squares);
    best = squares;
    removedSize = new short[grid.vertices()];
    removedAt = new int[grid.vertices()];
  }

  /** Returns no more squares than it was given, over the same cells. */
  List<PlacedSquare> search(int neighbours, WorkBudget budget) {
    for (; !budget.isSpent(); step++) {
      List<Neighbour> found = draw(neighbours, budget);
      found.sort(Comparator.comparingInt(Neighbour::growth));
      if (!found.isEmpty() && found.get(0).growth() > 0) {
        keepBest(budget);
        take(found.get(0));
      }
      for (Neighbour neighbour : found) {
        if (neighbour.growth() <= 0 && neighbour.cleared().stream().allMatch(tiling::holds)) {
          take(neighbour);
        }
      }
    }
    keepBest(budget);
    return best;
  }

  private void keepBest(WorkBudget budget) {
    best = Crossover.of(grid, best, tiling.squares());
    budget.spend(WorkBudget.PER_COVER_CELL * grid.vertices());
  }

  private List<Neighbour> draw(int neighbours, WorkBudget budget) {
    List<Neighbour> found = new ArrayList<>();
    int maxGrowth = 1;
    for (int drawn = 0; drawn < neighbours && !budget.isSpent(); ) {
      PlacedSquare square = tiling.pick(random, budget);
      if (square != null) {
        drawn++;
        Neighbour neighbour = without(square, maxGrowth, budget);
        if (neighbour != null) {
          found.add(neighbour);
          maxGrowth = neighbour.growth() > 0 ? maxGrowth : 0;
        }
      }
    }
    return found;
  }

  private @Nullable Neighbour without(PlacedSquare unwanted, int maxGrowth, WorkBudget budget) {
    List<PlacedSquare> cleared = tiling.around(unwanted, side(unwanted), side(unwanted), random);
    budget.spend(WORK_PER_CLEARED * cleared.size());
    if (cleared.size() > MAX_CLEARED) {
      return null;
    }
    SubGrid subGrid = new SubGrid(cleared, random.nextBoolean(), random.nextBoolean());
    SkylineSearch skyline =
        new SkylineSearch(
            subGrid,
            prices,
            square -> square.equals(unwanted) || isTabu(square),
            cleared.size() + maxGrowth);
    int firstSize =
        random.nextBoolean() ? CellGrid.MAX_SIDE : 1 + random.nextInt(subGrid.grid().width());
    List<PlacedSquare> laid = skyline.search(firstSize, STEPS + cleared.size(), budget);
    return laid.isEmpty() ? null : new Neighbour(cleared, laid);
  }

  private int side(PlacedSquare square) {
    return 2 + random.nextInt(square.size() + square.size() / 4 + REACH);
  }

  private boolean isTabu(PlacedSquare square) {
    int cell = grid.at(square.x(), square.y());
    return removedSize[cell] == square.size() && step - removedAt[cell] <= TENURE;
  }

  private void take(Neighbour neighbour) {
    tiling.lay(neighbour.laid());
    for (PlacedSquare square : neighbour.cleared()) {
      if (!tiling.holds(square)) {
        int cell = grid.at(square.x(), square.y());
        removedSize[cell] = (short) square.size();
        removedAt[cell] = step;
      }
    }
  }

  /**
   * Covers a {@link SubGrid} with the fewest squares, depth first: it tries each size on the first
   * bare cell, and backs up when the reduced costs leave no room for a better cover. That is exact,
   * unless it runs out of steps, some reduced costs are far below zero, or there is room for more
   * than {@link #ALL_SIZES}.
   */
  static final class SkylineSearch {
    /** Allows for the slightly negative reduced costs of an approximate solution. */
    private static final long TOLERANCE = Prices.ONE / 16;

    private static final int WORK_PER_STEP = 12;

    /**
     * Up to this many sizes are all tried. Beyond it only promising ones are, or the last few
     * squares would use up all the steps.
     */
    private static final int ALL_SIZES = 10;

    private final SubGrid subGrid;
    private final CellGrid grid;
    private final Prices prices;
    private final Predicate<PlacedSquare> banned;

    /** Each column's first bare cell, or the height. */
    private final int[] tops;

    private final PlacedSquare[] placed;
    private List<PlacedSquare> best = List.of();
    private int most;
    private long stepsLeft;

    /** The reduced costs of a cover with {@link #most} squares. */
    private long allowance;

    /**
     * @param prices those of the real grid
     * @param most the size of the largest cover that is of interest
     */
    SkylineSearch(SubGrid subGrid, Prices prices, Predicate<PlacedSquare> banned, int most) {
      this.subGrid = subGrid;
      this.prices = prices;
      this.banned = banned;
      this.most = most;
      grid = subGrid.grid();
      placed = new PlacedSquare[most];
      tops = new int[grid.width()];
      for (int x = 0; x < tops.length; x++) {
        tops[x] = firstOpen(x, 0);
      }
      allowance = (most - subGrid.squares().size()) * Prices.ONE + TOLERANCE;
      for (PlacedSquare square : subGrid.squares()) {
        allowance += prices.reducedCost(subGrid.real(square.x(), square.y(), square.size()));
      }
    }

    /**
     * The smallest cover found, in the real grid; or no squares.
     *
     * @param firstSize the first square is no larger, which varies a search that cannot finish
     */
    List<PlacedSquare> search(int firstSize, long steps, WorkBudget budget) {
      stepsLeft = steps;
      extend(0, 0, firstSize);
      budget.spend((steps - stepsLeft) * (WORK_PER_STEP + grid.width() / 2) + 2L * grid.vertices());
      return best;
    }

    private void extend(int count, long cost, int maxSize) {
      stepsLeft--;
      int x = highestColumn();
      int y = tops[x];
      if (y == grid.height()) {
        best = List.of(Arrays.copyOf(placed, count));
        allowance -= (most - count + 1) * Prices.ONE;
        most = count - 1;
        return;
      }
      int room = room(x, y, maxSize);
      int gap = room > ALL_SIZES ? gap(x, tops.length - x) : 0;
      for (int size = room; size > 0 && count < most && stepsLeft > 0; size--) {
        if (room > ALL_SIZES && size < room && !leavesLevel(x, size, gap)) {
          continue;
        }
        PlacedSquare square = subGrid.real(x, y, size);
        long total = cost + prices.reducedCost(square);
        if (total <= allowance && !banned.test(square)) {
          placed[count] = square;
          for (int column = x; column < x + size; column++) {
            tops[column] = firstOpen(column, y + size);
          }
          extend(count + 1, total, CellGrid.MAX_SIDE);
          Arrays.fill(tops, x, x + size, y);
        }
      }
    }

    private int highestColumn() {
      int highest = 0;
      int top = tops[0];
      for (int x = 1; x < tops.length; x++) {
        if (tops[x] < top) {
          highest = x;
          top = tops[x];
        }
      }
      return highest;
    }

    private int room(int x, int y, int maxSize) {
      return gap(x, Math.min(maxSize, grid.largest(grid.at(x, y))));
    }

    /** How many columns from this one are level with it, up to a limit. */
    private int gap(int x, int limit) {
      int width = 1;
      while (width < limit && tops[x + width] == tops[x]) {
        width++;
      }
      return width;
    }

    /** Whether two neighbours end level, given this square and one across the rest of its gap. */
    private boolean leavesLevel(int x, int size, int gap) {
      int rest = gap - size;
      return size == rest
          || (x > 0 && tops[x - 1] == tops[x] + size)
          || (x + gap < tops.length && tops[x + gap] == tops[x] + rest);
    }

    private int firstOpen(int x, int from) {
      int y = from;
      while (y < grid.height() && !grid.isOpen(x, y)) {
        y++;
      }
      return y;
    }
  }
}
