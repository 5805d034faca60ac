package nqueens.squares;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import nqueens.squares.BranchAndBound.BranchNode;
import nqueens.squares.BranchAndBound.Finding;
import nqueens.squares.CoverSearch.Frontier;
import org.junit.jupiter.api.Test;

class BoundsTest {
  @Test
  void roundingUpIsExact() {
    assertThat(Prices.roundUp(0)).isZero();
    assertThat(Prices.roundUp(7 * Prices.ONE)).isEqualTo(7);
    assertThat(Prices.roundUp(7 * Prices.ONE + 1)).isEqualTo(8);
    assertThat(Prices.roundUp(-1)).isZero();
  }

  @Test
  void aCellIsPricedByTheLargestSquareOnIt() {
    for (int seed = 0; seed < 100; seed++) {
      CellGrid grid = Grids.small(14, seed);
      Relaxation all = Relaxation.of(grid);
      Prices prices = Prices.byArea(grid);
      for (PlacedSquare cell :
          candidates(all).stream().filter(square -> square.size() == 1).toList()) {
        int size =
            candidates(all).stream()
                .filter(square -> square.holds(cell.x(), cell.y()))
                .mapToInt(PlacedSquare::size)
                .max()
                .orElseThrow();
        assertThat(Prices.ONE - prices.reducedCost(cell)).isEqualTo(Prices.ONE / size / size);
      }
    }
  }

  private static List<PlacedSquare> candidates(Relaxation relaxation) {
    return IntStream.range(0, relaxation.candidates()).mapToObj(relaxation::square).toList();
  }

  @Test
  void theRelaxationClosesInOnTheOptimumFromBelow() {
    long gaps = 0;
    int grids = 100;
    for (int seed = 0; seed < grids; seed++) {
      CellGrid grid = Grids.small(8, seed);
      long optimum = Grids.fewest(grid) * Prices.ONE;
      Relaxation relaxation = Relaxation.of(grid);
      for (int pass = 0; pass < 8; pass++) {
        relaxation = relaxation.improve(Relaxation.COLD_PACE, Grids.budget(1));
        assertThat(relaxation.bound(relaxation.prices())).isLessThanOrEqualTo(optimum);
      }
      gaps += optimum - relaxation.bound(relaxation.prices());
    }
    assertThat(gaps / grids).isLessThan(Prices.ONE / 2);
  }

  @Test
  void wildPotentialsStillGiveABound() {
    double[] wild = {Double.NaN, Double.NEGATIVE_INFINITY, 1e300, 1023.9, -1023.9, 0.3};
    SplittableRandom random = new SplittableRandom(1);
    for (int seed = 0; seed < 100; seed++) {
      CellGrid grid = Grids.small(5, seed);
      double[] potentials =
          random.ints(grid.vertices(), 0, wild.length).mapToDouble(i -> wild[i]).toArray();
      assertThat(Relaxation.of(grid).bound(Prices.near(grid, potentials)))
          .isLessThanOrEqualTo(Grids.fewest(grid) * Prices.ONE);
    }
  }

  /** With no local search to find the optimum first, a wrongly dropped node would show. */
  @Test
  void theTreeAloneFindsTheOptimumAndNeverOverstatesItsBound() {
    int branched = 0;
    for (int seed = 0; seed < 200; seed++) {
      CellGrid grid = Grids.small(10, seed);
      int optimum = Grids.fewest(grid);
      Frontier frontier = new Frontier(BranchNode.root(grid));
      List<PlacedSquare> best = new Tiling(grid, List.of()).fill();
      while (frontier.lowerBound(best.size()) < best.size()) {
        for (List<BranchNode> hand : frontier.deal(3, best.size())) {
          Finding found = new BranchAndBound(hand, best).search(Grids.budget(1));
          best = found.cover();
          frontier.settle(found.open());
          branched += found.open().stream().allMatch(BranchNode::isRoot) ? 0 : 1;
          assertThat(frontier.lowerBound(best.size())).isLessThanOrEqualTo(optimum);
        }
      }
      assertThat(best).as("seed %d", seed).hasSize(optimum);
    }
    assertThat(branched).isGreaterThan(100);
  }

  @Test
  void theLowestBoundGoesFirstUntilMemoryIsShort() {
    assertThat(depthDealtFirst(Grids.full(5, 5))).isEqualTo(1);
    assertThat(depthDealtFirst(Grids.full(230, 230))).isEqualTo(2);
  }

  private static int depthDealtFirst(CellGrid grid) {
    BranchNode root = BranchNode.root(grid);
    Frontier frontier = new Frontier(root);
    frontier.deal(1, 5);
    frontier.settle(
        List.of(
            root.child(root.relaxation()), new BranchNode(root.relaxation(), Prices.ONE, 2, 0)));
    return frontier.deal(1, 5).get(0).get(0).depth();
  }
}
