package nqueens.tasks.speedup;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * An axis that runs from its first tick to its last.
 *
 * @param ticks at least two round numbers, in rising order
 */
record ChartAxis(String title, Scale scale, List<BigDecimal> ticks) {
  /** A linear axis is cut into about this many steps at most. */
  private static final int MOST_STEPS = 8;

  /** How values are spaced and labelled. The powers are logarithmic, for values above 0. */
  enum Scale {
    FROM_ZERO,
    WHOLE_NUMBERS,
    POWERS_OF_TWO,
    POWERS_OF_TEN
  }

  /** The shortest axis that holds both values. */
  static ChartAxis covering(String title, Scale scale, double min, double max) {
    List<BigDecimal> ticks =
        switch (scale) {
          case FROM_ZERO -> multiples(roundStep((max > 0 ? max : 1) / MOST_STEPS), 0, max);
          case WHOLE_NUMBERS ->
              multiples(roundStep(Math.max(1, (max - min) / MOST_STEPS)), min, max);
          case POWERS_OF_TWO -> powers(BigDecimal.valueOf(2), min, max);
          case POWERS_OF_TEN -> powers(BigDecimal.TEN, min, max);
        };
    return new ChartAxis(title, scale, ticks);
  }

  /** The least of 1, 2 and 5 times a power of ten that is no less than the value. */
  private static BigDecimal roundStep(double least) {
    int exponent = (int) Math.floor(Math.log10(least));
    for (int factor : new int[] {1, 2, 5}) {
      BigDecimal step = BigDecimal.valueOf(factor).scaleByPowerOfTen(exponent);
      if (step.doubleValue() >= least) {
        return step;
      }
    }
    return BigDecimal.TEN.scaleByPowerOfTen(exponent);
  }

  private static List<BigDecimal> multiples(BigDecimal step, double min, double max) {
    List<BigDecimal> ticks = new ArrayList<>();
    for (long i = (long) Math.floor(min / step.doubleValue()); !reaches(ticks, max); i++) {
      ticks.add(step.multiply(BigDecimal.valueOf(i)));
    }
    return ticks;
  }

  private static List<BigDecimal> powers(BigDecimal base, double min, double max) {
    BigDecimal tick = BigDecimal.ONE;
    while (tick.doubleValue() > min) {
      tick = tick.divide(base);
    }
    while (tick.multiply(base).doubleValue() <= min) {
      tick = tick.multiply(base);
    }
    List<BigDecimal> ticks = new ArrayList<>();
    for (; !reaches(ticks, max); tick = tick.multiply(base)) {
      ticks.add(tick);
    }
    return ticks;
  }

  private static boolean reaches(List<BigDecimal> ticks, double max) {
    return ticks.size() > 1 && ticks.get(ticks.size() - 1).doubleValue() >= max;
  }

  static String label(BigDecimal tick) {
    return tick.stripTrailingZeros().toPlainString();
  }

  /** How far along the axis a value lies, from 0 to 1. */
  double share(double value) {
    double first = spaced(ticks.get(0).doubleValue());
    double last = spaced(ticks.get(ticks.size() - 1).doubleValue());
    return (spaced(value) - first) / (last - first);
  }

  private double spaced(double value) {
    return switch (scale) {
      case FROM_ZERO, WHOLE_NUMBERS -> value;
      case POWERS_OF_TWO, POWERS_OF_TEN -> Math.log(value);
    };
  }
}
