package nqueens.squares;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Searches some nodes depth first for a cover smaller than the best. A node or a candidate is
 * dropped only when an exact bound shows that no such cover needs it. So once no node is open, the
 * best cover is as small as any in those nodes.
 */
final class BranchAndBound {
  private static final int MIN_ROOT_PASSES = 4;
  private static final int MIN_BRANCH_PASSES = 2;

  /** The root is settled once a pass adds less than this share of its bound. */
  private static final double ROOT_GAIN = 1e-3;

  /** Any other node is settled once a pass closes less than this share of the gap. */
  private static final double BRANCH_GAIN = 0.1;

  private final Deque<BranchNode> open;
  private List<PlacedSquare> best;
  private @Nullable Prices rootPrices;

  BranchAndBound(List<BranchNode> nodes, List<PlacedSquare> best) {
    this.open = new ArrayDeque<>(nodes);
    this.best = best;
  }

  /**
   * What a search brings back.
   *
   * @param open the only nodes, under those that it was given, that may hold a smaller cover
   * @param rootPrices the prices of the whole relaxation, if the search has worked on it
   */
  record Finding(List<PlacedSquare> cover, List<BranchNode> open, @Nullable Prices rootPrices)
      implements Serializable {}

  Finding search(WorkBudget budget) {
    while (!open.isEmpty() && !budget.isSpent()) {
      BranchNode node = open.pop();
      if (node.fewestSquares() < best.size()) {
        pass(node, budget);
      }
    }
    return new Finding(best, List.copyOf(open), rootPrices);
  }

  /** Improves a node's bound, and then drops it, branches on it, or puts it back. */
  private void pass(BranchNode node, WorkBudget budget) {
    double pace = node.isRoot() ? Relaxation.COLD_PACE : Relaxation.WARM_PACE;
    Relaxation relaxation = node.relaxation().improve(pace, budget);
    Prices prices = relaxation.prices();
    long bound = relaxation.bound(prices);
    if (node.isRoot() && bound > node.bound()) {
      rootPrices = prices;
    }
    if (Prices.roundUp(bound) >= best.size()) {
      return;
    }
    CellGrid grid = relaxation.grid();
    best = Crossover.of(grid, best, relaxation.round());
    budget.spend(WorkBudget.PER_COVER_CELL * 3 * grid.vertices() + 4L * relaxation.candidates());
    long slack = (best.size() - 1) * Prices.ONE - bound;
    if (slack < 0) {
      return;
    }
    BranchNode next = node.afterPass(relaxation.within(prices, slack), bound);
    if (isSettled(next, (double) (bound - node.bound()), (double) slack)) {
      branch(next);
    } else {
      open.push(next);
    }
  }

  private static boolean isSettled(BranchNode node, double gain, double slack) {
    return node.isRoot()
        ? node.passes() >= MIN_ROOT_PASSES && gain < ROOT_GAIN * (double) node.bound()
        : node.passes() >= MIN_BRANCH_PASSES && gain < BRANCH_GAIN * slack;
  }

  private void branch(BranchNode node) {
    Relaxation relaxation = node.relaxation();
    BranchEdge edge = BranchEdge.mostDisputed(relaxation);
    if (edge == null) {
      open.push(node); // The weights are integral, but the bound has not converged yet.
      return;
    }
    BranchNode spanned = node.child(edge.without(1, relaxation));
    BranchNode cut = node.child(edge.without(2, relaxation));
    boolean spanFirst = edge.spanning(relaxation) > 0.5;
    open.push(spanFirst ? cut : spanned);
    open.push(spanFirst ? spanned : cut);
  }

  /**
   * The covers that one branch of the tree still allows.
   *
   * @param bound none of them is smaller, in units of {@link Prices#ONE}
   * @param depth the branchings above it
   * @param passes how often its relaxation has been improved since the last of them
   */
  record BranchNode(Relaxation relaxation, long bound, int depth, int passes)
      implements Serializable {
    static BranchNode root(CellGrid grid) {
      return new BranchNode(Relaxation.of(grid), 0, 0, 0);
    }

    int fewestSquares() {
      return Prices.roundUp(bound);
    }

    boolean isRoot() {
      return depth == 0;
    }

    BranchNode afterPass(Relaxation improved, long newBound) {
      return new BranchNode(improved, Math.max(bound, newBound), depth, passes + 1);
    }

    BranchNode child(Relaxation narrower) {
      return new BranchNode(narrower, bound, depth + 1, 0);
    }
  }

  /**
   * The edge at the left of a cell, or above it, to branch on: in any cover, either one square
   * spans it or none does.
   */
  private record BranchEdge(int x, int y, boolean vertical) {
    private static final double NEGLIGIBLE = 1e-3;

    /**
     * The edge that the fractional solution is least decided on, favouring those at large squares,
     * which move the bound most. Null if no squares of any weight overlap.
     */
    static @Nullable BranchEdge mostDisputed(Relaxation relaxation) {
      CellGrid grid = relaxation.grid();
      double[] beside = new double[2 * grid.vertices()];
      double[] across = new double[beside.length];
      for (int candidate = 0; candidate < relaxation.candidates(); candidate++) {
        double weight = relaxation.weight(candidate);
        if (weight > NEGLIGIBLE) {
          vote(grid, relaxation.square(candidate), weight, beside, across);
        }
      }
      int best = 0;
      for (int edge = 1; edge < beside.length; edge++) {
        if (beside[edge] * across[edge] > beside[best] * across[best]) {
          best = edge;
        }
      }
      return beside[best] * across[best] == 0
          ? null
          : new BranchEdge(best / 2 % grid.stride(), best / 2 / grid.stride(), best % 2 == 0);
    }

    /** A cell's vertical edge is numbered twice the cell, and its horizontal edge is the next. */
    private static void vote(
        CellGrid grid, PlacedSquare square, double weight, double[] beside, double[] across) {
      int size = square.size();
      for (int along = 0; along < size; along++) {
        for (int depth = 0; depth <= size; depth++) {
          double[] votes = depth == 0 || depth == size ? beside : across;
          votes[2 * grid.at(square.x() + depth, square.y() + along)] += weight * size;
          votes[2 * grid.at(square.x() + along, square.y() + depth) + 1] += weight * size;
        }
      }
    }

    /**
     * Drops the squares that hold this many of the edge's two cells. Without those that hold one, a
     * square spans the edge; without those that hold both, none does.
     */
    Relaxation without(int cells, Relaxation relaxation) {
      return relaxation.keep(candidate -> cellsIn(relaxation.square(candidate)) != cells);
    }

    /** The weight of the squares that span this edge. */
    double spanning(Relaxation relaxation) {
      double sum = 0;
      for (int candidate = 0; candidate < relaxation.candidates(); candidate++) {
        sum += cellsIn(relaxation.square(candidate)) == 2 ? relaxation.weight(candidate) : 0;
      }
      return sum;
    }

    /** How many of the two cells at this edge a square holds. */
    private int cellsIn(PlacedSquare square) {
      boolean before = vertical ? square.holds(x - 1, y) : square.holds(x, y - 1);
      return (before ? 1 : 0) + (square.holds(x, y) ? 1 : 0);
    }
  }
}
