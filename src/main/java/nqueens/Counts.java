package nqueens;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import nqueens.list.ClassSums;
import nqueens.parallel.Sums;

/**
 * The counts of a finished search. A <em>class</em> is a solution with its rotations and
 * reflections.
 */
public final class Counts {
  private final SortedMap<Integer, BigInteger> classes;
  private final SortedMap<Integer, BigInteger> amazonClasses;

  Counts(Sums sums) {
    classes = ClassSums.QUEENS.read(sums);
    amazonClasses = ClassSums.AMAZONS.read(sums);
  }

  /** The number of solutions. */
  public BigInteger total() {
    return solutions(classes);
  }

  /** The number of classes. */
  public BigInteger unique() {
    return sum(classes);
  }

  /** The number of classes in which no two queens are a knight's move apart. */
  public BigInteger amazon() {
    return sum(amazonClasses);
  }

  /** The number of solutions in which no two queens are a knight's move apart. */
  public BigInteger amazonTotal() {
    return solutions(amazonClasses);
  }

  /** The number of classes of each size that has any. */
  public SortedMap<Integer, BigInteger> classes() {
    return Collections.unmodifiableSortedMap(classes);
  }

  /** The number of amazon classes of each size that has any. */
  public SortedMap<Integer, BigInteger> amazonClasses() {
    return Collections.unmodifiableSortedMap(amazonClasses);
  }

  private static BigInteger sum(Map<Integer, BigInteger> bySize) {
    BigInteger sum = BigInteger.ZERO;
    for (BigInteger number : bySize.values()) {
      sum = sum.add(number);
    }
    return sum;
  }

  private static BigInteger solutions(Map<Integer, BigInteger> bySize) {
    BigInteger sum = BigInteger.ZERO;
    for (Map.Entry<Integer, BigInteger> entry : bySize.entrySet()) {
      sum = sum.add(entry.getValue().multiply(BigInteger.valueOf(entry.getKey())));
    }
    return sum;
  }
}
