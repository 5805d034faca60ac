package nqueens;

import java.math.BigInteger;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import nqueens.count.Counting;
import nqueens.dictionary.Census;
import nqueens.list.ClassSums;
import nqueens.parallel.Sums;

/**
 * The counts of a finished search. A <em>class</em> is a solution with its rotations and
 * reflections. Reading a count that was not asked for throws {@link IllegalStateException}.
 */
public final class Counts {
  private final Set<Count> asked;
  private final BigInteger total;
  private final SortedMap<Integer, BigInteger> classes;
  private final SortedMap<Integer, BigInteger> amazonClasses;

  private Counts(
      Set<Count> asked,
      BigInteger total,
      SortedMap<Integer, BigInteger> classes,
      SortedMap<Integer, BigInteger> amazonClasses) {
    this.asked = asked;
    this.total = total;
    this.classes = Collections.unmodifiableSortedMap(classes);
    this.amazonClasses = Collections.unmodifiableSortedMap(amazonClasses);
  }

  static Counts ofListing(Set<Count> asked, Sums sums) {
    SortedMap<Integer, BigInteger> classes = ClassSums.QUEENS.read(sums);
    return new Counts(asked, solutions(classes), classes, ClassSums.AMAZONS.read(sums));
  }

  static Counts ofSaved(Census census) {
    SortedMap<Integer, BigInteger> classes = census.bySize(/* amazons= */ false);
    return new Counts(
        EnumSet.allOf(Count.class),
        solutions(classes),
        classes,
        census.bySize(/* amazons= */ true));
  }

  static Counts ofCounting(Set<Count> asked, Sums sums) {
    SortedMap<Integer, BigInteger> none = Collections.emptySortedMap();
    return new Counts(
        asked,
        Counting.total(sums),
        asked.contains(Count.UNIQUE) ? Counting.classes(sums, /* amazons= */ false) : none,
        asked.contains(Count.AMAZON) ? Counting.classes(sums, /* amazons= */ true) : none);
  }

  /** Whether this count was asked for, as all are by default. */
  public boolean has(Count count) {
    return asked.contains(count);
  }

  /** The number of solutions. */
  public BigInteger total() {
    return ifAsked(Count.TOTAL, total);
  }

  /** The number of classes. */
  public BigInteger unique() {
    return sum(classes());
  }

  /** The number of classes in which no two queens are a knight's move apart. */
  public BigInteger amazon() {
    return sum(amazonClasses());
  }

  /** The number of solutions in which no two queens are a knight's move apart. */
  public BigInteger amazonTotal() {
    return solutions(amazonClasses());
  }

  /** The number of classes of each size that has any. */
  public SortedMap<Integer, BigInteger> classes() {
    return ifAsked(Count.UNIQUE, classes);
  }

  /** The number of amazon classes of each size that has any. */
  public SortedMap<Integer, BigInteger> amazonClasses() {
    return ifAsked(Count.AMAZON, amazonClasses);
  }

  private <T> T ifAsked(Count count, T value) {
    if (!has(count)) {
      throw new IllegalStateException(count + " was not asked for");
    }
    return value;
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
