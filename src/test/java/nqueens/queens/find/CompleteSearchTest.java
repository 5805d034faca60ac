package nqueens.queens.find;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import nqueens.queens.board.Constraints;
import nqueens.queens.find.CompleteSearch.Branch;
import nqueens.queens.find.CompleteSearch.Position;
import org.junit.jupiter.api.Test;

/** A proof is only as good as the search is complete, so these count every solution. */
class CompleteSearchTest {
  private static int count(Position position, int open) {
    if (open == 0) {
      return 1;
    }
    int count = 0;
    for (int choice = 0, width = position.branch(); choice < width; choice++) {
      position.place(choice);
      count += count(position, open - 1);
      position.remove();
    }
    return count;
  }

  @Test
  void bothPositionsReachEverySolution() {
    Random random = new Random(2);
    int solutions = 0;
    for (int trial = 0; trial < 400; trial++) {
      boolean amazons = trial % 4 == 0;
      Constraints board = Boards.random(random, 1 + random.nextInt(amazons ? 12 : 11), amazons);
      CompletionProblem problem = new CompletionProblem(board, amazons);
      int expected = Boards.count(board, amazons);
      assertThat(count(new MaskPosition(problem), problem.open)).isEqualTo(expected);
      assertThat(count(new CountedPosition(problem, () -> {}), problem.open)).isEqualTo(expected);
      assertThat(expected == 0 || Boards.matchingsExist(board, amazons)).isTrue();
      solutions += expected;
    }
    assertThat(solutions).isGreaterThan(1000);
  }

  @Test
  void thePositionsAgreeWhereMasksAreFull() {
    for (int size : new int[] {31, 32, 33, 63, 64}) {
      int[] planted = Finder.explicitSolution(size);
      CompletionProblem problem =
          new CompletionProblem(Boards.around(planted, new Random(size), 2.5), false);
      assertThat(count(new MaskPosition(problem), size))
          .isPositive()
          .isEqualTo(count(new CountedPosition(problem, () -> {}), size));
    }
  }

  @Test
  void pausingAndSplittingReachEachDeadEndOnce() {
    // Nine amazons have no solution, so the search runs to its end.
    CompletionProblem problem = new CompletionProblem(new Constraints.Builder(9).build(), true);
    List<String> whole = deadEnds(problem, Long.MAX_VALUE);
    assertThat(whole).hasSizeGreaterThan(30).doesNotHaveDuplicates();
    for (int limit = 1; limit < 6; limit++) {
      assertThat(deadEnds(problem, limit)).hasSameElementsAs(whole);
    }
  }

  private static List<String> deadEnds(CompletionProblem problem, long limit) {
    Recorder recorder = new Recorder(new MaskPosition(problem));
    CompleteSearch search = new CompleteSearch(recorder, problem.open);
    Queue<Branch> branches = new ArrayDeque<>(List.of(Branch.WHOLE_TREE));
    for (int task = 0; !branches.isEmpty(); task++) {
      branches.addAll(search.run(branches.remove(), limit, task % 3 > 0, () -> {}).remaining);
    }
    assertThat(recorder.deadEnds).doesNotHaveDuplicates();
    return recorder.deadEnds;
  }

  /** Notes the path of each dead end. */
  private static final class Recorder implements Position {
    final List<String> deadEnds = new ArrayList<>();
    private final ArrayDeque<Integer> path = new ArrayDeque<>();
    private final Position position;

    Recorder(Position position) {
      this.position = position;
    }

    @Override
    public int branch() {
      int width = position.branch();
      if (width == 0) {
        deadEnds.add(path.toString());
      }
      return width;
    }

    @Override
    public void place(int choice) {
      path.addLast(choice);
      position.place(choice);
    }

    @Override
    public void remove() {
      path.removeLast();
      position.remove();
    }

    @Override
    public int[] columns() {
      return position.columns();
    }
  }
}
