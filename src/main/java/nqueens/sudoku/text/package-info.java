/**
 * Sudoku puzzles as people write them, and their solutions in the same layout. Start at {@link
 * nqueens.sudoku.text.PuzzleReader}: {@code CellRow} finds a line's cells, the reader cuts the rows
 * into puzzles, and {@code PuzzleDecoder} turns their symbols into digits.
 */
package nqueens.sudoku.text;
