package nqueens.squares;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The linear relaxation over some candidate squares, with an approximate solution: a weight for
 * each candidate and a potential for each vertex. It is immutable.
 *
 * <p>Its constraints are {@link CellGrid#cornerSums}, not one for each cell. That leaves four
 * entries a candidate whatever its size, and conditions the matrix well enough for a first-order
 * method: the primal-dual hybrid gradient, with reflection and restarted Halpern averaging (Lu and
 * Yang, "Restarted Halpern PDHG for linear programming", 2024).
 */
final class Relaxation implements Serializable {
  /** The pace from a cold start, when the potentials have far to go. */
  static final double COLD_PACE = 3;

  /** The pace after some candidates have gone: the potentials barely move, but the weights jump. */
  static final double WARM_PACE = 1;

  private static final long serialVersionUID = 1;
  private static final int CORNERS = 4;
  private static final int ITERATIONS = 48;
  private static final double LIGHT = 0.05;

  private final CellGrid grid;
  private final int[] corners;
  private final short[] sizes;
  private final double[] weights;
  private final double[] potentials;

  private Relaxation(
      CellGrid grid, int[] corners, short[] sizes, double[] weights, double[] potentials) {
    this.grid = grid;
    this.corners = corners;
    this.sizes = sizes;
    this.weights = weights;
    this.potentials = potentials;
  }

  /** The relaxation over every square that fits. */
  static Relaxation of(CellGrid grid) {
    int count = Math.toIntExact(grid.candidates());
    int[] corners = new int[count];
    short[] sizes = new short[count];
    int end = 0;
    for (int cell = 0; cell < grid.vertices(); cell++) {
      for (short size = 1; size <= grid.largest(cell); size++) {
        corners[end] = cell;
        sizes[end++] = size;
      }
    }
    return new Relaxation(grid, corners, sizes, new double[count], new double[grid.vertices()]);
  }

  CellGrid grid() {
    return grid;
  }

  int candidates() {
    return corners.length;
  }

  PlacedSquare square(int candidate) {
    int corner = corners[candidate];
    return new PlacedSquare(corner % grid.stride(), corner / grid.stride(), sizes[candidate]);
  }

  double weight(int candidate) {
    return weights[candidate];
  }

  /** The candidates whose weight is not negligible, the heaviest first. */
  List<Integer> heaviestFirst() {
    List<Integer> heavy = new ArrayList<>();
    for (int candidate = 0; candidate < weights.length; candidate++) {
      if (weights[candidate] > LIGHT) {
        heavy.add(candidate);
      }
    }
    heavy.sort(Comparator.comparingDouble(candidate -> -weights[candidate]));
    return heavy;
  }

  /** Takes the squares that fit in order of weight, and then fills the gaps. */
  List<PlacedSquare> round() {
    Tiling tiling = new Tiling(grid, List.of());
    for (int candidate : heaviestFirst()) {
      tiling.offer(square(candidate));
    }
    return tiling.fill();
  }

  Prices prices() {
    return Prices.near(grid, potentials);
  }

  /**
   * A lower bound on the covers by these candidates. A cover has at most one square at each corner,
   * so only the least reduced cost there counts.
   */
  long bound(Prices prices) {
    long bound = prices.total(grid);
    for (int next = 0; next < corners.length; ) {
      long least = 0;
      for (int corner = corners[next]; next < corners.length && corners[next] == corner; next++) {
        least = Math.min(least, prices.reducedCost(corner, sizes[next]));
      }
      bound += least;
    }
    return bound;
  }

  /** The relaxation without the candidates whose reduced cost is above the slack. */
  Relaxation within(Prices prices, long slack) {
    return keep(candidate -> prices.reducedCost(corners[candidate], sizes[candidate]) <= slack);
  }

  Relaxation keep(IntPredicate wanted) {
    int[] keptCorners = new int[corners.length];
    short[] keptSizes = new short[corners.length];
    double[] keptWeights = new double[corners.length];
    int end = 0;
    for (int candidate = 0; candidate < corners.length; candidate++) {
      if (wanted.test(candidate)) {
        keptCorners[end] = corners[candidate];
        keptSizes[end] = sizes[candidate];
        keptWeights[end++] = weights[candidate];
      }
    }
    return new Relaxation(
        grid,
        Arrays.copyOf(keptCorners, end),
        Arrays.copyOf(keptSizes, end),
        Arrays.copyOf(keptWeights, end),
        potentials);
  }

  /**
   * One <em>pass</em> of iterations from this solution, which is the anchor of their averaging.
   *
   * @param dualPace lengthens the steps of the potentials, and shortens those of the weights
   */
  Relaxation improve(double dualPace, WorkBudget budget) {
    Relaxation next = new Relaxation(grid, corners, sizes, weights.clone(), potentials.clone());
    double[] dualSteps = dualSteps(dualPace);
    byte[] wanted = grid.cornerSums();
    double[] sums = new double[potentials.length];
    for (int k = 1; k <= ITERATIONS && !budget.isOverdue(); k++) {
      // The last iterate is the midpoint of a point and its reflection: one plain step.
      boolean last = k == ITERATIONS;
      Relaxation anchor = last ? next : this;
      double pull = last ? 0.5 : 1.0 / (k + 1);
      next.stepWeights(1 / (CORNERS * dualPace), sums, anchor.weights, pull);
      next.stepPotentials(dualSteps, wanted, sums, anchor.potentials, pull);
    }
    budget.spend((long) ITERATIONS * (corners.length + potentials.length / 2));
    return next;
  }

  /**
   * Diagonal steps, which converge for any matrix (Pock and Chambolle, "Diagonal preconditioning
   * for first order primal-dual algorithms in convex optimization", 2011).
   */
  private double[] dualSteps(double pace) {
    double[] steps = new double[potentials.length];
    for (int candidate = 0; candidate < corners.length; candidate++) {
      int size = sizes[candidate];
      int top = corners[candidate];
      int bottom = top + size * grid.stride();
      steps[top]++;
      steps[top + size]++;
      steps[bottom]++;
      steps[bottom + size]++;
    }
    for (int vertex = 0; vertex < steps.length; vertex++) {
      steps[vertex] = pace / Math.max(2, steps[vertex]);
    }
    return steps;
  }

  /**
   * Takes one step on the weights; this is the hot loop. It also adds up the corners of the
   * reflected weights.
   */
  private void stepWeights(double step, double[] sums, double[] anchor, double pull) {
    int stride = grid.stride();
    double[] at = potentials;
    for (int candidate = 0; candidate < corners.length; candidate++) {
      int size = sizes[candidate];
      int top = corners[candidate];
      int bottom = top + size * stride;
      double price = (at[top] - at[top + size]) - (at[bottom] - at[bottom + size]);
      double weight = weights[candidate];
      double moved = weight + step * (price - 1);
      double reflected = moved + Math.abs(moved) - weight; // 2 max(0, moved) - weight
      weights[candidate] = reflected + pull * (anchor[candidate] - reflected);
      sums[top] += reflected;
      sums[top + size] -= reflected;
      sums[bottom] -= reflected;
      sums[bottom + size] += reflected;
    }
  }

  private void stepPotentials(
      double[] steps, byte[] wanted, double[] sums, double[] anchor, double pull) {
    for (int vertex = 0; vertex < sums.length; vertex++) {
      double reflected = potentials[vertex] + 2 * steps[vertex] * (wanted[vertex] - sums[vertex]);
      potentials[vertex] = reflected + pull * (anchor[vertex] - reflected);
      sums[vertex] = 0;
    }
  }
}
