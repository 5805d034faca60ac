/**
 * Every format for printing solutions. Start at {@link nqueens.queens.print.SolutionFormat}. An
 * encoder spells solutions on the threads that find them, and a {@link
 * nqueens.queens.print.SolutionPrinter} writes the text in order.
 */
package nqueens.queens.print;
