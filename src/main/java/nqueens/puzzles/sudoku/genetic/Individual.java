package nqueens.puzzles.sudoku.genetic;

import nqueens.puzzles.sudoku.grid.Grid;

/**
 * A full board that keeps the givens, and has each digit once in every box.
 *
 * @param duplicates its fitness: in each row, column and box, the cells less the distinct digits
 */
public record Individual(Grid grid, int duplicates) {}
