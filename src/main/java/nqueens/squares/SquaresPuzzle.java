package nqueens.squares;

import org.jspecify.annotations.Nullable;

/** A grid to cover, with the id that the contest gave it, if any. */
public record SquaresPuzzle(CellGrid grid, @Nullable String id) {}
