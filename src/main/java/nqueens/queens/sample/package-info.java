/**
 * Boards too large to list. A {@link nqueens.queens.sample.SwapWalk} gives {@link
 * nqueens.queens.sample.Sampling} its random solutions, and {@link nqueens.queens.sample.Annealing}
 * its estimate of their number.
 */
package nqueens.queens.sample;
