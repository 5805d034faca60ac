package nqueens.puzzles.sudoku;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.puzzles.sudoku.text.Entry;

/** A way to answer puzzles. */
public interface Method {
  /**
   * Answers some entries, in their order, on the calling thread.
   *
   * @param progress hears the finished share of these entries
   */
  void answer(List<Entry> entries, Format format, DoubleConsumer progress, Consumer<Answers> reader)
      throws InterruptedException;
}
