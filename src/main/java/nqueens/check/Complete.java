package nqueens.check;

/** What a complete list holds. */
public enum Complete {
  /** Every solution, once. */
  ALL,

  /** One member of each class, whichever it is. */
  UNIQUE
}
