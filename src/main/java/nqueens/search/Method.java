package nqueens.search;

/** The ways to complete a prefix. */
public enum Method {
  BACKTRACK,
  JOIN;

  public Completer newCompleter() {
    return switch (this) {
      case BACKTRACK -> Backtracker::complete;
      case JOIN -> new ColourJoin();
    };
  }
}
