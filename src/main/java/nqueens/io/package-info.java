/**
 * Reads text, and writes files so that a failure loses nothing. Start at {@code TextInput} or
 * {@code Destination}. A reader judges a line by its {@code Shape}, and has brackets, JSON and CSV
 * read into {@code Item}s. {@code SvgWriter} writes every picture.
 */
package nqueens.io;
