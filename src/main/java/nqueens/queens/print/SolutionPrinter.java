package nqueens.queens.print;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import nqueens.Selection;
import nqueens.io.ChannelWrites;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Symmetry.Image;
import nqueens.queens.pipeline.BatchEncoder;
import nqueens.queens.pipeline.SolutionEncoder.MemberEncoder;
import nqueens.queens.print.SvgSheet.TooManyBoardsException;
import nqueens.queens.print.TextEncoder.Chunk;

/**
 * Which solutions to print, in what format, and where.
 *
 * @param limit the most solutions to print
 */
public record SolutionPrinter(
    Selection selection, SolutionFormat format, WritableByteChannel channel, long limit) {
  public SolutionPrinter {
    if (limit < 1) {
      throw new IllegalArgumentException("the limit must be at least 1, not " + limit);
    }
  }

  /** A sink for one run on a board. */
  public Sink<?> newSink(Constraints board) {
    return format == SolutionFormat.SVG ? new SheetSink(board) : new TextSink(board.size());
  }

  /**
   * Prints the pieces of its encoder to a channel. As their reader, it returns false once it has
   * printed its limit of solutions.
   */
  public interface Sink<P> extends Predicate<P> {
    MemberEncoder<P> encoder();

    /** Completes the output after the last piece. It is not called for a run that failed. */
    void finish() throws IOException;
  }

  /**
   * Prints solutions as they come. The header waits for the first solution, so a refused run prints
   * nothing.
   */
  private final class TextSink implements Sink<Chunk> {
    private final int size;
    private final TextEncoder encoder;
    private boolean started;
    private long solutionsLeft = limit;

    TextSink(int size) {
      this.size = size;
      encoder = new TextEncoder(size, format, !selection.wholeClasses());
    }

    @Override
    public TextEncoder encoder() {
      return encoder;
    }

    @Override
    public boolean test(Chunk chunk) {
      if (solutionsLeft < chunk.solutions()) {
        keepLines(chunk.bytes(), solutionsLeft * format.lines(size));
      }
      try {
        start();
        ChannelWrites.fully(channel, chunk.bytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      encoder.recycle(chunk);
      solutionsLeft -= chunk.solutions();
      return solutionsLeft > 0;
    }

    private static void keepLines(ByteBuffer text, long lines) {
      int end = 0;
      for (long left = lines; left > 0; end++) {
        left -= text.get(end) == '\n' ? 1 : 0;
      }
      text.limit(end);
    }

    private void start() throws IOException {
      if (!started) {
        started = true;
        new ColumnWriter(channel).header(size, format).flush();
      }
    }

    @Override
    public void finish() throws IOException {
      start();
    }
  }

  /** Gathers solutions, and draws them once it is known that they fit a sheet. */
  private final class SheetSink implements Sink<List<Placement>> {
    private final Constraints board;
    private final List<Placement> boards = new ArrayList<>();

    SheetSink(Constraints board) {
      this.board = board;
    }

    @Override
    public BatchEncoder<Placement> encoder() {
      return new BatchEncoder<>(Image::of);
    }

    @Override
    public boolean test(List<Placement> batch) {
      return BatchEncoder.<Placement>reader(this::add).test(batch);
    }

    private boolean add(Placement solution) {
      if (boards.size() == SvgSheet.MAX_BOARDS) {
        throw new TooManyBoardsException();
      }
      boards.add(solution);
      return boards.size() < limit;
    }

    @Override
    public void finish() throws IOException {
      ChannelWrites.fully(channel, ByteBuffer.wrap(SvgSheet.svg(board, boards).getBytes(UTF_8)));
    }
  }
}
