/**
 * Reads solutions and boards as people and other programs write them. Start at {@link
 * nqueens.queens.read.SolutionReader} or {@link nqueens.queens.read.BoardReader}. {@code LineForm}
 * is the table of forms, {@code LikeLines} the fast path, and {@code Claims} puts the solutions
 * together that take several lines.
 */
package nqueens.queens.read;
