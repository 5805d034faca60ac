package nqueens.search;

/** The ways to complete a prefix. */
public enum Method {
  BACKTRACK,
  JOIN,
  ADAPTIVE;

  public Completer newCompleter() {
    return switch (this) {
      case BACKTRACK ->
          (prefix, allowed, keys) -> Backtracker.complete(prefix, allowed, keys, Long.MAX_VALUE);
      case JOIN -> new ColourJoin();
      case ADAPTIVE -> new AdaptiveCompleter();
    };
  }
}
