package nqueens.squares;

import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import org.jspecify.annotations.Nullable;

/** A grid to cover, with the id that the contest gave it, if any. */
public record SquaresPuzzle(CellGrid grid, @Nullable String id) {
  /** Reads the contest's JSON, its bare array, or rows of 0 and 1 with or without a header. */
  public static SquaresPuzzle read(TextInput input) throws BadInputException {
    return GridReader.read(input);
  }
}
