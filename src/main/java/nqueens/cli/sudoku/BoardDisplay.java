package nqueens.cli.sudoku;

import java.util.stream.IntStream;
import nqueens.sudoku.GeneticMethod;
import nqueens.sudoku.GeneticMethod.Individual;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;
import nqueens.sudoku.text.PuzzleEntry.Puzzle;

/**
 * Draws an evolution's best board on stderr, at its first generation, now and then, and when it is
 * solved. On a terminal each drawing replaces the last of its puzzle.
 */
final class BoardDisplay implements GeneticMethod.Watcher {
  /** The formats of a cell of each kind, and the columns that they take. */
  private record Marks(String given, String conflict, String other, int width) {}

  /** Bold and reverse video need no colour, and keep a 25x25 board within 80 columns. */
  private static final Marks ON_TERMINAL =
      new Marks(" \033[1;4m%s\033[0m", " \033[7m%s\033[0m", " %s", 2);

  private static final Marks IN_PLAIN_TEXT = new Marks(" [%s]", " *%s*", "  %s ", 4);

  private final long period;
  private final boolean onTerminal;

  BoardDisplay(long period, boolean onTerminal) {
    this.period = period;
    this.onTerminal = onTerminal;
  }

  @Override
  public void see(Puzzle puzzle, long generation, Individual fittest) {
    if (generation == 1 || generation % period == 0 || fittest.duplicates() == 0) {
      String frame =
          ("Generation " + generation + ", fitness " + fittest.duplicates() + "\n")
              + draw(puzzle.givens(), fittest.grid());
      String upAndErase = "\033[" + frame.lines().count() + "A\033[J";
      System.err.print(onTerminal && generation > 1 ? upAndErase + frame : frame);
    }
  }

  /** The board, and a key to its marks. */
  String draw(SudokuGrid givens, SudokuGrid board) {
    Marks marks = onTerminal ? ON_TERMINAL : IN_PLAIN_TEXT;
    String symbols = board.toString();
    StringBuilder text = new StringBuilder();
    Geometry geometry = board.geometry();
    geometry.appendRuled(
        marks.width(),
        cell -> {
          String guess = hasConflict(board, cell) ? marks.conflict() : marks.other();
          return (givens.digit(cell) == 0 ? guess : marks.given()).formatted(symbols.charAt(cell));
        },
        text);
    return text
        + marks.given().formatted("given")
        + marks.conflict().formatted("conflict")
        + "\n\n";
  }

  private static boolean hasConflict(SudokuGrid board, int cell) {
    Geometry geometry = board.geometry();
    return IntStream.range(0, geometry.cells)
        .anyMatch(
            other ->
                other != cell
                    && board.digit(other) == board.digit(cell)
                    && geometry.sees(cell, other));
  }
}
