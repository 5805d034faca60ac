package nqueens;

/** How solutions are found. Every engine gives the same results. */
public enum Engine {
  /** The fastest engine for the job. */
  AUTO,

  /** Bitmask backtracking: slow, and simple enough to check the others. */
  BACKTRACK,

  /** Places the queens on white and on black squares apart, and joins the two. */
  JOIN,

  /** Counts without visiting solutions, so it cannot list them. */
  TABLES
}
