package nqueens;

/** The counts that can be asked for apart. */
public enum Count {
  /** {@link Counts#total}. */
  TOTAL,

  /** {@link Counts#unique} and {@link Counts#classes}. */
  UNIQUE,

  /** {@link Counts#amazon}, {@link Counts#amazonTotal} and {@link Counts#amazonClasses}. */
  AMAZON
}
