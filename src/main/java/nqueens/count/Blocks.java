package nqueens.count;

import java.io.Serializable;

/**
 * The sizes that cut a count into tasks. The counts do not depend on them, but the tasks' numbers
 * do, so checkpoints store them under these names.
 *
 * @param segment the most sets along an edge of a {@link Box}
 * @param openRows the most rows of an amazon {@link Half} that a task leaves open
 */
public record Blocks(int segment, int openRows) implements Serializable {
  /** A table is then 6 MiB. */
  public static final Blocks DEFAULT = new Blocks(42, Band.MAX_COLUMNS);

  public Blocks {
    if (segment < 1 || openRows < 1 || openRows > Band.MAX_COLUMNS) {
      throw new IllegalArgumentException("the block sizes are out of range");
    }
  }
}
