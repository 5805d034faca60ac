package nqueens.squares;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import nqueens.io.SvgWriter;
import org.jspecify.annotations.Nullable;

/** A cover that has been checked cell by cell, and a proved bound on the size of any other. */
public final class Cover {
  /** Cells shrink so that neither side of a picture is longer than this. */
  private static final int PICTURE_PIXELS = 2000;

  private static final int CELL_PIXELS = 20;

  /** A square's size picks its colour. They are all light, as holes and outlines are dark. */
  private static final List<String> COLOURS =
      List.of(
          "#f4a6a0", "#f9d28b", "#b9e0a5", "#9fd3ec", "#cdb7ea", "#f7b9d7", "#f3ee9d", "#8fd9c7",
          "#aab8f2", "#dcc1a1", "#d5dbe1");

  private static final String DARK = "#222";

  private final SquaresPuzzle puzzle;
  private final Tiling tiling;
  private final List<PlacedSquare> squares;
  private final int lowerBound;

  Cover(SquaresPuzzle puzzle, List<PlacedSquare> cover, int lowerBound) {
    verify(puzzle.grid(), cover);
    if (lowerBound > cover.size()) {
      throw new IllegalStateException("a cover is smaller than the lower bound");
    }
    this.puzzle = puzzle;
    this.lowerBound = lowerBound;
    tiling = new Tiling(puzzle.grid(), cover);
    squares = tiling.squares();
  }

  private static void verify(CellGrid grid, List<PlacedSquare> cover) {
    int[] layers = new int[grid.vertices()];
    for (PlacedSquare square : cover) {
      boolean inside = square.right() <= grid.width() && square.bottom() <= grid.height();
      if (!inside || square.x() < 0 || square.y() < 0 || square.size() < 1) {
        throw new IllegalStateException(square + " is not in the grid");
      }
      for (int y = square.y(); y < square.bottom(); y++) {
        for (int x = square.x(); x < square.right(); x++) {
          layers[grid.at(x, y)]++;
        }
      }
    }
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        if (layers[grid.at(x, y)] != (grid.isOpen(x, y) ? 1 : 0)) {
          throw new IllegalStateException("the cover is wrong at X " + x + ", Y " + y);
        }
      }
    }
  }

  /** The squares, in reading order. */
  List<PlacedSquare> squares() {
    return squares;
  }

  int lowerBound() {
    return lowerBound;
  }

  boolean isOptimal() {
    return squares.size() == lowerBound;
  }

  /** The count, and what is proved about it. */
  public String verdict() {
    String count = squares.size() + (squares.size() == 1 ? " square" : " squares");
    return count
        + (isOptimal() ? ", optimal" : ", not proved optimal; the lower bound is " + lowerBound);
  }

  /** Outlines the squares. Each cell takes two characters, and a hole is a {@code #}. */
  public String text() {
    CellGrid grid = tiling.grid();
    StringBuilder text = new StringBuilder();
    for (int y = -1; y < grid.height(); y++) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x <= grid.width(); x++) {
        PlacedSquare square = tiling.at(x, y);
        boolean wall = startsAt(square, x) || endsAt(tiling.at(x - 1, y), x);
        boolean floor = hasFloor(x, y);
        boolean hole = square == null && y >= 0 && x < grid.width();
        line.append(wall ? '|' : (floor && hasFloor(x - 1, y)) ? '_' : ' ');
        line.append(hole ? '#' : floor ? '_' : ' ');
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text + verdict() + "\n";
  }

  private static boolean startsAt(@Nullable PlacedSquare square, int x) {
    return square != null && square.x() == x;
  }

  private static boolean endsAt(@Nullable PlacedSquare square, int x) {
    return square != null && square.right() == x;
  }

  private boolean hasFloor(int x, int y) {
    PlacedSquare square = tiling.at(x, y);
    return square == null ? tiling.at(x, y + 1) != null : square.bottom() == y + 1;
  }

  public String svg() {
    CellGrid grid = tiling.grid();
    int scale = Math.min(CELL_PIXELS, PICTURE_PIXELS / Math.max(grid.width(), grid.height()));
    SvgWriter svg = new SvgWriter(grid.width(), grid.height(), scale, DARK);
    svg.open("title").close(verdict());
    svg.open("g").with("stroke", DARK).with("stroke-width", 0.08);
    for (PlacedSquare square : squares) {
      int size = square.size();
      svg.rectangle(square.x(), square.y(), size, size)
          .with("fill", COLOURS.get((size - 1) % COLOURS.size()));
    }
    svg.close();
    return svg.finish();
  }

  /** The contest's answer, with the count and the bound. */
  public String json() {
    StringWriter text = new StringWriter();
    try (JsonWriter json = new JsonWriter(text)) {
      json.beginObject().name("id").value(puzzle.id()).name("squares").beginArray();
      for (PlacedSquare square : squares) {
        json.beginObject().name("X").value(square.x()).name("Y").value(square.y());
        json.name("Size").value(square.size()).endObject();
      }
      json.endArray().name("count").value(squares.size());
      json.name("lower_bound").value(lowerBound).name("optimal").value(isOptimal()).endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }
}
