package nqueens.squares;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Squares that do not overlap, looked up by cell. They may cover only part of the grid. */
final class Tiling {
  private final CellGrid grid;
  private final @Nullable PlacedSquare[] owners;

  Tiling(CellGrid grid, List<PlacedSquare> squares) {
    this.grid = grid;
    owners = new PlacedSquare[grid.vertices()];
    lay(squares);
  }

  CellGrid grid() {
    return grid;
  }

  /** Null for a bare cell, a hole, or a place outside the grid. */
  @Nullable PlacedSquare at(int x, int y) {
    return x < 0 || y < 0 || x >= grid.width() || y >= grid.height() ? null : owners[grid.at(x, y)];
  }

  /** The square on a random cell, if there is one. */
  @Nullable PlacedSquare pick(SplittableRandom random, WorkBudget budget) {
    budget.spend(2 * WorkBudget.PER_COVER_CELL);
    return at(random.nextInt(grid.width()), random.nextInt(grid.height()));
  }

  /** The squares, in reading order. */
  List<PlacedSquare> squares() {
    return meeting(0, 0, grid.width(), grid.height());
  }

  /** The squares that meet a random sub-grid of this size, which meets the given square. */
  List<PlacedSquare> around(PlacedSquare square, int width, int height, SplittableRandom random) {
    int left = random.nextInt(square.x() - width + 1, square.right());
    int top = random.nextInt(square.y() - height + 1, square.bottom());
    left = Math.max(0, Math.min(left, grid.width() - width));
    top = Math.max(0, Math.min(top, grid.height() - height));
    return meeting(
        left, top, Math.min(left + width, grid.width()), Math.min(top + height, grid.height()));
  }

  private List<PlacedSquare> meeting(int left, int top, int right, int bottom) {
    List<PlacedSquare> squares = new ArrayList<>();
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; ) {
        PlacedSquare square = owners[grid.at(x, y)];
        if (square != null && (square.y() == y || y == top)) {
          squares.add(square);
        }
        x = square == null ? x + 1 : square.right();
      }
    }
    return squares;
  }

  boolean holds(PlacedSquare square) {
    return square.equals(at(square.x(), square.y()));
  }

  /** Lays squares over those that are there. They must replace any such square completely. */
  void lay(List<PlacedSquare> squares) {
    for (PlacedSquare square : squares) {
      lay(square);
    }
  }

  void lay(PlacedSquare square) {
    for (int y = square.y(); y < square.bottom(); y++) {
      Arrays.fill(owners, grid.at(square.x(), y), grid.at(square.right(), y), square);
    }
  }

  /** Whether a square on open cells meets none that has been laid. */
  boolean fits(PlacedSquare square) {
    return room(square.x(), square.y(), square.size()) == square.size();
  }

  /** Whether a square on open cells is here, or still could be. */
  boolean agreesWith(PlacedSquare square) {
    return holds(square) || fits(square);
  }

  /** Lays a square on open cells if it fits, and says whether it did. */
  boolean offer(PlacedSquare square) {
    boolean fits = fits(square);
    if (fits) {
      lay(square);
    }
    return fits;
  }

  /** Puts the largest square that fits on each bare cell, in reading order. */
  List<PlacedSquare> fill() {
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        int size = room(x, y, grid.largest(grid.at(x, y)));
        if (size > 0) {
          lay(new PlacedSquare(x, y, size));
        }
      }
    }
    return squares();
  }

  /** The size of the largest bare square at a cell, up to a limit. */
  private int room(int x, int y, int limit) {
    for (int size = 0; size < limit; size++) {
      for (int i = 0; i <= size; i++) {
        if (at(x + size, y + i) != null || at(x + i, y + size) != null) {
          return size;
        }
      }
    }
    return limit;
  }
}
