package nqueens.parallel;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Named sums that never overflow. One thread at a time may use them. */
public final class Sums {
  private final Map<String, BigInteger> values = new HashMap<>();

  /** The sum of this name, which is 0 until something is added. */
  public BigInteger get(String name) {
    return values.getOrDefault(name, BigInteger.ZERO);
  }

  void add(String name, BigInteger amount) {
    values.put(name, get(name).add(amount));
  }

  void addAll(Sums others) {
    others.values.forEach(this::add);
  }
}
