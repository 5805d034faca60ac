package nqueens.sudoku;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.SplittableRandom;
import nqueens.sudoku.GeneticMethod.Individual;
import nqueens.sudoku.grid.Geometry;
import nqueens.sudoku.grid.SudokuGrid;

/**
 * The permutation encoding of one puzzle. A gene is the order of a box's missing digits in its
 * blanks, so no operator can move a given or put a duplicate into a box.
 */
final class Genome {
  private final SudokuGrid givens;
  private final Geometry geometry;

  /** For each box, its blank cells. */
  private final int[][] blanks;

  /** The givens, with each box's missing digits in increasing order. */
  private final SudokuGrid ordered;

  Genome(SudokuGrid givens) {
    this.givens = givens;
    geometry = givens.geometry();
    blanks = new int[geometry.size][];
    byte[] digits = givens.digits();
    for (int box = 0; box < geometry.size; box++) {
      IntArrayList cells = new IntArrayList();
      int missing = geometry.allDigits();
      for (int place = 0; place < geometry.size; place++) {
        int cell = geometry.cellInBox(box, place);
        missing &= ~(1 << digits[cell]);
        if (digits[cell] == 0) {
          cells.add(cell);
        }
      }
      blanks[box] = cells.toIntArray();
      for (int cell : blanks[box]) {
        digits[cell] = (byte) Integer.numberOfTrailingZeros(missing);
        missing &= missing - 1;
      }
    }
    ordered = new SudokuGrid(digits);
  }

  byte[] random(SplittableRandom random) {
    byte[] digits = ordered.digits();
    for (int[] cells : blanks) {
      for (int i = 1; i < cells.length; i++) {
        swap(digits, cells[i], cells[random.nextInt(i + 1)]);
      }
    }
    return digits;
  }

  /** Takes each box from one parent or the other. */
  byte[] cross(SudokuGrid mother, SudokuGrid father, SplittableRandom random) {
    byte[] digits = mother.digits();
    for (int[] cells : blanks) {
      if (random.nextBoolean()) {
        for (int cell : cells) {
          digits[cell] = (byte) father.digit(cell);
        }
      }
    }
    return digits;
  }

  void mutate(byte[] digits, double rate, SplittableRandom random) {
    for (int[] cells : blanks) {
      for (int i = 0; i < cells.length && cells.length > 1; i++) {
        if (random.nextDouble() < rate) {
          swap(digits, cells[i], cells[(i + random.nextInt(1, cells.length)) % cells.length]);
        }
      }
    }
  }

  private static void swap(byte[] digits, int cell, int other) {
    byte digit = digits[cell];
    digits[cell] = digits[other];
    digits[other] = digit;
  }

  /**
   * Improves a child by a Metropolis walk over swaps of two blanks in a box. A swap that sets more
   * digits against givens is never made, and one that sets fewer always is. Any other is made if it
   * adds no duplicates, or else with a chance that falls with their number.
   *
   * <p>{@code counts} holds how often each digit is in each line: the rows and then the columns, at
   * {@code STRIDE * line + digit}. Only one thread may use it.
   */
  static final class MetropolisWalk {
    private static final int STRIDE = 32;

    /** A swap changes four lines, so it adds at most four duplicates. */
    private static final int MOST_ADDED = 4;

    private static final int STEPS_PER_SWAP = 25;
    private static final double TEMPERATURE = 0.45;

    private final Geometry geometry;

    /** For each cell, the set of digits that no given forbids: digit d is bit d. */
    private final int[] allowed;

    /** The two cells of each swap. */
    private final int[] swaps;

    /** For each number of added duplicates, the chance of a swap, out of 2 to the 31. */
    private final int[] chances = new int[MOST_ADDED + 1];

    private final byte[] counts;

    MetropolisWalk(Genome genome) {
      geometry = genome.geometry;
      allowed = genome.givens.candidates();
      counts = new byte[2 * geometry.size * STRIDE];
      IntArrayList pairs = new IntArrayList();
      for (int[] cells : genome.blanks) {
        for (int i = 0; i < cells.length; i++) {
          for (int j = 0; j < i; j++) {
            pairs.add(cells[i]);
            pairs.add(cells[j]);
          }
        }
      }
      swaps = pairs.toIntArray();
      for (int added = 0; added <= MOST_ADDED; added++) {
        chances[added] = (int) (Integer.MAX_VALUE * StrictMath.exp(-added / TEMPERATURE));
      }
    }

    /** Walks from a board, which it changes, and returns the last of the fittest that it met. */
    Individual improve(byte[] digits, SplittableRandom random) {
      int duplicates = count(digits);
      int fewest = duplicates;
      byte[] fittest = digits.clone();
      int choices = swaps.length / 2;
      for (int step = STEPS_PER_SWAP * choices; step > 0 && fewest > 0; step--) {
        long bits = random.nextLong();
        int swap = 2 * (int) (((bits >>> 32) * choices) >>> 32);
        int cell = swaps[swap];
        int other = swaps[swap + 1];
        int gain =
            fit(digits[other], cell, digits[cell], other)
                - fit(digits[cell], cell, digits[other], other);
        if (gain < 0) {
          continue;
        }
        int added = added(digits, cell, other);
        if (gain > 0 || added <= 0 || (bits & Integer.MAX_VALUE) < chances[added]) {
          swap(digits, cell, other);
          duplicates += added;
          if (duplicates <= fewest) {
            fewest = duplicates;
            System.arraycopy(digits, 0, fittest, 0, digits.length);
          }
        }
      }
      return new Individual(new SudokuGrid(fittest), fewest);
    }

    /** How many of two digits the givens allow in their cells. */
    private int fit(int digit, int cell, int otherDigit, int other) {
      return ((allowed[cell] >> digit) & 1) + ((allowed[other] >> otherDigit) & 1);
    }

    /** Fills the counts, and returns the duplicates. The boxes have none. */
    private int count(byte[] digits) {
      Arrays.fill(counts, (byte) 0);
      int duplicates = 0;
      for (int cell = 0; cell < digits.length; cell++) {
        duplicates += counts[row(cell) + digits[cell]]++ > 0 ? 1 : 0;
        duplicates += counts[column(cell) + digits[cell]]++ > 0 ? 1 : 0;
      }
      return duplicates;
    }

    private int added(byte[] digits, int cell, int other) {
      return added(row(cell), digits[cell], row(other), digits[other])
          + added(column(cell), digits[cell], column(other), digits[other]);
    }

    /** The duplicates that two lines gain by trading digits. */
    private int added(int line, int digit, int otherLine, int otherDigit) {
      int added = replacing(line, digit, otherDigit) + replacing(otherLine, otherDigit, digit);
      return line == otherLine ? 0 : added;
    }

    /**
     * The duplicates that a line gains when one digit replaces another. Sign bits test the counts,
     * to avoid branches.
     */
    private int replacing(int line, int leaving, int coming) {
      return (-counts[line + coming] >>> 31) - ((1 - counts[line + leaving]) >>> 31);
    }

    private void swap(byte[] digits, int cell, int other) {
      replace(cell, digits[cell], digits[other]);
      replace(other, digits[other], digits[cell]);
      Genome.swap(digits, cell, other);
    }

    private void replace(int cell, int leaving, int coming) {
      counts[row(cell) + leaving]--;
      counts[column(cell) + leaving]--;
      counts[row(cell) + coming]++;
      counts[column(cell) + coming]++;
    }

    private int row(int cell) {
      return STRIDE * geometry.row(cell);
    }

    private int column(int cell) {
      return STRIDE * (geometry.size + geometry.column(cell));
    }
  }
}
