package nqueens.queens.find;

import java.util.ArrayList;
import java.util.List;
import nqueens.queens.find.CompleteSearch.Branch;
import nqueens.queens.find.CompleteSearch.Position;
import nqueens.queens.find.CompleteSearch.Progress;
import nqueens.tasks.Deadline;
import nqueens.tasks.Part;
import nqueens.tasks.Runner;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jspecify.annotations.Nullable;

/**
 * A limited amount of both searches: some fresh {@linkplain EjectionSearch attempts}, then a task
 * for each unfinished branch. Limits are in steps, never in time, so each task's {@link Progress}
 * is the same on any thread and machine.
 *
 * @param visits the positions that each branch may visit
 */
record SearchRound(
    CandidateSquares candidates, List<Branch> branches, long visits, long seed, Deadline deadline)
    implements Part<Progress> {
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
    runner.<Progress>run(
        () -> List.of(this),
        range -> {},
        progress -> results.add(progress) && progress.solution == null);
    List<Branch> remaining = new ArrayList<>();
    for (Progress progress : results) {
      remaining.addAll(progress.remaining);
    }
    return new Progress(results.get(results.size() - 1).solution, remaining);
  }

  @Override
  public long size() {
    return (long) attempts() + branches.size();
  }

  @Override
  public long bytesPerThread() {
    return (long) BYTES_PER_ROW * candidates.problem.size;
  }

  @Override
  public Worker<Progress> newWorker() {
    return new Searcher();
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
