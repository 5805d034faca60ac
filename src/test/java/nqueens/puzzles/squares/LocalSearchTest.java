package nqueens.puzzles.squares;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LocalSearchTest {
  private static int verifiedSize(Grid grid, List<Square> cover) {
    return new Answer(new Puzzle(grid, null), cover, 0).squares().size();
  }

  @Test
  void theSkylineIsExactFromEveryCorner() {
    for (int seed = 0; seed < 200; seed++) {
      Grid grid = Grids.small(7, seed);
      List<Square> cover = new Greedy(grid).fill();
      Clearing clearing = new Clearing(cover, seed % 2 == 0, seed % 4 < 2);
      List<Square> found =
          new Skyline(clearing, Prices.byArea(grid), square -> false, cover.size())
              .search(Grid.MAX_SIDE, Integer.MAX_VALUE, Grids.budget(1));
      assertThat(verifiedSize(grid, found)).isEqualTo(Grids.fewest(grid));
    }
  }

  @Test
  void theSkylineAvoidsBannedSquares() {
    Grid grid = Grids.full(4, 4);
    Clearing clearing = new Clearing(new Greedy(grid).fill(), false, false);
    Skyline skyline = new Skyline(clearing, Prices.byArea(grid), square -> square.size() == 4, 9);
    assertThat(skyline.search(4, 1000, Grids.budget(1))).extracting(Square::size).containsOnly(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20, 200})
  void tabuSearchAloneBeatsGreedAndLosesNothing(int neighbours) {
    Grid grid = Grids.random(16, 16, 0.03, 4);
    List<Square> greedy = new Greedy(grid).fill();
    TabuSearch tabu = new TabuSearch(grid, greedy, Prices.byArea(grid), new SplittableRandom(1));
    assertThat(verifiedSize(grid, tabu.search(neighbours, Grids.budget(5_000_000))))
        .isLessThan(greedy.size());
  }

  @Test
  void tabuSearchBreaksUpALargeSquareToSaveAStripOfSmallOnes() {
    Grid grid = Grids.full(120, 119);
    List<Square> greedy = new Greedy(grid).fill();
    TabuSearch tabu = new TabuSearch(grid, greedy, Prices.byArea(grid), new SplittableRandom(0));
    assertThat(greedy).hasSize(120);
    assertThat(verifiedSize(grid, tabu.search(200, Grids.budget(40_000_000)))).isLessThan(18);
  }

  @Test
  void windowsKeepToTheirPartOfTheCover() {
    Grid grid = Grids.random(60, 40, 0.03, 2);
    List<Square> greedy = new Greedy(grid).fill();
    List<Square> part = greedy.subList(0, greedy.size() / 2);
    List<Square> cover = new ArrayList<>(greedy.subList(part.size(), greedy.size()));
    Windows windows = new Windows(grid, part, Prices.byArea(grid), new SplittableRandom(1));
    cover.addAll(windows.search(Grids.budget(5_000_000)));
    assertThat(verifiedSize(grid, cover)).isLessThan(greedy.size());
  }

  @Test
  void crossoverTakesTheBetterOfEachRegion() {
    List<Square> left = new ArrayList<>(List.of(new Square(0, 0, 2)));
    List<Square> right = new ArrayList<>(List.of(new Square(2, 0, 2)));
    for (int cell = 0; cell < 4; cell++) {
      left.add(new Square(2 + cell % 2, cell / 2, 1));
      right.add(new Square(cell % 2, cell / 2, 1));
    }
    assertThat(Crossover.of(Grids.full(4, 2), left, right))
        .containsExactlyInAnyOrder(new Square(0, 0, 2), new Square(2, 0, 2));
  }
}
