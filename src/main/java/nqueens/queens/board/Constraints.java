package nqueens.queens.board;

import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A board's size, the queens that a solution must have, and the squares that it must leave empty.
 * No two of the queens share a line, and none is on a blocked square. It is immutable.
 *
 * <p>The blocked squares are held as <em>words</em> of 64 columns, and only the words that have
 * any, so that neither a huge board nor a crowded one takes much room.
 */
public final class Constraints {
  public static final int MAX_SIZE = 100_000_000;

  private final int size;
  private final Square[] queens;
  private final Long2LongOpenHashMap blockedWords;

  private Constraints(Builder builder) {
    size = builder.size;
    queens = builder.queens.toArray(new Square[0]);
    blockedWords = builder.blockedWords.clone();
  }

  /** Throws {@link IllegalArgumentException} unless a value is from 1 to {@code max}. */
  public static int checkRange(String name, int value, int max) {
    if (value < 1 || value > max) {
      throw new IllegalArgumentException(name + " must be from 1 to " + max + ", not " + value);
    }
    return value;
  }

  public int size() {
    return size;
  }

  /** Whether this is the empty board. */
  public boolean isEmpty() {
    return queens.length == 0 && blockedWords.isEmpty();
  }

  /** The given queens, from the top. */
  public List<Square> queens() {
    return List.of(queens);
  }

  /** The blocked squares in order, in a new list. */
  public List<Square> blocked() {
    long[] keys = blockedWords.keySet().toLongArray();
    Arrays.sort(keys);
    List<Square> squares = new ArrayList<>();
    for (long key : keys) {
      for (long rest = blockedWords.get(key); rest != 0; rest &= rest - 1) {
        int column = (int) key * Long.SIZE + Long.numberOfTrailingZeros(rest);
        squares.add(new Square((int) (key >>> Integer.SIZE), column));
      }
    }
    return squares;
  }

  public boolean isBlocked(int row, int column) {
    return ((blockedColumns(row, column / Long.SIZE) >>> column) & 1) != 0;
  }

  /** A mask of a row's blocked squares, whose lowest bit is column {@code 64 * word}. */
  public long blockedColumns(int row, int word) {
    return blockedWords.isEmpty() ? 0 : blockedWords.get(key(row, word));
  }

  /** The first two queens that are a knight's move apart, which rules out an amazon solution. */
  public Optional<Attack> knightAttack() {
    for (int i = 1; i < queens.length; i++) {
      for (int j = Math.max(0, i - 2); j < i; j++) {
        int down = queens[i].row() - queens[j].row();
        if (Amazons.isKnightsMove(down, queens[i].column() - queens[j].column())) {
          return Optional.of(new Attack(queens[j], queens[i]));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * For each row, the mask of its open columns. All are empty if a row or a column has no room,
   * which a search from the top might take years to notice. The board has at most {@link
   * Prefix#MAX_SIZE} rows
   */
  public List<Integer> openSquares() {
    int every = (1 << size) - 1;
    int[] open = new int[size];
    Arrays.setAll(open, row -> every & ~(int) blockedColumns(row, 0));
    for (Square queen : queens) {
      open[queen.row()] = 1 << queen.column();
    }
    for (int[] before = new int[0]; !Arrays.equals(before, open); ) {
      before = open.clone();
      for (int line = 0; line < open.length; line++) {
        narrowByRow(open, line);
        narrowByColumn(open, line);
      }
    }
    return Arrays.stream(open).boxed().toList();
  }

  /**
   * If a row has one open square, its queen stands there, and closes the squares that it attacks.
   */
  private static void narrowByRow(int[] open, int row) {
    int queen = open[row];
    if (queen == 0) {
      Arrays.fill(open, 0);
    } else if (Integer.bitCount(queen) == 1) {
      for (int other = 0; other < open.length; other++) {
        int rows = Math.abs(other - row);
        open[other] &= rows == 0 ? queen : ~(queen | (queen << rows) | (queen >>> rows));
      }
    }
  }

  /** If a column has one open square, its queen stands there, and closes the rest of that row. */
  private static void narrowByColumn(int[] open, int column) {
    int rows = 0;
    for (int row = 0; row < open.length; row++) {
      rows |= ((open[row] >>> column) & 1) << row;
    }
    if (rows == 0) {
      Arrays.fill(open, 0);
    } else if (Integer.bitCount(rows) == 1) {
      open[Integer.numberOfTrailingZeros(rows)] = 1 << column;
    }
  }

  private static long key(int high, int low) {
    return ((long) high << Integer.SIZE) | Integer.toUnsignedLong(low);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Constraints that
        && size == that.size
        && Arrays.equals(queens, that.queens)
        && blockedWords.equals(that.blockedWords);
  }

  @Override
  public int hashCode() {
    return Objects.hash(size, Arrays.hashCode(queens), blockedWords);
  }

  /**
   * Takes squares in any order, repeated or not. Whatever breaks a rule gets an {@link
   * IllegalArgumentException} that names the squares as people count them. A square that is refused
   * leaves the builder as it was.
   */
  public static final class Builder {
    private final int size;
    private final SortedSet<Square> queens = new TreeSet<>();
    private final Long2LongOpenHashMap blockedWords = new Long2LongOpenHashMap();

    /** The queen of each row, column and diagonal, by the line's direction and number. */
    private final Map<Long, Square> lines = new HashMap<>();

    public Builder(int size) {
      this.size = checkRange("N", size, MAX_SIZE);
    }

    public int size() {
      return size;
    }

    public Builder queen(int row, int column) {
      checkOnBoard(row, column);
      Square queen = new Square(row, column);
      if (!queens.contains(queen)) {
        int[] numbers = {row, column, row + column, row - column};
        for (int direction = 0; direction < numbers.length; direction++) {
          Square other = lines.get(key(direction, numbers[direction]));
          if (other != null) {
            throw new IllegalArgumentException(new Attack(other, queen).toString());
          }
        }
        queens.add(queen);
        for (int direction = 0; direction < numbers.length; direction++) {
          lines.put(key(direction, numbers[direction]), queen);
        }
      }
      return this;
    }

    public Builder block(int row, int column) {
      checkOnBoard(row, column);
      long key = key(row, column / Long.SIZE);
      blockedWords.put(key, blockedWords.get(key) | (1L << column));
      return this;
    }

    public Constraints build() {
      Constraints constraints = new Constraints(this);
      for (Square queen : queens) {
        if (constraints.isBlocked(queen.row(), queen.column())) {
          throw new IllegalArgumentException("the queen at " + queen + " is on a blocked square");
        }
      }
      return constraints;
    }

    private void checkOnBoard(int row, int column) {
      if (row < 0 || row >= size || column < 0 || column >= size) {
        throw new IllegalArgumentException(
            new Square(row, column)
                + " is off the board, whose rows and columns go from 1 to "
                + size);
      }
    }
  }
}
