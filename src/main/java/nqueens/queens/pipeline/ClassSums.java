package nqueens.queens.pipeline;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.queens.board.ClassSizes;
import nqueens.queens.board.Prefix;
import nqueens.queens.pipeline.dictionary.Partition;
import nqueens.tasks.Sums;
import nqueens.tasks.TaskOutput;

/**
 * The sums of a {@link Listing}: the number of classes of each size, or of solutions on a
 * constrained board; and if they are wanted, the {@link SquareSums}.
 */
public enum ClassSums {
  QUEENS("classes_of_", "solutions"),
  AMAZONS("amazon_classes_of_", "amazons");

  private final String sum;
  private final String solutionsSum;

  ClassSums(String sum, String solutionsSum) {
    this.solutionsSum = solutionsSum;
    this.sum = sum;
  }

  void add(LongArrayList entries, TaskOutput<?> output) {
    int[] bySize = Partition.countBySize(entries.elements(), entries.size());
    for (int size = 1; size < bySize.length; size++) {
      if (bySize[size] > 0) {
        output.add(sum + size, bySize[size]);
      }
    }
  }

  void addSolutions(int count, TaskOutput<?> output) {
    output.add(solutionsSum, count);
  }

  /** The number of solutions of a constrained board. */
  public BigInteger readSolutions(Sums sums) {
    return sums.get(solutionsSum);
  }

  /** The number of classes of each size that has any. */
  public SortedMap<Integer, BigInteger> read(Sums sums) {
    return ClassSizes.tabulate(size -> sums.get(sum + size));
  }

  /**
   * Counts the queens on each square, in the solutions of one kind. The symmetries move a square
   * around its <em>orbit</em>, and every solution of a class has as many queens there as its
   * canonical form. So an orbit has one sum, which its squares share equally. A constrained board
   * is not symmetric, and has a sum for each square.
   */
  public record SquareSums(ClassSums kind, int size, boolean symmetric) {
    /** Adds a prefix's dictionary entries, or on a constrained board its solutions. */
    void add(Prefix prefix, LongArrayList keys, TaskOutput<?> output) {
      int[] byByte = new int[Long.BYTES << Byte.SIZE];
      int solutions = countBytes(keys.elements(), keys.size(), byByte);
      for (int row = 0; row < prefix.depth(); row++) {
        output.add(name(row, prefix.column(row)), solutions);
      }
      for (int open = 0; open < prefix.openRows(); open++) {
        int[] byRank = new int[Prefix.RANK_MASK + 1];
        for (int value = 0; value < 1 << Byte.SIZE; value++) {
          int rank = open % 2 == 0 ? value >> Prefix.RANK_BITS : value & Prefix.RANK_MASK;
          byRank[rank] += byByte[((open / 2) << Byte.SIZE) + value];
        }
        for (int rank = 0; rank < prefix.openRows(); rank++) {
          output.add(name(prefix.depth() + open, prefix.freeColumn(rank)), byRank[rank]);
        }
      }
    }

    /**
     * Counts the solutions with each value in each byte of their keys, from the top, and returns
     * their number. A byte holds two rows, which halves the additions.
     */
    private int countBytes(long[] keys, int count, int[] byByte) {
      int solutions = 0;
      for (int i = 0; i < count; i++) {
        int weight = symmetric ? Partition.classSize(keys[i]) : 1;
        long rest = Long.reverseBytes(keys[i]);
        for (int place = 0; place < Long.BYTES; place++, rest >>>= Byte.SIZE) {
          byByte[(place << Byte.SIZE) + ((int) rest & 0xff)] += weight;
        }
        solutions += weight;
      }
      return solutions;
    }

    /** <b>Stored format:</b> a square's sum is named after the first square of its orbit. */
    private String name(int row, int column) {
      int down = Math.min(row, size - 1 - row);
      int across = Math.min(column, size - 1 - column);
      return symmetric
          ? "square_" + (Math.min(down, across) + 1) + "_" + (Math.max(down, across) + 1)
          : "square_" + (row + 1) + "_" + (column + 1);
    }

    /** The rows of the matrix. It throws unless each row and column adds up to the total. */
    public List<List<BigInteger>> read(Sums sums) {
      List<String> names =
          IntStream.range(0, size * size).mapToObj(i -> name(i / size, i % size)).toList();
      BigInteger[][] rows = new BigInteger[size][size];
      for (int i = 0; i < names.size(); i++) {
        int orbit = Collections.frequency(names, names.get(i));
        rows[i / size][i % size] = sums.get(names.get(i)).divide(BigInteger.valueOf(orbit));
      }
      BigInteger total =
          symmetric ? ClassSizes.solutions(kind.read(sums)) : kind.readSolutions(sums);
      for (int line = 0; line < size; line++) {
        int column = line;
        checkSum("row " + (line + 1), Stream.of(rows[line]), total);
        checkSum("column " + (line + 1), Stream.of(rows).map(row -> row[column]), total);
      }
      return Stream.of(rows).map(List::of).toList();
    }

    private static void checkSum(String line, Stream<BigInteger> counts, BigInteger total) {
      BigInteger sum = counts.reduce(BigInteger.ZERO, BigInteger::add);
      if (!sum.equals(total)) {
        throw new IllegalStateException(
            line + " adds up to " + sum + ", but the total is " + total);
      }
    }
  }
}
