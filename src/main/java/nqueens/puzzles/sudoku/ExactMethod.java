package nqueens.puzzles.sudoku;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.parallel.Runner;
import nqueens.puzzles.sudoku.Openings.Unfinished;
import nqueens.puzzles.sudoku.exact.Goal;
import nqueens.puzzles.sudoku.exact.Remainder;
import nqueens.puzzles.sudoku.text.Entry;
import nqueens.puzzles.sudoku.text.Entry.Puzzle;

/**
 * The exact search. The threads share out the puzzles; when the turn comes of one that proved too
 * much for a thread, they share out its partial boards.
 */
public record ExactMethod(Goal goal, Runner runner) implements Method {
  @Override
  public void answer(
      List<Entry> entries, Format format, DoubleConsumer progress, Consumer<Answers> reader)
      throws InterruptedException {
    Openings openings = new Openings(entries, goal, format);
    // The openings may be far ahead of a hard puzzle, so progress goes by what has been read.
    long first = entries.get(0).number();
    runner.run(
        openings,
        receipt -> {},
        piece -> {
          reader.accept(piece.answers());
          double done = piece.nextNumber() - first;
          DoubleConsumer ofPuzzle = share -> progress.accept((done + share) / entries.size());
          ofPuzzle.accept(0);
          return piece.unfinished() == null
              || finish(piece.unfinished(), openings, ofPuzzle, reader);
        });
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
  }

  /** Returns false if the thread was interrupted. */
  private boolean finish(
      Unfinished hard, Openings openings, DoubleConsumer progress, Consumer<Answers> reader) {
    Puzzle puzzle = hard.puzzle();
    Remainder remainder =
        new Remainder(
            puzzle.givens(),
            goal,
            hard.opening(),
            (solution, text) -> openings.format().solution(puzzle, solution, text));
    try {
      long count = remainder.run(runner, progress, text -> reader.accept(Answers.of(text)));
      Answers end = new Answers();
      openings.conclude(puzzle, count, end);
      reader.accept(end);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
