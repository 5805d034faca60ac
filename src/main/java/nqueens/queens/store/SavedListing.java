package nqueens.queens.store;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import nqueens.Selection;
import nqueens.io.BadInputException;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.SolutionEncoder.ClassMembers;
import nqueens.queens.pipeline.SolutionEncoder.MemberEncoder;
import nqueens.queens.pipeline.filter.AmazonFilter;
import nqueens.queens.print.SolutionPrinter;
import nqueens.queens.print.SolutionPrinter.Sink;
import nqueens.tasks.Part;
import nqueens.tasks.Pool;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;

/**
 * Lists a saved dictionary, with a task for each block that holds a wanted line. The last block may
 * give more lines than the limit; the reader stops at it.
 */
public final class SavedListing<P> implements Part<P> {
  private final DictionaryReader file;
  private final Selection selection;
  private final MemberEncoder<P> encoder;
  private final long firstBlock;
  private final long endBlock;
  private final long skipInFirstBlock;

  /** Lists {@code limit} lines, at least one, after the first {@code skip}. */
  public SavedListing(
      DictionaryReader file, Selection selection, MemberEncoder<P> encoder, long skip, long limit)
      throws BadInputException {
    this.file = file;
    if (skip < 0) {
      throw new IllegalArgumentException("cannot skip " + skip + " solutions");
    }
    this.selection = selection;
    this.encoder = encoder;
    long lines = Math.min(limit, linesBefore(file.blocks()) - skip);
    firstBlock = blockOf(skip);
    endBlock = lines > 0 ? blockOf(skip + lines - 1) + 1 : firstBlock;
    skipInFirstBlock = skip - linesBefore(firstBlock);
  }

  /** Prints a saved dictionary's solutions, after the first {@code skip}. */
  public static void print(DictionaryReader file, SolutionPrinter printer, long skip, Pool pool)
      throws IOException, InterruptedException {
    Constraints board = new Constraints.Builder(file.size()).build();
    print(file, printer, printer.newSink(board), skip, pool);
  }

  private static <P> void print(
      DictionaryReader file, SolutionPrinter printer, Sink<P> sink, long skip, Pool pool)
      throws IOException, InterruptedException {
    new SavedListing<>(file, printer.selection(), sink.encoder(), skip, printer.limit())
        .run(pool, sink);
    sink.finish();
  }

  /** Passes the pieces to a reader in order, until it returns false. */
  public void run(Pool pool, Predicate<P> reader) throws IOException, InterruptedException {
    try {
      pool.run(() -> List.of(this), range -> {}, reader);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  private long linesBefore(long block) throws BadInputException {
    return file.before(block).lines(selection);
  }

  /** The block that holds a line, counted from 0. */
  private long blockOf(long line) throws BadInputException {
    long low = 0;
    for (long high = file.blocks(); high - low > 1; ) {
      long middle = (low + high) / 2;
      if (linesBefore(middle) <= line) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return low;
  }

  @Override
  public long size() {
    return endBlock - firstBlock;
  }

  @Override
  public Worker<P> newWorker() {
    return (task, output) -> {
      try {
        file.readBlock(
            firstBlock + task, new Lister(task == 0 ? skipInFirstBlock : 0, output)::list);
      } catch (BadInputException e) {
        throw new UncheckedIOException(e);
      }
    };
  }

  /** Lists the runs of one block. */
  private final class Lister {
    private final TaskOutput<P> output;
    private long skip;

    Lister(long skip, TaskOutput<P> output) {
      this.skip = skip;
      this.output = output;
    }

    void list(Prefix prefix, LongArrayList entries) {
      if (selection.amazonsOnly()) {
        entries.size(AmazonFilter.apply(prefix, entries.elements(), entries.size()));
      }
      if (selection.wholeClasses()) {
        ClassMembers members = new ClassMembers(prefix, entries);
        while (skip > 0 && members.next()) {
          skip--;
        }
        encoder.encode(members, output::emit);
        return;
      }
      int skipped = (int) Math.min(skip, entries.size());
      entries.removeElements(0, skipped);
      skip -= skipped;
      if (!entries.isEmpty()) {
        encoder.encode(prefix, entries, output::emit);
      }
    }
  }
}
