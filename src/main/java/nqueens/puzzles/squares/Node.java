package nqueens.puzzles.squares;

import java.io.Serializable;

/**
 * The covers that one branch of the tree still allows.
 *
 * @param bound none of them is smaller, in units of {@link Prices#ONE}
 * @param depth the branchings above it
 * @param passes how often its relaxation has been improved since the last of them
 */
record Node(Relaxation relaxation, long bound, int depth, int passes) implements Serializable {
  static Node root(Grid grid) {
    return new Node(Relaxation.of(grid), 0, 0, 0);
  }

  int fewestSquares() {
    return Prices.roundUp(bound);
  }

  boolean isRoot() {
    return depth == 0;
  }

  Node afterPass(Relaxation improved, long newBound) {
    return new Node(improved, Math.max(bound, newBound), depth, passes + 1);
  }

  Node child(Relaxation narrower) {
    return new Node(narrower, bound, depth + 1, 0);
  }
}
