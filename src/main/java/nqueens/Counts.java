package nqueens;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import nqueens.queens.board.ClassSizes;
import org.jspecify.annotations.Nullable;

/**
 * The counts of a finished search. A <em>class</em> is a solution with its rotations and
 * reflections. Reading a count that was not asked for throws {@link IllegalStateException}.
 *
 * <p>It is immutable. Two are equal if they hold the same figures, whatever engine gave them.
 */
public final class Counts {
  private record Figures(
      boolean hasClasses,
      @Nullable BigInteger total,
      @Nullable BigInteger amazonTotal,
      @Nullable SortedMap<Integer, BigInteger> classes,
      @Nullable SortedMap<Integer, BigInteger> amazonClasses) {}

  private final Figures figures;

  private Counts(Figures figures) {
    if ((figures.total != null && figures.total.signum() < 0)
        || (figures.amazonTotal != null && figures.amazonTotal.signum() < 0)) {
      throw new IllegalArgumentException("a total cannot be negative");
    }
    this.figures = figures;
  }

  /**
   * Holds known figures for an empty board, for example to compare with a search's. A null stands
   * for a count that was not asked for.
   *
   * @param classes the number of classes of each size
   * @param amazonClasses the number of amazon classes of each size
   * @throws IllegalArgumentException if a number is negative, a size is not 1, 2, 4 or 8, or the
   *     classes do not add up to the total
   */
  public static Counts of(
      @Nullable BigInteger total,
      @Nullable Map<Integer, BigInteger> classes,
      @Nullable Map<Integer, BigInteger> amazonClasses) {
    if (total != null && classes != null && !total.equals(ClassSizes.solutions(classes))) {
      throw new IllegalArgumentException(
          "the classes " + classes + " do not hold " + total + " solutions");
    }
    return new Counts(
        new Figures(
            /* hasClasses= */ true,
            total,
            amazonClasses == null ? null : ClassSizes.solutions(amazonClasses),
            classes == null ? null : checkedCopy(classes),
            amazonClasses == null ? null : checkedCopy(amazonClasses)));
  }

  /**
   * Holds known figures for a board with given queens or blocked squares. A null stands for a count
   * that was not asked for.
   *
   * @throws IllegalArgumentException if a number is negative
   */
  public static Counts ofConstrained(@Nullable BigInteger total, @Nullable BigInteger amazonTotal) {
    return new Counts(new Figures(/* hasClasses= */ false, total, amazonTotal, null, null));
  }

  static SortedMap<Integer, BigInteger> checkedCopy(Map<Integer, BigInteger> bySize) {
    for (Map.Entry<Integer, BigInteger> entry : bySize.entrySet()) {
      if (!List.of(1, 2, 4, 8).contains(entry.getKey()) || entry.getValue().signum() < 0) {
        throw new IllegalArgumentException(
            "there cannot be " + entry.getValue() + " classes of size " + entry.getKey());
      }
    }
    return ClassSizes.tabulate(size -> bySize.getOrDefault(size, BigInteger.ZERO));
  }

  /** Whether this count was asked for, as all are by default, and the board has it. */
  public boolean has(Count count) {
    return switch (count) {
      case TOTAL -> figures.total != null;
      case UNIQUE -> figures.classes != null;
      case AMAZON -> figures.amazonTotal != null;
    };
  }

  /** False for a board with given queens or blocked squares, which has only its two totals. */
  public boolean hasClasses() {
    return figures.hasClasses;
  }

  /** The number of solutions. */
  public BigInteger total() {
    return asked(Count.TOTAL, figures.total);
  }

  /** The number of classes. */
  public BigInteger unique() {
    return ClassSizes.classes(classes());
  }

  /** The number of classes in which no two queens are a knight's move apart. */
  public BigInteger amazon() {
    return ClassSizes.classes(amazonClasses());
  }

  /** The number of solutions in which no two queens are a knight's move apart. */
  public BigInteger amazonTotal() {
    return asked(Count.AMAZON, figures.amazonTotal);
  }

  /** The number of classes of each size that has any. */
  public SortedMap<Integer, BigInteger> classes() {
    checkHasClasses();
    return asked(Count.UNIQUE, figures.classes);
  }

  /** The number of amazon classes of each size that has any. */
  public SortedMap<Integer, BigInteger> amazonClasses() {
    checkHasClasses();
    return asked(Count.AMAZON, figures.amazonClasses);
  }

  private void checkHasClasses() {
    if (!hasClasses()) {
      throw new IllegalStateException(
          "a board with given queens or blocked squares has no classes");
    }
  }

  private static <T> T asked(Count count, @Nullable T value) {
    if (value == null) {
      throw new IllegalStateException(count + " was not asked for");
    }
    return value;
  }

  /** Whether the other holds the same counts, with the same values. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Counts that && figures.equals(that.figures);
  }

  @Override
  public int hashCode() {
    return figures.hashCode();
  }

  /** The figures that it has, such as {@code Counts[total=92, unique=12, classes={4=1, 8=11}]}. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(", ", "Counts[", "]");
    if (figures.total != null) {
      text.add("total=" + figures.total);
    }
    if (figures.classes != null) {
      text.add("unique=" + unique()).add("classes=" + figures.classes);
    }
    if (figures.amazonTotal != null) {
      text.add("amazonTotal=" + figures.amazonTotal);
    }
    if (figures.amazonClasses != null) {
      text.add("amazon=" + amazon()).add("amazonClasses=" + figures.amazonClasses);
    }
    return (hasClasses() ? text : text.add("constrained")).toString();
  }
}
