package nqueens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Gathers lines into square grids. A <em>paragraph</em> is a run of lines with no break between
 * them. A grid takes whole paragraphs while they fit, so its rows may be spaced out, and one with a
 * row missing does not spoil the next.
 *
 * <p>A line that only repeats a sign, as {@code ----} and {@code ,,,} do, is <em>doubtful</em>: it
 * could be an empty row, a rule or a spreadsheet's blank line.
 */
public final class Grids<L extends Grids.Line> {
  /** A paragraph is cut after so many grids, so that it takes little room. */
  private static final int MAX_GRIDS = 256;

  /** More doubtful lines together than this, and than two for each cell, cannot be in a grid. */
  private static final int MAX_DOUBTFUL = 50;

  private static final String DOUBTFUL = "_*+" + Signs.EMPTY + Signs.DASHES;

  /** A row, or a doubtful line. */
  public interface Line {
    int width();

    /** The signs of its cells. */
    String signs();

    default boolean isDoubtful() {
      return areDoubtful(signs());
    }
  }

  /** Takes rows that may make no square, and also the lines around and among them. */
  public interface Sink<L> {
    void take(List<L> rows, List<L> lines) throws BadInputException;
  }

  private final Sink<L> sink;

  /** Those before the open paragraph are too few for a grid. */
  private final List<L> lines = new ArrayList<>();

  private int paragraph;
  private int sureRows;
  private int doubtfulRun;

  public Grids(Sink<L> sink) {
    this.sink = sink;
  }

  public static boolean areDoubtful(String signs) {
    char first = signs.isEmpty() ? '_' : signs.charAt(0);
    // The commonest signs are ruled out first, for speed.
    boolean isDrawn = first != '.' && !Signs.isDigit(first) && DOUBTFUL.indexOf(first) >= 0;
    return isDrawn && signs.equals(String.valueOf(first).repeat(signs.length()));
  }

  public void add(L line) throws BadInputException {
    doubtfulRun = line.isDoubtful() ? doubtfulRun + 1 : 0;
    if (doubtfulRun <= MAX_DOUBTFUL + (2 * line.width())) {
      lines.add(line);
    }
    if (doubtfulRun == 0 && ++sureRows % ((long) MAX_GRIDS * line.width()) == 0) {
      end();
    }
  }

  public boolean hasSureRows() {
    return sureRows > 0;
  }

  /** Ends a paragraph. */
  public void addBreak() throws BadInputException {
    if (paragraph > 0 && paragraph < lines.size() && (sureRows == 0 || spareRows() > 0)) {
      cut(paragraph);
    }
    if (paragraph < lines.size() && spareRows() >= 0) {
      cut(lines.size());
    }
    paragraph = lines.size();
  }

  /** Gives all the rows that are held to the sink. */
  public void end() throws BadInputException {
    if (!lines.isEmpty()) {
      addBreak();
      cut(lines.size());
    }
  }

  /** How many more rows are held than one grid needs. */
  public int spareRows() {
    List<L> rows = rows();
    return rows.isEmpty() ? -1 : rows.size() - side(rows);
  }

  /** The rows that are held. */
  public List<L> rows() {
    return sureRows == lines.size() ? lines : rows(lines);
  }

  /**
   * A doubtful line is a row if the sure rows have its width and its sign, unless they make squares
   * better without it. With no sure row, the lines must be one empty square.
   */
  public static <L extends Line> List<L> rows(List<L> lines) {
    List<L> sure = new ArrayList<>(lines);
    sure.removeIf(Line::isDoubtful);
    List<L> models = sure.isEmpty() ? lines.stream().filter(l -> l.width() > 2).toList() : sure;
    int side = models.isEmpty() ? -1 : side(models);
    List<L> all = new ArrayList<>(lines);
    all.removeIf(l -> l.isDoubtful() && l.width() != side);
    if (all.size() > sure.size()) {
      String used = models.stream().map(Line::signs).distinct().collect(Collectors.joining());
      all.removeIf(l -> l.isDoubtful() && !used.contains(l.signs().substring(0, 1)));
    }
    // One line for each square is more likely to part them than to be a row.
    boolean areRules = all.size() % side != 0 || all.size() - sure.size() <= sure.size() / side;
    return (sure.isEmpty() ? all.size() != side : sure.size() % side == 0 && areRules) ? sure : all;
  }

  /** The width of the first row, unless the next two show that it is damaged. */
  private static int side(List<? extends Line> rows) {
    return rows.get(rows.size() > 2 && rows.get(1).width() == rows.get(2).width() ? 1 : 0).width();
  }

  /** Gives the grids in so many lines to the sink, and removes them. */
  private void cut(int count) throws BadInputException {
    List<L> part = new ArrayList<>(lines.subList(0, count));
    lines.subList(0, count).clear();
    paragraph = 0;
    doubtfulRun = 0;
    sureRows = lines.isEmpty() ? 0 : (int) lines.stream().filter(l -> !l.isDoubtful()).count();
    for (List<L> rest = rows(part); !rest.isEmpty(); ) {
      // With a row or two to spare, it is one bad grid.
      int height = rest.size() > side(rest) + 2 ? side(rest) : rest.size();
      int end = 0;
      for (int row = 0; row < height; end++) {
        row += !part.get(end).isDoubtful() || part.get(end).equals(rest.get(row)) ? 1 : 0;
      }
      sink.take(rest.subList(0, height), part.subList(0, height < rest.size() ? end : part.size()));
      part = part.subList(end, part.size());
      rest = rest.subList(height, rest.size());
    }
  }
}
