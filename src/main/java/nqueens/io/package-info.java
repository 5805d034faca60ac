/**
 * Reads text, and writes files so that a failure loses nothing. Start at {@code RecordReader} or
 * {@code Destination}. A reader judges a line of its {@code TextInput} by the line's {@code Shape},
 * has brackets, JSON and CSV read into {@code Item}s, and has rows gathered by {@code Grids}.
 * {@code SvgWriter} writes every picture.
 */
package nqueens.io;
