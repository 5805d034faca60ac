package nqueens.queens.pipeline.search;

import com.google.gson.annotations.SerializedName;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.Engine;
import nqueens.queens.board.Prefix;

/** What a user's {@link Engine} resolves to. <b>Stored format:</b> checkpoints hold the names. */
public enum SearchMethod {
  BACKTRACK(Engine.BACKTRACK),
  JOIN(Engine.JOIN),

  /** The join, except under the prefixes where backtracking is quicker. */
  @SerializedName("AUTO")
  ADAPTIVE(Engine.JOIN),

  TABLES(Engine.TABLES);

  private final Engine engine;

  SearchMethod(Engine engine) {
    this.engine = engine;
  }

  /** The engine that users know this method as, which is never {@link Engine#AUTO}. */
  public Engine engine() {
    return engine;
  }

  public Completer newCompleter() {
    return switch (this) {
      case BACKTRACK ->
          (prefix, allowed, keys) -> Backtracker.complete(prefix, allowed, keys, Long.MAX_VALUE);
      case JOIN -> new ColourJoin();
      case ADAPTIVE -> new AdaptiveCompleter();
      case TABLES -> throw new IllegalStateException("the tables visit no solutions");
    };
  }

  /** Amazon solutions are so few that backtracking beats the join, unless that was asked for. */
  public Completer newAmazonCompleter() {
    return this == JOIN ? newCompleter() : new AmazonCompleter();
  }

  /**
   * Uses the join, except under prefixes with so few solutions that backtracking ends before the
   * join would have listed its placements. The first prefixes of a large board are like that, and
   * they come in runs. So after a prefix with few solutions, it tries backtracking for about the
   * time of those lists.
   */
  private static final class AdaptiveCompleter implements Completer {
    private static final int FEW_SOLUTIONS = 100;
    private static final int TRIAL_NODES = 50_000;

    private final Completer join = new ColourJoin();
    private int lastSolutions = FEW_SOLUTIONS;

    @Override
    public void complete(Prefix prefix, int[] allowed, LongArrayList keys) {
      int before = keys.size();
      if (lastSolutions >= FEW_SOLUTIONS
          || !Backtracker.complete(prefix, allowed, keys, TRIAL_NODES)) {
        keys.size(before);
        join.complete(prefix, allowed, keys);
      }
      lastSolutions = keys.size() - before;
    }
  }

  /** Finds every solution that starts with a prefix. An instance belongs to one thread. */
  public interface Completer {
    /**
     * Appends the solutions' keys, in any order.
     *
     * @param prefix has at most {@link Prefix#MAX_OPEN_ROWS} open rows
     * @param allowed for each open row, the columns that its queen may take; the prefix attacks
     *     none
     */
    void complete(Prefix prefix, int[] allowed, LongArrayList keys);
  }
}
