package nqueens.queens.find;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A depth-first search that can pause at any position, and return the branches that are left. */
final class CompleteSearch {
  /** A part of the search tree that is still to be searched. */
  static final class Branch {
    static final Branch WHOLE_TREE = new Branch(new int[0], 0);

    /** The choices that lead to the branch's first position. */
    final int[] path;

    /** The search never backtracks over this many of the path's first choices. */
    final int fixedDepth;

    Branch(int[] path, int fixedDepth) {
      this.path = path;
      this.fixedDepth = fixedDepth;
    }
  }

  /** A solution, or else the branches that are still to be searched. */
  static final class Progress {
    final int @Nullable [] solution;
    final List<Branch> remaining;

    Progress(int @Nullable [] solution, List<Branch> remaining) {
      this.solution = solution;
      this.remaining = remaining;
    }
  }

  private static final int STEPS_PER_CHECK = 32;

  private final Position position;

  // For each depth, these hold the choice that was made and the number of choices.
  private final int[] path;
  private final int[] choiceCounts;

  private int depth;

  CompleteSearch(Position position, int openRows) {
    this.position = position;
    path = new int[openRows];
    choiceCounts = new int[openRows];
  }

  /**
   * Visits at most this many new positions.
   *
   * @param split whether to return the remainder as two branches, if it can be divided
   * @param checkCancelled is called often, and may throw to end the search
   */
  Progress run(Branch branch, long visits, boolean split, Runnable checkCancelled) {
    goTo(branch.path, checkCancelled);
    for (long visit = 0; depth < path.length; visit++) {
      if (visit == visits) {
        return new Progress(null, remaining(branch.fixedDepth, split));
      }
      if (visit % STEPS_PER_CHECK == 0) {
        checkCancelled.run();
      }
      if (!step(branch.fixedDepth)) {
        return new Progress(null, List.of());
      }
    }
    return new Progress(position.columns(), List.of());
  }

  private void goTo(int[] target, Runnable checkCancelled) {
    for (; depth > 0; depth--) {
      checkCancelled.run();
      position.remove();
    }
    for (int choice : target) {
      checkCancelled.run();
      choiceCounts[depth] = position.branch();
      descend(choice);
    }
  }

  /** Moves to the next position of the branch, or returns false after its last. */
  private boolean step(int fixedDepth) {
    choiceCounts[depth] = position.branch();
    int choice = 0;
    while (choice == choiceCounts[depth]) {
      if (depth == fixedDepth) {
        return false;
      }
      position.remove();
      choice = path[--depth] + 1;
    }
    descend(choice);
    return true;
  }

  private void descend(int choice) {
    path[depth++] = choice;
    position.place(choice);
  }

  /** A split is made at the untried choice nearest the root, which gives the most even halves. */
  private List<Branch> remaining(int fixedDepth, boolean split) {
    int[] here = Arrays.copyOf(path, depth);
    for (int cut = fixedDepth; split && cut < depth; cut++) {
      if (path[cut] + 1 < choiceCounts[cut]) {
        int[] later = Arrays.copyOf(path, cut + 1);
        later[cut]++;
        return List.of(new Branch(here, cut + 1), new Branch(later, cut));
      }
    }
    return List.of(new Branch(here, fixedDepth));
  }

  /**
   * The board as the complete search walks it. The choices and their order depend only on the
   * choices made so far, so a list of their numbers names a position.
   */
  interface Position {
    /**
     * Picks the line that needs a queen and has the fewest safe squares, and returns how many. It
     * returns 0 only if the position has no solution.
     */
    int branch();

    /** Puts a queen on one of the squares of the line picked at this depth, counted from 0. */
    void place(int choice);

    /** Takes back the last queen. */
    void remove();

    /** Each row's column in a new array, once every row has a queen. */
    int[] columns();
  }
}
