package nqueens.sudoku.exact;

import java.util.Arrays;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;

/**
 * 9x9 boards as a set of cells for each digit. A set is two words, top and bottom, as {@link
 * Triads} draws them. A level holds these sets:
 *
 * <pre>
 *   2 * d           the open cells where digit d + 1 may go
 *   PLACED + 2 * d  the cells where it is
 *   OPEN            the cells with no digit yet
 * </pre>
 *
 * <p>A digit is <em>dirty</em> if it has lost a cell since its triads were tested. Those tests
 * leave a hidden single of any kind alone in its row, which is the one way that a cell gets placed.
 */
final class DigitBoards implements BoardStack {
  private static final int DIGITS = 9;
  private static final int CELLS = 81;
  private static final int TOP_CELLS = 2 * Triads.BAND_CELLS;
  private static final long ALL_TOP = (1L << TOP_CELLS) - 1;
  private static final int PLACED = 2 * DIGITS;
  private static final int OPEN = 2 * PLACED;
  private static final int WORDS = OPEN + 2;

  /** Is returned in place of a set of dirty digits, for a board with no solution. */
  private static final int DEAD = -1;

  /** For each cell, the set of itself, and the set of the others that it sees. */
  private static final long[] SELF = new long[2 * CELLS];

  private static final long[] PEERS = new long[2 * CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      SELF[2 * cell + cell / TOP_CELLS] = 1L << (cell % TOP_CELLS);
      for (int i = 0; i < DIGITS; i++) {
        addPeer(cell, cell / DIGITS * DIGITS + i);
        addPeer(cell, cell % DIGITS + DIGITS * i);
        addPeer(cell, Geometry.NINE.cellInBox(Geometry.NINE.box(cell), i));
      }
    }
  }

  private final long[][] levels = new long[CELLS + 1][WORDS];

  private static void addPeer(int cell, int peer) {
    if (peer != cell) {
      PEERS[2 * cell + peer / TOP_CELLS] |= 1L << (peer % TOP_CELLS);
    }
  }

  @Override
  public boolean load(SudokuGrid givens) {
    long[] board = levels[0];
    Arrays.fill(board, 0);
    for (int at = 0; at < PLACED; at += 2) {
      board[at] = ALL_TOP;
      board[at + 1] = Triads.BAND;
    }
    board[OPEN] = ALL_TOP;
    board[OPEN + 1] = Triads.BAND;
    for (int cell = 0; cell < CELLS; cell++) {
      if (givens.digit(cell) != 0) {
        put(board, cell, givens.digit(cell));
      }
    }
    return narrow(board, (1 << DIGITS) - 1);
  }

  @Override
  public boolean place(int level, int cell, int digit) {
    long[] board = levels[level + 1];
    System.arraycopy(levels[level], 0, board, 0, WORDS);
    put(board, cell, digit);
    return narrow(board, 1 << (digit - 1));
  }

  private static void put(long[] board, int cell, int digit) {
    int at = 2 * (digit - 1);
    for (int half = 0; half < 2; half++) {
      board[at + half] &= ~PEERS[2 * cell + half];
      board[PLACED + at + half] |= SELF[2 * cell + half];
      board[OPEN + half] &= ~SELF[2 * cell + half];
    }
  }

  private static boolean narrow(long[] board, int dirty) {
    while (dirty > 0) {
      dirty = narrowDigits(board, dirty);
      if (dirty != DEAD) {
        dirty |= narrowCells(board);
      }
    }
    return dirty == 0;
  }

  /** Applies locked candidates and hidden singles, and returns the digits that are still dirty. */
  private static int narrowDigits(long[] board, int digits) {
    long openTop = board[OPEN];
    long openBottom = board[OPEN + 1];
    int dirty = 0;
    for (; digits != 0; digits &= digits - 1) {
      int digit = Integer.numberOfTrailingZeros(digits);
      int at = 2 * digit;
      long top = (board[at] & openTop) | board[PLACED + at];
      long bottom = (board[at + 1] & openBottom) | board[PLACED + at + 1];
      long across = Triads.across(top, bottom);
      top &= Triads.topOfAcross(across);
      bottom &= Triads.bottomOfAcross(across);
      long down = Triads.down(top, bottom);
      if (down == 0) {
        return DEAD;
      }
      long lostTop = top & ~Triads.topOfDown(down);
      long lostBottom = bottom & ~Triads.bottomOfDown(down);
      dirty |= any(lostTop | lostBottom) << digit;
      top ^= lostTop;
      bottom ^= lostBottom;
      long placedTop = Triads.aloneInRow(top);
      long placedBottom = Triads.aloneInRow(bottom);
      openTop &= ~placedTop;
      openBottom &= ~placedBottom;
      board[at] = top ^ placedTop;
      board[at + 1] = bottom ^ placedBottom;
      board[PLACED + at] = placedTop;
      board[PLACED + at + 1] = placedBottom;
    }
    board[OPEN] = openTop;
    board[OPEN + 1] = openBottom;
    return dirty;
  }

  /** Finds naked singles, and returns the digits that they or newly placed cells make dirty. */
  private static int narrowCells(long[] board) {
    long openTop = board[OPEN];
    long openBottom = board[OPEN + 1];
    long onceTop = 0;
    long onceBottom = 0;
    long twiceTop = 0;
    long twiceBottom = 0;
    for (int at = 0; at < PLACED; at += 2) {
      twiceTop |= onceTop & board[at];
      twiceBottom |= onceBottom & board[at + 1];
      onceTop |= board[at];
      onceBottom |= board[at + 1];
    }
    if (((openTop & ~onceTop) | (openBottom & ~onceBottom)) != 0) {
      return DEAD;
    }
    long singleTop = openTop & ~twiceTop;
    long singleBottom = openBottom & ~twiceBottom;
    int dirty = holders(board, ~openTop, ~openBottom);
    if ((singleTop | singleBottom) == 0) {
      return dirty;
    }
    int digits = holders(board, singleTop, singleBottom);
    for (int left = digits; left != 0; left &= left - 1) {
      int at = 2 * Integer.numberOfTrailingZeros(left);
      clearPeers(board, at, board[at] & singleTop, board[at + 1] & singleBottom);
    }
    return dirty | digits;
  }

  /** Two singles that see each other remove each other, and so leave empty cells. */
  private static void clearPeers(long[] board, int at, long top, long bottom) {
    do {
      int cell = first(top, bottom);
      board[at] &= ~PEERS[2 * cell];
      board[at + 1] &= ~PEERS[2 * cell + 1];
      top &= ~SELF[2 * cell];
      bottom &= ~SELF[2 * cell + 1];
    } while ((top | bottom) != 0);
  }

  /** The digits that may go in any of these cells: digit d + 1 is bit d. */
  private static int holders(long[] board, long top, long bottom) {
    int digits = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      digits |= any((board[2 * digit] & top) | (board[2 * digit + 1] & bottom)) << digit;
    }
    return digits;
  }

  /** 1 if a set has a cell, or else 0, without a branch. */
  private static int any(long cells) {
    return (int) (-cells >>> 63);
  }

  /** The first cell of a set that is not empty. */
  private static int first(long top, long bottom) {
    int inTop = Long.numberOfTrailingZeros(top | (1L << TOP_CELLS));
    return inTop + (Long.numberOfTrailingZeros(bottom) & (any(top) - 1));
  }

  @Override
  public int tightestCell(int level) {
    long[] board = levels[level];
    if ((board[OPEN] | board[OPEN + 1]) == 0) {
      return FULL;
    }
    long top = 0;
    long bottom = 0;
    for (int most = 2; (top | bottom) == 0; most++) {
      top = withAtMost(most, board, 0);
      bottom = withAtMost(most, board, 1);
    }
    return mostConnected(board, top, bottom);
  }

  /**
   * The open cells in the top or the bottom word that have at most 2 or 3 candidates. For a greater
   * limit, all the open cells.
   */
  private static long withAtMost(int most, long[] board, int half) {
    long once = 0;
    long twice = 0;
    long thrice = 0;
    long more = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
      long cells = board[2 * digit + half];
      more |= thrice & cells;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    return once & ~(most == 2 ? thrice : most == 3 ? more : 0);
  }

  /** The cell that sees the most open cells, which nearly halves the nodes of a hard puzzle. */
  private static int mostConnected(long[] board, long top, long bottom) {
    int best = 0;
    do {
      int cell = first(top, bottom);
      int openPeers =
          Long.bitCount(PEERS[2 * cell] & board[OPEN])
              + Long.bitCount(PEERS[2 * cell + 1] & board[OPEN + 1]);
      best = Math.max(best, openPeers * CELLS + cell);
      top &= ~SELF[2 * cell];
      bottom &= ~SELF[2 * cell + 1];
    } while ((top | bottom) != 0);
    return best % CELLS;
  }

  @Override
  public int candidates(int level, int cell) {
    return holders(levels[level], SELF[2 * cell], SELF[2 * cell + 1]) << 1;
  }

  @Override
  public SudokuGrid grid(int level) {
    byte[] digits = new byte[CELLS];
    for (int at = 0; at < PLACED; at++) {
      for (long cells = levels[level][PLACED + at]; cells != 0; cells &= cells - 1) {
        digits[(at & 1) * TOP_CELLS + Long.numberOfTrailingZeros(cells)] = (byte) (at / 2 + 1);
      }
    }
    return new SudokuGrid(digits);
  }

  /**
   * Locked candidates for one digit of a 9x9 board, without branches or tables.
   *
   * <p>The digit's cells are two words: {@code top} has rows 0 to 5 and {@code bottom} rows 6 to 8,
   * each at bit {@code 9 * row + column}. A <em>triad</em> is the three cells that a line shares
   * with a box. The nine triads of a band (or of a stack) form a 3x3 matrix, in which the digit
   * takes one of each row and column: a permutation. A triad on no permutation is ruled out. Three
   * matrices fit in 27 bits, and are tested at once:
   *
   * <pre>
   *   across: bit 9 * (row in band) + 3 * stack + band
   *   down:   bit 9 * band          + 3 * stack + (column in stack)
   * </pre>
   */
  private static final class Triads {
    static final int BAND_CELLS = 27;
    static final long BAND = (1L << BAND_CELLS) - 1;
    private static final long TWO_BANDS = 1 | (1L << BAND_CELLS);
    private static final long ROW = 0777;

    /** The first cell of each row of a band; as a factor, it copies a row to all three. */
    private static final long ROW_STARTS = 0001001001;

    /** The first cell of each triad of a band. */
    private static final long TRIAD_STARTS = 0111111111;

    /** As a factor, it fills a triad from its first cell. */
    private static final long TRIAD = 7;

    private static final long FIRST_TWO_STACKS = 0077077077 * TWO_BANDS;
    private static final long FIRST_TWO_COLUMNS = 0333333333 * TWO_BANDS;
    private static final long ALL_BUT_ROW_ENDS = 0377377377 * TWO_BANDS;
    private static final long ROW_ENDS = 0400400400 * TWO_BANDS;

    private Triads() {}

    /** The triads along rows that can hold the digit. */
    static long across(long top, long bottom) {
      long upper = (top | (top >>> 1) | (top >>> 2)) & (TRIAD_STARTS * TWO_BANDS);
      long lower = (bottom | (bottom >>> 1) | (bottom >>> 2)) & TRIAD_STARTS;
      return onPermutations(
          (upper & BAND) | (upper >>> (BAND_CELLS - 1)) | (lower << 2), 3, FIRST_TWO_STACKS);
    }

    static long topOfAcross(long triads) {
      return ((triads & TRIAD_STARTS) | ((triads & (TRIAD_STARTS << 1)) << (BAND_CELLS - 1)))
          * TRIAD;
    }

    static long bottomOfAcross(long triads) {
      return ((triads >>> 2) & TRIAD_STARTS) * TRIAD;
    }

    /** The triads along columns that can hold the digit. */
    static long down(long top, long bottom) {
      long upper = top | (top >>> 9) | (top >>> 18);
      long lower = bottom | (bottom << 9) | (bottom << 18);
      long triads = (upper & ROW) | ((upper >>> 18) & (ROW << 9)) | (lower & (ROW << 18));
      return onPermutations(triads, 1, FIRST_TWO_COLUMNS);
    }

    static long topOfDown(long triads) {
      return ((triads & ROW) | ((triads & (ROW << 9)) << 18)) * ROW_STARTS;
    }

    static long bottomOfDown(long triads) {
      return (triads >>> 18) * ROW_STARTS;
    }

    /**
     * The cells that are alone in their row. The result may be wrong if a row is empty, but such a
     * board has no solution anyway.
     */
    static long aloneInRow(long cells) {
      long others = cells & (cells - ROW_STARTS * TWO_BANDS);
      long crowded = (((others & ALL_BUT_ROW_ENDS) + ALL_BUT_ROW_ENDS) | others) & ROW_ENDS;
      return cells & ~((crowded << 1) - (crowded >>> 8));
    }

    /**
     * Keeps the entries whose 2x2 minor has a whole diagonal. A matrix's rows are 9 bits apart and
     * its columns {@code step} bits. With the word written twice, a shift rotates the rows.
     */
    private static long onPermutations(long matrices, int step, long firstTwo) {
      long twice = matrices | (matrices << BAND_CELLS);
      long turned = turnColumns(twice, step, firstTwo);
      long minors = ((twice & (turned >>> 9)) | (turned & (twice >>> 9))) >>> 9;
      return matrices & turnColumns(minors, step, firstTwo);
    }

    private static long turnColumns(long matrices, int step, long firstTwo) {
      return ((matrices >>> step) & firstTwo) | ((matrices << (2 * step)) & ~firstTwo);
    }
  }
}
