package nqueens.queens.find;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import nqueens.queens.board.Constraints;
import nqueens.tasks.Deadline;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FinderTest {
  private static Optional<int[]> find(Constraints board, boolean amazons, long seed, int threads)
      throws InterruptedException {
    return new Finder(board, amazons, OptionalLong.of(seed))
        .find(new Pool(threads, Schedule.DEFAULT), Deadline.NEVER);
  }

  private static Constraints empty(int size) {
    return new Constraints.Builder(size).build();
  }

  @Test
  void theFormulaSolvesEveryBoard() {
    for (int size = Finder.MIN_EXPLICIT_SIZE; size <= 200; size++) {
      assertThat(Boards.solves(empty(size), false, Finder.explicitSolution(size)))
          .as("%d", size)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void emptyBoardsHaveThePublishedAnswers(boolean amazons) throws Exception {
    for (int size = 1; size <= 100; size++) {
      Optional<int[]> found = find(empty(size), amazons, size, 2);
      assertThat(found.isPresent()).as("%d", size).isEqualTo(size == 1 || size > (amazons ? 9 : 3));
      assertThat(found.isEmpty() || Boards.solves(empty(size), amazons, found.get())).isTrue();
    }
  }

  @Test
  void randomBoardsAgreeWithTheNaiveSearch() throws Exception {
    Random random = new Random(1);
    int solved = 0;
    for (int trial = 0; trial < 300; trial++) {
      boolean amazons = trial % 4 == 0;
      Constraints board = Boards.random(random, 4 + random.nextInt(10), amazons);
      Optional<int[]> found = find(board, amazons, trial, 2);
      assertThat(found.isPresent()).isEqualTo(Boards.count(board, amazons) > 0);
      if (found.isPresent()) {
        assertThat(Boards.solves(board, amazons, found.get())).isTrue();
        solved++;
      }
    }
    assertThat(solved).isBetween(50, 250);
  }

  @ParameterizedTest
  @ValueSource(ints = {36, 70})
  void tightBoardsGiveOneAnswerAtAnyThreadCount(int size) throws Exception {
    int[] planted = find(empty(size), false, 5, 1).orElseThrow();
    Constraints board = Boards.around(planted, new Random(size), size > 64 ? 3.5 : 7);
    assertThat(new SwapSearch(new CompletionProblem(board, false), 1, () -> {}).run(20_000))
        .isNull();
    int[] found = find(board, false, 1, 1).orElseThrow();
    assertThat(Boards.solves(board, false, found)).isTrue();
    assertThat(find(board, false, 1, 5).orElseThrow()).isEqualTo(found);
  }

  @Test
  void aLargeBoardIsCompletedAndSeedsDiffer() throws Exception {
    int[] planted = find(empty(2000), true, 1, 1).orElseThrow();
    Constraints.Builder builder = new Constraints.Builder(planted.length);
    for (int row = 0; row < planted.length; row += 2) {
      builder.queen(row, planted[row]).block(row + 1, planted[row + 1]);
    }
    Constraints board = builder.build();
    int[] found = find(board, true, 2, 1).orElseThrow();
    assertThat(Boards.solves(board, true, found)).isTrue();
    assertThat(find(board, true, 3, 1).orElseThrow()).isNotEqualTo(found);
  }

  @Test
  @Timeout(60)
  void halfOfTheExplicitSolutionIsCompleted() throws Exception {
    int[] explicit = Finder.explicitSolution(1000);
    Constraints.Builder builder = new Constraints.Builder(explicit.length);
    for (int row = 0; row < explicit.length / 2; row++) {
      builder.queen(row, explicit[row]);
    }
    Constraints board = builder.build();
    assertThat(Boards.solves(board, false, find(board, false, 1, 2).orElseThrow())).isTrue();
    Finder unseeded = new Finder(board, false, OptionalLong.empty());
    assertThat(unseeded.find(new Pool(2, Schedule.DEFAULT), Deadline.NEVER)).contains(explicit);
  }

  @Test
  void twentyRowsCannotShareNineteenColumns() throws Exception {
    Constraints.Builder builder = new Constraints.Builder(60);
    for (int square = 0; square < 20 * 41; square++) {
      builder.block(square % 20 * 3, 19 + square / 20);
    }
    assertThat(find(builder.build(), false, 1, 2)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {34, 60, 400})
  @Timeout(60)
  void boardsWithTooFewOpenDiagonalsHaveNoSolution(int size) throws Exception {
    Constraints band = Boards.openWhere(size, (row, column) -> Math.abs(row - column) < size / 2);
    assertThat(find(band, false, 1, 2)).isEmpty();
    Constraints oneColour = Boards.openWhere(size, (row, column) -> (row + column) % 2 == 0);
    assertThat(find(oneColour, false, 1, 2)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(60)
  void aBoardWithTwelveOpenSquaresInEachRowIsSolved(boolean amazons) throws Exception {
    Constraints board =
        Boards.around(find(empty(200), amazons, 5, 1).orElseThrow(), new Random(3), 11);
    int[] found = find(board, amazons, 1, 2).orElseThrow();
    assertThat(Boards.solves(board, amazons, found)).isTrue();
    assertThat(find(board, amazons, 1, 5).orElseThrow()).isEqualTo(found);
  }

  @Test
  @Timeout(60)
  void aBoardThatNeedsEveryOpenDiagonalIsSolved() throws Exception {
    int[] planted = find(empty(120), false, 5, 1).orElseThrow();
    Set<Integer> diagonals = new HashSet<>();
    for (int row = 0; row < planted.length; row++) {
      diagonals.add(row - planted[row]);
    }
    Constraints board = Boards.openWhere(120, (row, column) -> diagonals.contains(row - column));
    assertThat(Boards.solves(board, false, find(board, false, 1, 2).orElseThrow())).isTrue();
  }

  @Test
  void aLargeBoardIsProvedUnsolvableWhereTheMatchingsExist() throws Exception {
    // The only free squares of two rows are a knight's move apart.
    Constraints.Builder builder = new Constraints.Builder(300);
    for (int column = 1; column < 300; column++) {
      builder.block(7, column).block(8, (column + 2) % 300);
    }
    assertThat(Boards.matchingsExist(builder.build(), true)).isTrue();
    assertThat(find(builder.build(), true, 1, 2)).isEmpty();
  }

  @Test
  void aHopelessSearchEndsAtItsDeadline() {
    // All 60 open falling diagonals need a queen, but their numbers do not add up to 0.
    Constraints board =
        Boards.openWhere(60, (row, column) -> row - column > -30 && row - column <= 30);
    Finder finder = new Finder(board, false, OptionalLong.empty());
    Pool pool = new Pool(2, Schedule.DEFAULT);
    assertThatThrownBy(() -> finder.find(pool, Deadline.after(Duration.ofMillis(200))))
        .isInstanceOf(Deadline.Passed.class);
  }

  @Test
  void theFinalCheckRejectsEachKindOfWrongAnswer() {
    int[] answer = {1, 3, 0, 2};
    assertThat(new CompletionProblem(empty(4), false).isSolvedBy(answer)).isTrue();
    assertThat(new CompletionProblem(empty(4), true).isSolvedBy(answer)).isFalse();
    assertThat(new CompletionProblem(empty(4), false).isSolvedBy(new int[] {1, 3, 2, 0})).isFalse();
    assertThat(new CompletionProblem(empty(4), false).isSolvedBy(new int[] {1, 3, 0, -1}))
        .isFalse();
    Constraints blocked = new Constraints.Builder(4).block(3, 2).build();
    assertThat(new CompletionProblem(blocked, false).isSolvedBy(answer)).isFalse();
    Constraints given = new Constraints.Builder(4).queen(0, 2).build();
    assertThat(new CompletionProblem(given, false).isSolvedBy(answer)).isFalse();
  }
}
