package nqueens.squares;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Predicate;
import nqueens.tasks.Deadline;
import nqueens.tasks.Plan;
import nqueens.tasks.Pool;
import nqueens.tasks.Runner;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.RunReport;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
class CoverSearchTest {
  /** The fewest squares for an n by m rectangle, m up to n: OEIS A219158. */
  private static final String RECTANGLES =
      """
      1
      2 1
      3 3 1
      4 2 4 1
      5 4 4 5 1
      6 3 2 3 5 1
      7 5 5 5 5 5 1
      8 4 5 2 5 4 7 1
      9 6 3 6 6 3 6 7 1
      10 5 6 4 2 4 6 5 6 1
      11 7 6 6 6 6 6 6 7 6 1
      12 6 4 3 6 2 6 3 4 5 7 1
      13 8 7 7 6 6 6 6 7 7 6 7 1
      14 7 7 5 7 5 2 5 7 5 7 5 7 1
      15 9 5 7 3 4 8 8 4 3 7 5 8 7 1
      """;

  private static final Pool POOL = new Pool(2, Schedule.DEFAULT);

  /** Takes more than one round, and a tree. */
  private static final CellGrid HARD = Grids.random(30, 28, 0.02, 3);

  private static Cover solve(CellGrid grid, Runner runner) throws InterruptedException {
    CoverSearch search = new CoverSearch(new SquaresPuzzle(grid, null), 200, 0);
    search.run(runner, Deadline.NEVER);
    assertThat(search.answer().isOptimal()).isTrue();
    return search.answer();
  }

  @Test
  void rectanglesMatchThePublishedCounts() throws Exception {
    for (String row : RECTANGLES.lines().toList()) {
      String[] counts = row.split(" ", -1);
      for (int height = 1; height <= counts.length; height++) {
        assertThat(solve(Grids.full(counts.length, height), POOL).squares())
            .as("%d by %d", counts.length, height)
            .hasSize(Integer.parseInt(counts[height - 1]));
      }
    }
  }

  @Test
  void smallGridsMatchBruteForce() throws Exception {
    for (int seed = 1000; seed < 1060; seed++) {
      CellGrid grid = Grids.small(9, seed);
      assertThat(solve(grid, POOL).squares()).as("seed %d", seed).hasSize(Grids.fewest(grid));
    }
  }

  @Test
  void aGridOfHolesNeedsNoSquares() throws Exception {
    assertThat(solve(new CellGrid(3, 2, (x, y) -> false), POOL).squares()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Schedule.class)
  void theScheduleDoesNotChangeTheCover(Schedule schedule) throws Exception {
    assertThat(solve(HARD, new Pool(2, schedule)).squares()).isEqualTo(solve(HARD, POOL).squares());
  }

  @Test
  void aTransposedGridNeedsAsMany() throws Exception {
    CellGrid transposed = new CellGrid(HARD.height(), HARD.width(), (x, y) -> HARD.isOpen(y, x));
    assertThat(solve(transposed, new Pool(5, Schedule.DEFAULT)).squares())
        .hasSameSizeAs(solve(HARD, POOL).squares());
  }

  @Test
  void withNoTimeThereIsACoverButNoClaim() throws Exception {
    CoverSearch search = new CoverSearch(new SquaresPuzzle(HARD, null), 200, 0);
    search.warmUp(POOL);
    search.run(POOL, Deadline.after(Duration.ZERO));
    assertThat(search.answer().isOptimal()).isFalse();
    assertThat(search.answer().lowerBound()).isBetween(1, solve(HARD, POOL).squares().size());
  }

  @Test
  void roundsAndFindingsSurviveSerialization() throws Exception {
    assertThat(solve(HARD, new Remote()).squares()).isEqualTo(solve(HARD, POOL).squares());
  }

  /** Passes on copies, as a cluster does. */
  private record Remote() implements Runner {
    @Override
    public int threads() {
      return POOL.threads();
    }

    @Override
    public <P> RunReport run(Plan<P> plan, Consumer<FinishedRange> listener, Predicate<P> reader)
        throws InterruptedException {
      return POOL.run(copy(plan), listener, piece -> reader.test(copy(piece)));
    }

    @SuppressWarnings("unchecked") // It reads what it has just written.
    private static <T> T copy(T value) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
        out.writeObject(value);
        out.flush();
        return (T)
            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
      } catch (IOException | ClassNotFoundException e) {
        throw new AssertionError(e);
      }
    }
  }
}
