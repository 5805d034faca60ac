package nqueens;

/** Checks the numbers that callers give. */
final class Range {
  private Range() {}

  static void check(String name, long value, long max) {
    if (value < 1 || value > max) {
      throw new IllegalArgumentException(name + " must be from 1 to " + max + ", not " + value);
    }
  }
}
