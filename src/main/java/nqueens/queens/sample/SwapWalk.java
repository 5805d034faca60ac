package nqueens.queens.sample;

import java.util.SplittableRandom;
import nqueens.queens.board.Amazons;

/**
 * A Metropolis walk over placements with one queen in each row and each column. A step swaps the
 * columns of two rows. The <em>energy</em> is the number of pairs that attack each other, and a
 * step that raises it by k is taken with probability {@code tolerance^k}. In the limit a placement
 * is then as likely as {@code tolerance^energy}, so all solutions are equally likely.
 */
final class SwapWalk {
  /** A larger rise is so rare, even from a random placement, that it is judged as this one. */
  private static final int MAX_RISE = 15;

  /** Steele and Vigna's multiplier for a linear congruential generator of 64 bits. */
  private static final long MULTIPLIER = 0xd1342543de82ef95L;

  private static final int SWEEPS_PER_CHECK = 64;

  private final boolean amazons;
  private final SplittableRandom random;
  private final Runnable checkCancelled;
  private final int[] columns;

  /** The queens on each diagonal, at row + column and at row - column + size. */
  private final int[] rising;

  private final int[] falling;

  /** For each rise, the number that a draw of 63 random bits must be below. */
  private final long[] thresholds = new long[MAX_RISE + 1];

  /** A draw that passes has at least this many leading zeros for each unit of rise. */
  private int zerosPerRise;

  private int energy;
  private int sweeps;

  /** Starts at a uniformly random placement, which is the limit for a tolerance of 1. */
  SwapWalk(int size, boolean amazons, SplittableRandom random, Runnable checkCancelled) {
    this.amazons = amazons;
    this.random = random;
    this.checkCancelled = checkCancelled;
    columns = new int[size];
    rising = new int[2 * size];
    falling = new int[2 * size];
    for (int row = 0; row < size; row++) {
      int other = random.nextInt(row + 1);
      columns[row] = columns[other];
      columns[other] = row;
    }
    int knightAttacks = 0;
    for (int row = 0; row < size; row++) {
      energy += rising[row + columns[row]]++ + falling[row - columns[row] + size]++;
      knightAttacks += amazons ? knightAttacks(row, columns[row], row) : 0;
    }
    energy += knightAttacks / 2;
  }

  /** A task's random numbers. The seed is mixed first, so that near seeds share no tasks. */
  static SplittableRandom randomOf(long seed, long task) {
    return new SplittableRandom(new SplittableRandom(seed).nextLong() + task);
  }

  int energy() {
    return energy;
  }

  /** The walk's own array. */
  int[] columns() {
    return columns;
  }

  void setTolerance(double tolerance) {
    zerosPerRise = -1 - Math.getExponent(Math.nextDown(tolerance));
    double threshold = 0x1p63;
    for (int rise = 0; rise <= MAX_RISE; rise++) {
      thresholds[rise] = (long) threshold;
      threshold *= tolerance;
    }
  }

  /**
   * Tries one step from each row, with the row that is a random distance below it, wrapping round.
   * Nearly all steps of a cold walk are refused, so the loop only reads. One distance for the whole
   * sweep and a generator in a register take a quarter off its time. The rare part stays in the
   * loop: as a method, it is not always inlined, and the call then slows every step.
   */
  void sweep() {
    if (++sweeps % SWEEPS_PER_CHECK == 0) {
      checkCancelled.run();
    }
    int[] columns = this.columns;
    int[] rising = this.rising;
    int[] falling = this.falling;
    int zerosPerRise = this.zerosPerRise;
    int size = columns.length;
    if (size == 1) {
      return;
    }
    long bits = random.nextLong();
    int b = random.nextInt(1, size);
    for (int a = 0; a < size; a++, b = b + 1 == size ? 0 : b + 1) {
      int p = columns[a];
      int q = columns[b];
      int met = rising[a + q] + rising[b + p] + falling[a - q + size] + falling[b - p + size];
      int left = rising[a + p] + rising[b + q] + falling[a - p + size] + falling[b - q + size];
      // The four diagonals that are left count the two queens themselves.
      int rise = met - (left - 4);
      bits = bits * MULTIPLIER + 1;
      if (rise * zerosPerRise > Long.numberOfLeadingZeros(bits)) {
        continue;
      }
      // Two queens on one diagonal still are after the swap, but were counted as leaving it twice.
      rise += Math.abs(a - b) == Math.abs(p - q) ? 2 : 0;
      if (!accepts(rise, bits)) {
        continue;
      }
      // A separate test for this part of the energy has the same limit, and is seldom reached.
      int knightRise = amazons ? knightRise(a, p, q, b) + knightRise(b, q, p, a) : 0;
      if (knightRise <= 0 || accepts(knightRise, random.nextLong())) {
        energy += rise + knightRise;
        move(a, p, q);
        move(b, q, p);
      }
    }
  }

  private boolean accepts(int rise, long bits) {
    return (bits >>> 1) < thresholds[Math.max(0, Math.min(MAX_RISE, rise))];
  }

  private int knightRise(int row, int from, int to, int partner) {
    return knightAttacks(row, to, partner) - knightAttacks(row, from, partner);
  }

  private void move(int row, int from, int to) {
    columns[row] = to;
    rising[row + from]--;
    rising[row + to]++;
    falling[row - from + columns.length]--;
    falling[row - to + columns.length]++;
  }

  /** The queens a knight's move from a square, but for its partner's: a swap keeps them as far. */
  private int knightAttacks(int row, int column, int partner) {
    int attacks = 0;
    for (int near = Math.max(0, row - 2); near <= Math.min(columns.length - 1, row + 2); near++) {
      if (near != partner && Amazons.isKnightsMove(near - row, columns[near] - column)) {
        attacks++;
      }
    }
    return attacks;
  }
}
