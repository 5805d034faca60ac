package nqueens.queens.find;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import nqueens.queens.board.Constraints;
import nqueens.queens.find.CompleteSearch.Branch;
import nqueens.queens.find.CompleteSearch.Position;
import nqueens.queens.find.CompleteSearch.Progress;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part.EvenTasks;
import nqueens.tasks.Runner;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * Finds one solution, or proves that there is none.
 *
 * <p>The {@link #explicitSolution} or a {@link SwapSearch} solves any board with few constraints,
 * and {@link LineMatching} refutes those with too few open lines. What is left goes to {@linkplain
 * SearchRound rounds} of growing length, until one finds a solution or no branch remains. The first
 * solution in task order wins, so the threads make no difference to it.
 */
public final class Finder {
  /** The {@link #explicitSolution} holds from this size. */
  static final int MIN_EXPLICIT_SIZE = 4;

  private static final long FIRST_VISITS = 1 << 10;
  private static final long MAX_VISITS = 1 << 20;
  private static final long MIN_SWAPS = 1 << 13;

  private final CompletionProblem problem;
  private final OptionalLong seed;

  /**
   * @param seed picks among the solutions; without one, the explicit solution comes first
   * @throws IllegalArgumentException if given amazons are a knight's move apart
   */
  public Finder(Constraints board, boolean amazons, OptionalLong seed) {
    if (amazons && board.knightAttack().isPresent()) {
      throw new IllegalArgumentException(board.knightAttack().get().toString());
    }
    problem = new CompletionProblem(board, amazons);
    this.seed = seed;
  }

  /**
   * Each row's column, counted from 0 and verified; or nothing, if there is no solution.
   *
   * @throws Deadline.Passed if the search does not end in time
   */
  public Optional<int[]> find(Runner runner, Deadline deadline) throws InterruptedException {
    int[] columns = seed.isEmpty() ? explicit(deadline) : null;
    if (columns != null) {
      return Optional.of(columns);
    }
    columns = search(runner, deadline);
    if (columns != null && !problem.isSolvedBy(columns)) {
      throw new IllegalStateException("the queens found are not a solution");
    }
    return Optional.ofNullable(columns);
  }

  /**
   * The {@link #explicitSolution}, verified, or null if it does not suit the board. It is worth
   * trying even with a seed: a board that has half of its queens has too few completions for a
   * search to find.
   */
  private int @Nullable [] explicit(Deadline deadline) {
    if (problem.amazons || problem.size < MIN_EXPLICIT_SIZE) {
      return null;
    }
    int[] columns = explicitSolution(problem.size);
    deadline.check();
    return problem.isSolvedBy(columns) ? columns : null;
  }

  private int @Nullable [] search(Runner runner, Deadline deadline) throws InterruptedException {
    SplittableRandom seeds = new SplittableRandom(seed.orElse(0));
    // The later steps look at every open square, so this one may take about as long.
    long swaps = MIN_SWAPS + (long) problem.open * problem.open / 4;
    int[] solution = new SwapSearch(problem, seeds.nextLong(), deadline::check).run(swaps);
    if (solution == null && seed.isPresent()) {
      solution = explicit(deadline);
    }
    return solution == null ? searchInRounds(seeds, runner, deadline) : solution;
  }

  private int @Nullable [] searchInRounds(SplittableRandom seeds, Runner runner, Deadline deadline)
      throws InterruptedException {
    Runnable checkCancelled = deadline::check;
    CandidateSquares candidates = new CandidateSquares(problem, checkCancelled);
    if (!LineMatching.allExist(candidates, checkCancelled)) {
      return null;
    }
    int[] solution = null;
    List<Branch> branches = List.of(Branch.WHOLE_TREE);
    long visits = FIRST_VISITS;
    while (solution == null && !branches.isEmpty()) {
      Progress progress =
          new SearchRound(candidates, branches, visits, seeds.nextLong(), deadline).run(runner);
      solution = progress.solution;
      branches = progress.remaining;
      visits = Math.min(MAX_VISITS, visits + visits / 4);
    }
    return solution;
  }

  /**
   * The classical explicit solution of the empty board: the queens go down by knight's moves
   * through the even columns and then through the odd ones, counted from 1. Where N mod 6 is 2 or
   * 3, a few columns change places so that the two halves share no diagonal.
   */
  static int[] explicitSolution(int size) {
    int[] columns = new int[size];
    int half = size / 2;
    for (int row = 0; row < size; row++) {
      columns[row] = row < half ? 2 * row + 1 : 2 * (row - half);
    }
    if (size % 6 == 2) {
      moveToEnd(columns, half, half + 2);
      moveToEnd(columns, half + 2, size);
    } else if (size % 6 == 3) {
      moveToEnd(columns, 0, half);
      moveToEnd(columns, half, size);
      moveToEnd(columns, half, size);
    }
    return columns;
  }

  /** Moves the first column of a range of rows to the last. */
  private static void moveToEnd(int[] columns, int from, int to) {
    int first = columns[from];
    System.arraycopy(columns, from + 1, columns, from, to - from - 1);
    columns[to - 1] = first;
  }

  /**
   * A limited amount of both searches: some fresh {@linkplain EjectionSearch attempts}, then a task
   * for each unfinished branch. Limits are in steps, never in time, so each task's {@link Progress}
   * is the same on any thread and machine.
   *
   * @param visits the positions that each branch may visit
   */
  private record SearchRound(
      CandidateSquares candidates,
      List<Branch> branches,
      long visits,
      long seed,
      Deadline deadline) {
    /** Each round splits every branch in two, until there are this many. */
    private static final int ENOUGH_BRANCHES = 256;

    /** A few long attempts succeed more often than many short ones. */
    private static final int BRANCHES_PER_ATTEMPT = 32;

    /** On a small board the complete search is fast and usually wins, so attempts get less time. */
    private static final int SMALL_BOARD_DIVISOR = 24;

    private static final int BYTES_PER_ROW = 96;

    /** The first solution in task order, or else the branches that are left. */
    Progress run(Runner runner) throws InterruptedException {
      List<Progress> results = new ArrayList<>();
      long bytes = (long) BYTES_PER_ROW * candidates.problem.size;
      runner.<Progress>run(
          new EvenTasks<>((long) attempts() + branches.size(), bytes, Searcher::new),
          range -> {},
          progress -> results.add(progress) && progress.solution == null);
      List<Branch> remaining = new ArrayList<>();
      for (Progress progress : results) {
        remaining.addAll(progress.remaining);
      }
      return new Progress(results.get(results.size() - 1).solution, remaining);
    }

    private boolean isSmall() {
      return candidates.problem.size <= MaskPosition.MAX_SIZE;
    }

    /** The first rounds have none, so that a short complete search is not held up. */
    private int attempts() {
      int least = isSmall() || branches.size() == 1 ? 0 : 1;
      return Math.max(least, branches.size() / BRANCHES_PER_ATTEMPT);
    }

    private final class Searcher implements Worker<Progress> {
      private @Nullable CompleteSearch search;

      @Override
      public void run(long task, TaskOutput<Progress> output) {
        Runnable checkCancelled =
            () -> {
              output.checkCancelled();
              deadline.check();
            };
        int branch = (int) task - attempts();
        output.emit(branch < 0 ? attempt(task, checkCancelled) : search(branch, checkCancelled));
      }

      /** A visit looks at every open row, so the attempts get a step for each of those looks. */
      private Progress attempt(long task, Runnable checkCancelled) {
        long looks = branches.size() * visits * candidates.problem.open;
        long steps = looks / attempts() / (isSmall() ? SMALL_BOARD_DIVISOR : 1);
        EjectionSearch attempt = new EjectionSearch(candidates, seed + task);
        return new Progress(attempt.run(steps, checkCancelled), List.of());
      }

      private Progress search(int branch, Runnable checkCancelled) {
        if (search == null) {
          CompletionProblem problem = candidates.problem;
          Position start =
              isSmall() ? new MaskPosition(problem) : new CountedPosition(problem, checkCancelled);
          search = new CompleteSearch(start, problem.open);
        }
        return search.run(
            branches.get(branch), visits, branches.size() < ENOUGH_BRANCHES, checkCancelled);
      }
    }
  }
}
