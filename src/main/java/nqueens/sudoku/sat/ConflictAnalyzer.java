package nqueens.sudoku.sat;

import static nqueens.sudoku.sat.Trail.option;

/**
 * Derives the clause to learn from a conflict: the cut at the first unique implication point
 * (Zhang, Madigan, Moskewicz and Malik, "Efficient conflict driven learning in a Boolean
 * satisfiability solver", 2001), shortened. Its first literal is the only one of the conflict's
 * level, and its second is of the next highest.
 */
final class ConflictAnalyzer {
  private static final byte UNSEEN = 0;
  private static final byte IMPLIED = 1;
  private static final byte NOT_IMPLIED = 2;
  private static final int MAX_DEPTH = 30;

  final int[] literals;
  int length;

  /** How many levels the clause spans. */
  int glue;

  private final Trail trail;
  private final Clauses clauses;
  private final Activity activity;

  /** For each option, whether its value follows from the clause being false. */
  private final byte[] marks;

  private final int[] marked;
  private final boolean[] deniedOne;
  private final boolean[] hasLevel;
  private int markedCount;
  private int unresolved;

  ConflictAnalyzer(Trail trail, Clauses clauses, Activity activity) {
    this.trail = trail;
    this.clauses = clauses;
    this.activity = activity;
    int options = trail.levels.length;
    literals = new int[options];
    marks = new byte[options];
    marked = new int[options];
    deniedOne = new boolean[options];
    hasLevel = new boolean[options + 1];
  }

  void learnFrom(int conflict) {
    resolve(conflict);
    addCommonCauses();
    dropImplied();
    while (markedCount > 0) {
      int option = marked[--markedCount];
      marks[option] = UNSEEN;
      hasLevel[trail.levels[option]] = false;
    }
    measure();
  }

  /** The level at which the clause forces its first literal. */
  int assertingLevel() {
    return length == 1 ? 0 : level(literals[1]);
  }

  private void resolve(int conflict) {
    length = 1;
    unresolved = 0;
    include(conflict, 0);
    for (int at = trail.size - 1; ; at--) {
      int literal = trail.literals[at];
      if (marks[option(literal)] == UNSEEN) {
        continue;
      }
      if (--unresolved == 0) {
        literals[0] = Trail.not(literal);
        return;
      }
      int reason = trail.reasons[option(literal)];
      if (reason < 0) {
        include(~reason);
      } else {
        include(reason, 1);
      }
    }
  }

  private void include(int clause, int skipped) {
    clauses.markUsed(clause);
    for (int at = clause + Clauses.LITERALS + skipped; at < clauses.endOf(clause); at++) {
      include(clauses.words[at]);
    }
  }

  private void include(int literal) {
    if (marks[option(literal)] == UNSEEN && level(literal) > 0) {
      activity.bump(option(literal));
      if (level(literal) == trail.level) {
        mark(option(literal), IMPLIED);
        unresolved++;
      } else {
        append(literal);
      }
    }
  }

  private void append(int literal) {
    mark(option(literal), IMPLIED);
    hasLevel[level(literal)] = true;
    literals[length++] = literal;
  }

  private void mark(int option, byte mark) {
    marks[option] = mark;
    marked[markedCount++] = option;
  }

  /**
   * Where one taken option made two of the literals false, adds that option to the clause. Both are
   * then implied and get dropped, which halves the length.
   */
  private void addCommonCauses() {
    int before = length;
    for (int i = 1; i < before; i++) {
      int reason = trail.reasons[option(literals[i])];
      if (reason < 0 && marks[option(~reason)] == UNSEEN) {
        if (deniedOne[option(~reason)]) {
          append(~reason);
        }
        deniedOne[option(~reason)] = true;
      }
    }
    for (int i = 1; i < before; i++) {
      int reason = trail.reasons[option(literals[i])];
      if (reason < 0) {
        deniedOne[option(~reason)] = false;
      }
    }
  }

  private void dropImplied() {
    int kept = 1;
    for (int i = 1; i < length; i++) {
      if (!hasImpliedReason(option(literals[i]), 0)) {
        literals[kept++] = literals[i];
      }
    }
    length = kept;
  }

  private boolean hasImpliedReason(int option, int depth) {
    int reason = trail.reasons[option];
    if (reason == Trail.DECIDED || depth > MAX_DEPTH) {
      return false;
    }
    if (reason < 0) {
      return isImplied(option(~reason), depth);
    }
    for (int at = reason + Clauses.LITERALS + 1; at < clauses.endOf(reason); at++) {
      if (!isImplied(option(clauses.words[at]), depth)) {
        return false;
      }
    }
    return true;
  }

  private boolean isImplied(int option, int depth) {
    if (marks[option] == UNSEEN && hasLevel[trail.levels[option]]) {
      mark(option, hasImpliedReason(option, depth + 1) ? IMPLIED : NOT_IMPLIED);
    }
    return marks[option] == IMPLIED || trail.levels[option] == 0;
  }

  /** Counts the levels, and moves a literal of the highest to the second place. */
  private void measure() {
    glue = 1;
    for (int i = 1; i < length; i++) {
      int literal = literals[i];
      glue += hasLevel[level(literal)] ? 0 : 1;
      hasLevel[level(literal)] = true;
      if (level(literal) > level(literals[1])) {
        literals[i] = literals[1];
        literals[1] = literal;
      }
    }
    for (int i = 1; i < length; i++) {
      hasLevel[level(literals[i])] = false;
    }
  }

  private int level(int literal) {
    return trail.levels[option(literal)];
  }

  /** How much each option has figured in recent conflicts. */
  static final class Activity {
    static final int NONE = -1;

    private static final double DECAY = 0.99;
    private static final double RESCALE_ABOVE = 1e100;

    /** Until there are conflicts, the options of small groups go first. */
    private static final double FIRST_SCORE = 1e-3;

    private final double[] scores;
    private double bump = 1;

    Activity(int options, int[][] groups) {
      scores = new double[options];
      for (int[] group : groups) {
        for (int option : group) {
          scores[option] += FIRST_SCORE / group.length / group.length;
        }
      }
    }

    void bump(int option) {
      scores[option] += bump;
    }

    /** Makes later bumps count for more. */
    void decay() {
      bump /= DECAY;
      if (bump > RESCALE_ABOVE) {
        for (int option = 0; option < scores.length; option++) {
          scores[option] /= bump;
        }
        bump = 1;
      }
    }

    /** The most active open option, or {@link #NONE}. Decisions are too rare to pay for a heap. */
    int best(Trail trail) {
      int best = NONE;
      double most = -1;
      for (int option = 0; option < scores.length; option++) {
        if (scores[option] > most && trail.values[Trail.taken(option)] == 0) {
          most = scores[option];
          best = option;
        }
      }
      return best;
    }
  }
}
