package nqueens.tasks.speedup;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import nqueens.io.SvgWriter;

/**
 * What every chart has: a title and a note, a rectangle for the data with a horizontal axis, and
 * room for labels on both sides. Lengths are in pixels, from the top left of that rectangle.
 *
 * <p>Chart libraries built on Java 2D measure their text with the system's fonts, which servers and
 * cluster nodes lack. These charts leave room for text by counting its characters instead.
 */
record PlotArea(SvgWriter svg, PlotArea.ChartAxis horizontal, int height) {
  /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
  static final List<String> COLOURS =
      List.of(
          "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7", "#56b4e9", "#000000", "#b8a900");

  static final String GRID_COLOUR = "#ddd";
  static final int WIDTH = 560;

  /** The space between the rectangle and a label beside it. */
  static final int GAP = 8;

  /** Text is centred on a height when its baseline is this much lower. */
  static final int TO_BASELINE = 4;

  static final int LEFT_MARGIN = 88;
  private static final int TOP_MARGIN = 60;
  private static final int BOTTOM_MARGIN = 52;
  private static final int FONT_SIZE = 12;

  /** The mean character is narrower than this in the common sans-serif fonts. */
  private static final int CHARACTER_WIDTH = 7;

  /** Enough width for the longest of some lines of text. */
  static int widthOf(Stream<String> lines) {
    return CHARACTER_WIDTH * lines.mapToInt(String::length).max().orElse(0);
  }

  /** Starts a picture with room for several areas of one height, one above the other. */
  static SvgWriter picture(String title, int areas, int height, int rightMargin) {
    int width = Math.max(WIDTH + rightMargin, (widthOf(Stream.of(title)) * 4) / 3);
    SvgWriter svg = new SvgWriter(LEFT_MARGIN + width, areas * withMargins(height), 1, "#fff");
    svg.open("desc").close("A chart of nqueens sweep");
    svg.open("title").close(title);
    return svg;
  }

  private static int withMargins(int height) {
    return TOP_MARGIN + height + BOTTOM_MARGIN;
  }

  /** Opens the group of the picture's area with this index, for the caller to close. */
  void open(int index, String title, String note) {
    svg.groupAt(LEFT_MARGIN, (index * withMargins(height)) + TOP_MARGIN);
    svg.with("font-size", FONT_SIZE);
    svg.text(0, -34).with("font-size", 15).with("font-weight", "bold").close(title);
    svg.text(0, -15).with("fill", "#555").close(note);
    for (BigDecimal tick : horizontal.ticks()) {
      double x = x(tick.doubleValue());
      svg.line(x, 0, x, height).with("stroke", GRID_COLOUR);
      svg.text(x, height + 18).with("text-anchor", "middle").close(ChartAxis.label(tick));
    }
    svg.text(WIDTH / 2.0, height + 38).with("text-anchor", "middle").close(horizontal.title());
  }

  double x(double value) {
    return WIDTH * horizontal.share(value);
  }

  void labelAtLeft(double y, String label) {
    svg.text(-GAP, y + TO_BASELINE).with("text-anchor", "end").close(label);
  }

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
      long below = (long) Math.floor(min / step.doubleValue());
      return ticks(step.multiply(BigDecimal.valueOf(below)), step::add, max);
    }

    private static List<BigDecimal> powers(BigDecimal base, double min, double max) {
      int below = (int) Math.floor(Math.log10(min) / Math.log10(base.doubleValue()));
      return ticks(base.pow(below, MathContext.DECIMAL128), base::multiply, max);
    }

    private static List<BigDecimal> ticks(
        BigDecimal first, UnaryOperator<BigDecimal> next, double max) {
      List<BigDecimal> ticks = new ArrayList<>(List.of(first));
      do {
        ticks.add(next.apply(ticks.get(ticks.size() - 1)));
      } while (ticks.get(ticks.size() - 1).doubleValue() < max);
      return ticks;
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
      return scale == Scale.FROM_ZERO || scale == Scale.WHOLE_NUMBERS ? value : Math.log(value);
    }
  }
}
