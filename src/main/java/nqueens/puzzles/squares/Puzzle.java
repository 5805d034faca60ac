package nqueens.puzzles.squares;

import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/** A grid to cover, with the id that the contest gave it, if any. */
public final class Puzzle {
  private final Grid grid;
  private final @Nullable String id;

  Puzzle(Grid grid, @Nullable String id) {
    this.grid = grid;
    this.id = id;
  }

  /** Reads the contest's JSON, or rows of 0 and 1 with or without a header. */
  public static Puzzle read(TextInput input) throws BadInputException {
    String first = input.readLine(JsonPuzzle.MAX_LENGTH);
    while (first != null && first.isBlank()) {
      first = input.readLine(JsonPuzzle.MAX_LENGTH);
    }
    if (first == null) {
      throw new BadInputException(input.name() + " holds no grid");
    }
    return first.stripLeading().startsWith("{")
        ? JsonPuzzle.read(first, input)
        : new Puzzle(PlainGrid.read(first, input), null);
  }

  Grid grid() {
    return grid;
  }

  @Nullable String id() {
    return id;
  }
}
