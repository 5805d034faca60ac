package nqueens.io;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A line that may be a row of a square grid. One that only repeats a sign, as {@code ----} and
 * {@code ,,,} do, is <em>doubtful</em>: it could be an empty row, a rule or a spreadsheet's blank
 * line.
 */
public interface GridLine {
  /** Stands for the sign of an empty cell. */
  char EMPTY = ' ';

  /** How many cells it has. */
  int width();

  /** Each sign that it has, once. */
  String signs();

  default boolean isDoubtful() {
    return signs().length() == 1 && " -_*+".indexOf(signs().charAt(0)) >= 0;
  }

  /**
   * The lines that are rows. A doubtful one counts if the sure rows have its width and its sign,
   * and make no squares without it. With no sure row, the lines must be one empty square.
   */
  static <L extends GridLine> List<L> rows(List<L> lines) {
    List<L> sure = new ArrayList<>(lines);
    sure.removeIf(GridLine::isDoubtful);
    if (sure.size() == lines.size()) {
      return sure;
    }
    List<L> models = sure.isEmpty() ? lines : sure;
    int side = models.get(0).width();
    String used = models.stream().map(GridLine::signs).distinct().collect(Collectors.joining());
    List<L> rows = new ArrayList<>(lines);
    rows.removeIf(row -> row.isDoubtful() && (row.width() != side || !used.contains(row.signs())));
    if (sure.isEmpty()) {
      return rows.size() == side && side > 2 ? rows : sure;
    }
    boolean sureSuffice = sure.size() % side == 0 && rows.size() % side != 0;
    return sureSuffice || sure.size() == side ? sure : rows;
  }
}
