package nqueens.squares;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import nqueens.squares.TabuSearch.SkylineSearch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSearchTest {
  private static int verifiedSize(CellGrid grid, List<PlacedSquare> cover) {
    return new Cover(new SquaresPuzzle(grid, null), cover, 0).squares().size();
  }

  @Test
  void theSkylineIsExactFromEveryCorner() {
    for (int seed = 0; seed < 200; seed++) {
      CellGrid grid = Grids.small(7, seed);
      List<PlacedSquare> cover = new Tiling(grid, List.of()).fill();
      SubGrid clearing = new SubGrid(cover, seed % 2 == 0, seed % 4 < 2);
      List<PlacedSquare> found =
          new SkylineSearch(clearing, Prices.byArea(grid), square -> false, cover.size())
              .search(CellGrid.MAX_SIDE, Integer.MAX_VALUE, Grids.budget(1));
      assertThat(verifiedSize(grid, found)).isEqualTo(Grids.fewest(grid));
    }
  }

  @Test
  void theSkylineAvoidsBannedSquares() {
    CellGrid grid = Grids.full(4, 4);
    SubGrid clearing = new SubGrid(new Tiling(grid, List.of()).fill(), false, false);
    SkylineSearch skyline =
        new SkylineSearch(clearing, Prices.byArea(grid), square -> square.size() == 4, 9);
    assertThat(skyline.search(4, 1000, Grids.budget(1)))
        .extracting(PlacedSquare::size)
        .containsOnly(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20, 200})
  void tabuSearchAloneBeatsGreedAndLosesNothing(int neighbours) {
    CellGrid grid = Grids.random(16, 16, 0.03, 4);
    List<PlacedSquare> greedy = new Tiling(grid, List.of()).fill();
    TabuSearch tabu = new TabuSearch(grid, greedy, Prices.byArea(grid), new SplittableRandom(1));
    assertThat(verifiedSize(grid, tabu.search(neighbours, Grids.budget(5_000_000))))
        .isLessThan(greedy.size());
  }

  @Test
  void tabuSearchBreaksUpALargeSquareToSaveAStripOfSmallOnes() {
    CellGrid grid = Grids.full(120, 119);
    List<PlacedSquare> greedy = new Tiling(grid, List.of()).fill();
    TabuSearch tabu = new TabuSearch(grid, greedy, Prices.byArea(grid), new SplittableRandom(0));
    assertThat(greedy).hasSize(120);
    assertThat(verifiedSize(grid, tabu.search(200, Grids.budget(40_000_000)))).isLessThan(18);
  }

  @Test
  void windowsKeepToTheirPartOfTheCover() {
    CellGrid grid = Grids.random(60, 40, 0.03, 2);
    List<PlacedSquare> greedy = new Tiling(grid, List.of()).fill();
    List<PlacedSquare> part = greedy.subList(0, greedy.size() / 2);
    List<PlacedSquare> cover = new ArrayList<>(greedy.subList(part.size(), greedy.size()));
    WindowSearch windows =
        new WindowSearch(grid, part, Prices.byArea(grid), new SplittableRandom(1));
    cover.addAll(windows.search(Grids.budget(5_000_000)));
    assertThat(verifiedSize(grid, cover)).isLessThan(greedy.size());
  }

  @Test
  void crossoverTakesTheBetterOfEachRegion() {
    List<PlacedSquare> left = new ArrayList<>(List.of(new PlacedSquare(0, 0, 2)));
    List<PlacedSquare> right = new ArrayList<>(List.of(new PlacedSquare(2, 0, 2)));
    for (int cell = 0; cell < 4; cell++) {
      left.add(new PlacedSquare(2 + cell % 2, cell / 2, 1));
      right.add(new PlacedSquare(cell % 2, cell / 2, 1));
    }
    assertThat(Crossover.of(Grids.full(4, 2), left, right))
        .containsExactlyInAnyOrder(new PlacedSquare(0, 0, 2), new PlacedSquare(2, 0, 2));
  }
}
