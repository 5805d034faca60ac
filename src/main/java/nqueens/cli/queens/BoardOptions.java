package nqueens.cli.queens;

import static nqueens.cli.terminal.Failure.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import nqueens.cli.terminal.Failure;
import nqueens.cli.terminal.SkippedText;
import nqueens.io.BadInputException;
import nqueens.io.TextInput;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Square;
import nqueens.queens.read.BoardReader;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The board's given queens and blocked squares. Each command has its own {@code -n}. */
final class BoardOptions {
  @Option(
      names = "--board",
      paramLabel = "FILE",
      description =
          "Read the board from a grid, or from stdin for -: Q is a queen, . is free, and x or # is"
              + " blocked.")
  private @Nullable Path file;

  @Option(
      names = "--queen",
      paramLabel = "ROW,COLUMN",
      converter = Squares.class,
      description = "Put a queen on this square, counted from 1 at the top left. Repeatable.")
  private List<Square> queens = new ArrayList<>();

  @Option(
      names = "--block",
      paramLabel = "ROW,COLUMN",
      converter = Squares.class,
      description = "Keep this square empty. Repeatable.")
  private List<Square> blocks = new ArrayList<>();

  /** The file that {@code --board} names, or null for none. */
  @Nullable Path file() {
    return file;
  }

  boolean isGiven() {
    return file != null || !queens.isEmpty() || !blocks.isEmpty();
  }

  /**
   * Makes the board. Call it once if there is a {@link #file}, which may be standard input.
   *
   * @param size the value of {@code -n}, if it is given
   */
  Constraints constraints(@Nullable Integer size, int maxSize) throws BadInputException {
    Constraints.Builder board = file == null ? emptyBoard(size, maxSize) : read(size, maxSize);
    String option = "--queen: ";
    try {
      for (Square queen : queens) {
        board.queen(queen.row(), queen.column());
      }
      option = "--block: ";
      for (Square block : blocks) {
        board.block(block.row(), block.column());
      }
      option = "";
      return board.build();
    } catch (IllegalArgumentException e) {
      throw Failure.usage(option + e.getMessage());
    }
  }

  private static Constraints.Builder emptyBoard(@Nullable Integer size, int maxSize) {
    if (size == null) {
      throw Failure.usage("Missing required option: '-n=N' or '--board=FILE'; see --help");
    }
    refuseIf(size < 1 || size > maxSize, "-n: N must be from 1 to " + maxSize + ", not " + size);
    return new Constraints.Builder(size);
  }

  private Constraints.Builder read(@Nullable Integer size, int maxSize) throws BadInputException {
    try (TextInput input = TextInput.open(file)) {
      Constraints.Builder board = BoardReader.read(input, maxSize);
      refuseIf(
          size != null && size != board.size(),
          "-n is " + size + ", but the board in " + input.name() + " has size " + board.size());
      SkippedText.report(input);
      return board;
    }
  }

  /** Reads {@code ROW,COLUMN}. */
  static final class Squares implements ITypeConverter<Square> {
    @Override
    public Square convert(String text) {
      int comma = text.indexOf(',');
      try {
        return new Square(
            index(text.substring(0, Math.max(0, comma))), index(text.substring(comma + 1)));
      } catch (NumberFormatException e) {
        throw new TypeConversionException("'" + text + "' is not ROW,COLUMN, such as 3,5");
      }
    }

    private static int index(String number) {
      return Integer.parseInt(number.strip()) - 1;
    }
  }
}
