package nqueens.queens.print;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import nqueens.io.ChannelWrites;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.ArrayPlacement;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Symmetry;

/** Writes lines that hold solutions of any size, through a small buffer. */
public final class ColumnWriter {
  private static final int MAX_DIGITS = 10;

  private final WritableByteChannel channel;
  private final byte[] buffer = new byte[1 << 16];
  private int end;

  public ColumnWriter(WritableByteChannel channel) {
    this.channel = channel;
  }

  /** Prints one solution of a board, whose line has no class size. */
  public static void print(
      Constraints board,
      ArrayPlacement solution,
      SolutionFormat format,
      WritableByteChannel channel)
      throws IOException {
    print(board, List.of(solution).iterator(), format, channel);
  }

  /** Prints solutions of a board, as a listing of them all would. */
  public static void print(
      Constraints board,
      Iterator<ArrayPlacement> solutions,
      SolutionFormat format,
      WritableByteChannel channel)
      throws IOException {
    ColumnWriter writer = new ColumnWriter(channel);
    if (format == SolutionFormat.SVG) {
      List<ArrayPlacement> sheet = new ArrayList<>();
      solutions.forEachRemaining(sheet::add);
      writer.ascii(SvgSheet.svg(board, sheet));
    } else {
      writer.header(board.size(), format);
      while (solutions.hasNext()) {
        writer.solution(solutions.next(), format);
      }
    }
    writer.flush();
  }

  /** Writes what comes before the first solution. */
  ColumnWriter header(int size, SolutionFormat format) throws IOException {
    for (int row = 1; format == SolutionFormat.CSV && row <= size; row++) {
      ascii("row" + row + (row < size ? "," : ",class_size,amazon\n"));
    }
    return this;
  }

  private void solution(ArrayPlacement solution, SolutionFormat format) throws IOException {
    ascii(format.opening()).columns(solution.columns(), format.separator());
    ascii(format.ending(Symmetry.classSize(solution), Amazons.isSolution(solution), false));
    if (format == SolutionFormat.BOARD) {
      for (int column : solution.columns()) {
        ascii(SolutionFormat.gridRow(solution.size(), column));
      }
      ascii("\n");
    }
  }

  /** Takes columns counted from 0, and writes them counted from 1. */
  public ColumnWriter columns(int[] columns, char separator) throws IOException {
    for (int row = 0; row < columns.length; row++) {
      makeRoom(1 + MAX_DIGITS);
      if (row > 0) {
        buffer[end++] = (byte) separator;
      }
      number(columns[row] + 1);
    }
    return this;
  }

  public ColumnWriter ascii(String text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      makeRoom(1);
      buffer[end++] = (byte) text.charAt(i);
    }
    return this;
  }

  public void flush() throws IOException {
    ChannelWrites.fully(channel, ByteBuffer.wrap(buffer, 0, end));
    end = 0;
  }

  private void makeRoom(int bytes) throws IOException {
    if (end + bytes > buffer.length) {
      flush();
    }
  }

  private void number(int number) {
    int at = end + 1;
    for (long power = 10; power <= number; power *= 10) {
      at++;
    }
    end = at;
    for (int rest = number; rest > 0; rest /= 10) {
      buffer[--at] = (byte) ('0' + rest % 10);
    }
  }
}
