package nqueens.cli.queens;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Summary;
import nqueens.io.SvgWriter;
import nqueens.queens.print.SolutionFormat;

/** The counts by square, as a matrix or as a heat map. */
public final class SquareReport {
  // The lengths of the heat map, in pixels.
  private static final int MARGIN = 20;
  private static final int DIGIT = 8;
  private static final int LEAST_BOARD = 320;

  private SquareReport() {}

  /**
   * Writes a summary's matrix, if it has one, and returns whether that went to stdout. There, the
   * JSON has it already, unless a format is given.
   */
  public static boolean write(
      Summary summary, boolean json, OutputOptions options, DataWriter out) {
    boolean inJson = json && options.givenFormat() == null && out.isStandardOutput();
    if (summary.squares().isEmpty() || inJson) {
      return false;
    }
    out.write(spell(summary.squares(), options.format()));
    out.commit();
    return out.isStandardOutput();
  }

  private static String spell(List<List<BigInteger>> rows, SolutionFormat format) {
    List<BigInteger> all = rows.stream().flatMap(List::stream).toList();
    BigInteger most = Collections.max(all);
    int digits = most.toString().length();
    Function<BigInteger, String> aligned =
        count -> " ".repeat(digits - count.toString().length()) + count;
    return switch (format) {
      case LINE, BOARD -> lines(rows, row -> row.stream().map(aligned).collect(joining(" ")));
      case CSV -> lines(rows, row -> row.stream().map(Object::toString).collect(joining(",")));
      case JSONL -> lines(rows, List::toString);
      case SVG -> heatMap(rows, Collections.min(all), most, DIGIT * (digits + 1));
    };
  }

  private static String lines(
      List<List<BigInteger>> rows, Function<List<BigInteger>, String> line) {
    return rows.stream().map(line).collect(joining("\n", "", "\n"));
  }

  private static String heatMap(
      List<List<BigInteger>> rows, BigInteger least, BigInteger most, int leastSide) {
    int side = Math.max(leastSide, LEAST_BOARD / rows.size());
    int board = rows.size() * side;
    SvgWriter svg = new SvgWriter(board + 2 * MARGIN, board + 4 * MARGIN, 1, "white");
    svg.groupAt(MARGIN, MARGIN).with("font-size", 11).with("text-anchor", "middle");
    double range = Math.max(1, most.subtract(least).doubleValue());
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.size(); column++) {
        BigInteger count = rows.get(row).get(column);
        svg.rectangle(column * side, row * side, side, side).with("fill", "tomato");
        svg.with("fill-opacity", count.subtract(least).doubleValue() / range)
            .with("stroke", "grey");
        svg.text((column + 0.5) * side, (row + 0.5) * side + 4).close(count.toString());
      }
    }
    svg.open("linearGradient").with("id", "scale");
    svg.add("stop").with("offset", 0).with("stop-color", "white");
    svg.add("stop").with("offset", 1).with("stop-color", "tomato").close();
    svg.rectangle(0, board + MARGIN, board, 12).with("fill", "url(#scale)").with("stroke", "grey");
    svg.text(0, board + 48).with("text-anchor", "start").close(least.toString());
    svg.text(board / 2.0, board + 48).close("solutions with a queen there");
    svg.text(board, board + 48).with("text-anchor", "end").close(most.toString());
    svg.close();
    return svg.finish();
  }
}
