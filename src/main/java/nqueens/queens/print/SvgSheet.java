package nqueens.queens.print;

import java.util.List;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.Placement;
import nqueens.queens.board.Square;
import nqueens.queens.board.Symmetry;

/**
 * Draws solutions side by side as SVG, each above the size of its class. An amazon solution has red
 * queens and says so. Given queens stand on blue, and blocked squares are crossed out. A square is
 * the unit of length.
 *
 * <p>A sheet holds no text of the user's, so nothing in it needs escaping. An XML writer would make
 * the run for a full sheet a fifth longer.
 */
public final class SvgSheet {
  public static final int MAX_BOARDS = 1000;

  private static final int PAGE_PIXELS = 960;
  private static final int SQUARE_PIXELS = 16;

  /** A tiny board gets this many squares of width, so that its caption fits. */
  private static final int LEAST_WIDTH = 8;

  private static final String QUEEN = "#1c1c1c";
  private static final String AMAZON = "#b3121f";
  private static final String GIVEN = "fill=\"#8fc1f0\"";
  private static final String BLOCKED = "fill=\"none\" stroke=\"#6b6b6b\" stroke-width=\"0.12\"";

  private static final String SHAPES =
      """
      <pattern id="squares" patternUnits="userSpaceOnUse" width="2" height="2">
      <path d="M0 0h2v2h-2z" fill="#f3e7cf"/>
      <path d="M1 0h1v1h-2v1h1z" fill="#cdb08a"/>
      </pattern>
      <path id="queen" d="M.18 .84h.64l.1-.56-.26.24L.5 .14 .34 .52 .08 .28z"/>
      """;

  private final StringBuilder svg = new StringBuilder();

  private SvgSheet() {}

  /** Draws solutions of a board. */
  public static String svg(Constraints board, List<? extends Placement> solutions) {
    return new SvgSheet().draw(board, solutions);
  }

  private String draw(Constraints board, List<? extends Placement> solutions) {
    int size = board.size();
    int width = Math.max(size, LEAST_WIDTH) + 1;
    int height = size + 2;
    int across = Math.max(1, Math.min(solutions.size(), PAGE_PIXELS / SQUARE_PIXELS / width));
    int down = (solutions.size() + across - 1) / across;
    startPage((across * width) + 1, (down * height) + 1);
    svg.append("<defs>\n").append(SHAPES);
    String underQueens =
        rectangle(size, size, "url(#squares)")
            + defineMarks("given", board.queens(), "h1v1h-1z", GIVEN)
            + defineMarks("blocked", board.blocked(), "m.2 .2l.6 .6m0-.6l-.6 .6", BLOCKED);
    svg.append("</defs>\n");
    for (int i = 0; i < solutions.size(); i++) {
      drawBoard(
          solutions.get(i), underQueens, 1 + ((i % across) * width), 1 + ((i / across) * height));
    }
    return svg.append("</svg>\n").toString();
  }

  private void startPage(int width, int height) {
    // SVG 1.1 readers refuse an href without xlink.
    svg.append("<svg xmlns=\"http://www.w3.org/2000/svg\"")
        .append(" xmlns:xlink=\"http://www.w3.org/1999/xlink\" ")
        .append(extent(width * SQUARE_PIXELS, height * SQUARE_PIXELS))
        .append(" viewBox=\"0 0 " + width + " " + height + "\" font-family=\"sans-serif\">\n")
        .append(rectangle(width, height, "#fff"));
  }

  private static String rectangle(int width, int height, String fill) {
    return "<rect x=\"0\" y=\"0\" " + extent(width, height) + " fill=\"" + fill + "\"/>\n";
  }

  private static String extent(int width, int height) {
    return "width=\"" + width + "\" height=\"" + height + "\"";
  }

  /**
   * Defines a path with a shape at the top left corner of each square, and returns the element that
   * shows it. It is defined once for the sheet, as a board may have thousands of marks.
   */
  private String defineMarks(String id, List<Square> squares, String shape, String style) {
    if (squares.isEmpty()) {
      return "";
    }
    svg.append("<path id=\"" + id + "\" d=\"");
    for (Square square : squares) {
      svg.append("M" + square.column() + " " + square.row() + shape);
    }
    svg.append("\" " + style + "/>\n");
    return "<use xlink:href=\"#" + id + "\" x=\"0\" y=\"0\"/>\n";
  }

  private void drawBoard(Placement solution, String underQueens, int x, int y) {
    int size = solution.size();
    boolean amazon = Amazons.isSolution(solution);
    svg.append("<g transform=\"translate(" + x + " " + y + ")\" fill=\"");
    svg.append(amazon ? AMAZON : QUEEN).append("\">\n").append(underQueens);
    for (int row = 0; row < size; row++) {
      svg.append("<use xlink:href=\"#queen\" x=\"").append(solution.column(row));
      svg.append("\" y=\"").append(row).append("\"/>\n");
    }
    // Some renderers garble text that is under a unit high, so it is set large and scaled.
    svg.append("<text x=\"0\" y=\"0\" transform=\"translate(0 " + (size + 1) + ") scale(.06)\"")
        .append(" font-size=\"12\">")
        .append(SolutionFormat.caption(Symmetry.classSize(solution), amazon))
        .append("</text>\n</g>\n");
  }

  /** There are more solutions than a {@link SvgSheet} holds. */
  public static final class TooManyBoardsException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
