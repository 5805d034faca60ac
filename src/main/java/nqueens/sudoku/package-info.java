/**
 * Sudoku, from puzzles to written answers. Start at {@link nqueens.sudoku.ExactMethod}, which
 * shares out the puzzles among the threads. {@link nqueens.sudoku.GeneticMethod} is the other
 * solver.
 */
package nqueens.sudoku;
