package nqueens.puzzles.sudoku.exact;

/**
 * What the exact search is to find for each puzzle.
 *
 * @param limit the most solutions to look for
 * @param learns whether a search that is stuck hands over to the SAT solver
 */
public record Goal(Kind kind, long limit, boolean learns) {
  public static final long NO_LIMIT = Long.MAX_VALUE;

  /** What is printed. */
  public enum Kind {
    ONE,
    ALL,
    COUNT
  }

  public boolean counts() {
    return kind == Kind.COUNT;
  }
}
