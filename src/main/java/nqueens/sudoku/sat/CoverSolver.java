package nqueens.sudoku.sat;

import java.util.Arrays;
import nqueens.sudoku.sat.ConflictAnalyzer.Activity;

/**
 * Finds the ways to take exactly one option of every group, by conflict-driven clause learning. "At
 * least one" is a clause, and "at most one" is built into the {@link Trail}. A decision always
 * takes an option, since denying one settles little. Nothing in it is random or timed.
 */
public final class CoverSolver {
  /** The conflicts between restarts are this times the terms of the Luby sequence. */
  private static final int RESTART_CONFLICTS = 100;

  private static final int FIRST_FORGETTING_CONFLICTS = 1000;
  private static final int FORGETTING_GROWTH = 50;

  private final Trail trail;
  private final Clauses clauses;
  private final Activity activity;
  private final ConflictAnalyzer analyzer;
  private int restarts;
  private long nextRestart;
  private long forgettingPeriod = FIRST_FORGETTING_CONFLICTS;
  private long nextForgetting = forgettingPeriod;
  private long conflicts;
  private boolean atSolution;
  private boolean exhausted;

  /** Takes groups of two or more options each, which are numbered from 0. */
  public CoverSolver(int options, int[][] groups) {
    trail = new Trail(rivals(options, groups));
    clauses = new Clauses(trail);
    activity = new Activity(options, groups);
    analyzer = new ConflictAnalyzer(trail, clauses, activity);
    for (int[] group : groups) {
      clauses.add(
          Arrays.stream(group).map(Trail::taken).toArray(), group.length, Clauses.PERMANENT);
    }
  }

  private static int[][] rivals(int options, int[][] groups) {
    int[][] rivals = new int[options][0];
    for (int[] group : groups) {
      for (int option : group) {
        int count = rivals[option].length;
        int[] more = Arrays.copyOf(rivals[option], count + group.length - 1);
        for (int rival : group) {
          if (rival != option) {
            more[count++] = rival;
          }
        }
        rivals[option] = more;
      }
    }
    return rivals;
  }

  /**
   * Goes on to a new solution, each of which costs a little memory. False at the end, or once the
   * {@link #conflicts} reach the bound.
   */
  public boolean advance(long conflictBound) {
    if (atSolution) {
      atSolution = false;
      exhausted = !excludeSolution();
    }
    while (!atSolution && !exhausted && conflicts < conflictBound) {
      int conflict = clauses.propagate();
      if (conflict == Clauses.NONE) {
        atSolution = !step();
      } else if (trail.level == 0) {
        exhausted = true;
      } else {
        learnFrom(conflict);
      }
    }
    return atSolution;
  }

  public boolean isExhausted() {
    return exhausted;
  }

  public long conflicts() {
    return conflicts;
  }

  /** Whether the solution just reached takes an option. */
  public boolean takes(int option) {
    return trail.values[Trail.taken(option)] > 0;
  }

  /** Restarts, forgets or decides; false if nothing is left to decide. */
  private boolean step() {
    if (conflicts >= nextRestart) {
      trail.backTo(0);
      nextRestart = conflicts + RESTART_CONFLICTS * luby(++restarts);
    }
    if (conflicts >= nextForgetting) {
      trail.backTo(0);
      clauses.forgetHalf();
      forgettingPeriod += FORGETTING_GROWTH;
      nextForgetting = conflicts + forgettingPeriod;
    }
    int option = activity.best(trail);
    if (option != Activity.NONE) {
      trail.decide(option);
    }
    return option != Activity.NONE;
  }

  private void learnFrom(int conflict) {
    clauses.clock = (int) ++conflicts;
    analyzer.learnFrom(conflict);
    activity.decay();
    force(analyzer.literals, analyzer.length, analyzer.glue, analyzer.assertingLevel());
  }

  /** Forbids the decisions that led here; false if there were none. */
  private boolean excludeSolution() {
    int decisions = trail.level;
    int[] literals = new int[decisions];
    for (int i = 0; i < decisions; i++) {
      literals[i] = Trail.not(trail.decision(decisions - i));
    }
    if (decisions > 0) {
      force(literals, decisions, Clauses.PERMANENT, decisions - 1);
    }
    return decisions > 0;
  }

  /** Goes back to the level at which a new clause forces its first literal. */
  private void force(int[] literals, int length, int glue, int level) {
    trail.backTo(level);
    trail.assign(literals[0], length == 1 ? Trail.DECIDED : clauses.add(literals, length, glue));
  }

  /**
   * A term of the Luby sequence, counted from 1: 1, 1, 2, 1, 1, 2, 4 and so on (Luby, Sinclair and
   * Zuckerman, "Optimal speedup of Las Vegas algorithms", 1993).
   */
  private static long luby(int index) {
    int power = Integer.highestOneBit(index);
    return index == 2 * power - 1 ? power : luby(index - power + 1);
  }
}
