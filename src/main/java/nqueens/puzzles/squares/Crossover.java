package nqueens.puzzles.squares;

import java.util.ArrayList;
import java.util.List;

/**
 * Combines two covers. Their overlapping squares link up into regions that both cover exactly, so
 * each region can take its squares from whichever has fewer there.
 */
final class Crossover {
  private final Grid grid;

  /** A union-find forest of cells. */
  private final int[] parents;

  private Crossover(Grid grid) {
    this.grid = grid;
    parents = new int[grid.vertices()];
    for (int cell = 0; cell < parents.length; cell++) {
      parents[cell] = cell;
    }
  }

  /** A cover no larger than either. Ties go to the newer, which keeps a search moving. */
  static List<Square> of(Grid grid, List<Square> older, List<Square> newer) {
    return new Crossover(grid).combine(older, newer);
  }

  private List<Square> combine(List<Square> older, List<Square> newer) {
    link(older);
    link(newer);
    int[] saving = new int[parents.length];
    for (Square square : older) {
      saving[region(square)]++;
    }
    for (Square square : newer) {
      saving[region(square)]--;
    }
    List<Square> combined = new ArrayList<>(older.size());
    for (Square square : older) {
      if (saving[region(square)] < 0) {
        combined.add(square);
      }
    }
    for (Square square : newer) {
      if (saving[region(square)] >= 0) {
        combined.add(square);
      }
    }
    return combined;
  }

  private void link(List<Square> squares) {
    for (Square square : squares) {
      int region = region(square);
      for (int y = square.y(); y < square.bottom(); y++) {
        for (int x = square.x(); x < square.right(); x++) {
          parents[root(grid.at(x, y))] = region;
        }
      }
    }
  }

  private int region(Square square) {
    return root(grid.at(square.x(), square.y()));
  }

  private int root(int cell) {
    int at = cell;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
