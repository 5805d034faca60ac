package nqueens.puzzles.sudoku;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.parallel.Runner;
import nqueens.puzzles.sudoku.Openings.Unfinished;
import nqueens.puzzles.sudoku.exact.Conquest;
import nqueens.puzzles.sudoku.exact.Goal;
import nqueens.puzzles.sudoku.exact.Opening;
import nqueens.puzzles.sudoku.exact.Remainder;
import nqueens.puzzles.sudoku.grid.Grid;
import nqueens.puzzles.sudoku.text.Entry;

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
    try {
      Answers end = new Answers();
      openings.conclude(hard.puzzle(), search(hard, openings.format(), progress, reader), end);
      reader.accept(end);
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /** Writes the solutions that the opening lacks, and returns the count of all. */
  private long search(
      Unfinished hard, Format format, DoubleConsumer progress, Consumer<Answers> reader)
      throws InterruptedException {
    Grid givens = hard.puzzle().givens();
    BiConsumer<Grid, StringBuilder> append =
        (solution, text) -> format.solution(hard.puzzle(), solution, text);
    Opening opening = hard.opening();
    if (goal.isStuck(opening)) {
      Consumer<Grid> write =
          solution -> {
            Answers answers = new Answers();
            append.accept(solution, answers.text);
            reader.accept(answers);
          };
      Conquest conquest = new Conquest(goal, runner);
      opening = conquest.extend(givens, opening, progress, goal.counts() ? solution -> {} : write);
    }
    return opening.isFinal()
        ? opening.count()
        : new Remainder(givens, goal, opening, append)
            .run(runner, progress, text -> reader.accept(Answers.of(text)));
  }
}
