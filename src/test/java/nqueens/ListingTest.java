package nqueens;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ListingTest {
  private static final List<Engine> ENGINES = List.of(Engine.AUTO, Engine.BACKTRACK, Engine.JOIN);

  static IntStream smallSizes() {
    return IntStream.rangeClosed(1, 10);
  }

  static IntStream largeSizes() {
    return IntStream.rangeClosed(24, 30);
  }

  @ParameterizedTest
  @MethodSource("smallSizes")
  void everyEngineDepthThreadCountAndModeMatchesTheOracle(int size) throws Exception {
    for (Selection selection : Selection.values()) {
      String expected = Oracle.listing(size, selection);
      for (Engine engine : ENGINES) {
        for (int depth = 1; depth <= size; depth++) {
          for (int threads : new int[] {1, 3}) {
            for (boolean symmetry : new boolean[] {true, false}) {
              NQueens solver =
                  new NQueens(size).engine(engine).depth(depth).threads(threads).symmetry(symmetry);
              assertThat(text(solver, selection, Long.MAX_VALUE))
                  .as("%s %s depth %d, %d threads, %b", selection, engine, depth, threads, symmetry)
                  .isEqualTo(expected);
            }
          }
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void boardsWithEveryClassSizeMatchTheOracleAndThePublishedCounts(Selection selection)
      throws Exception {
    for (int size : new int[] {12, 13}) {
      String expected = Oracle.listing(size, selection);
      for (Engine engine : ENGINES) {
        for (boolean symmetry : new boolean[] {true, false}) {
          NQueens solver = new NQueens(size).engine(engine).symmetry(symmetry).threads(8);
          assertThat(text(solver, selection, Long.MAX_VALUE)).isEqualTo(expected);
          Published.check(size, solver.list(selection, solution -> true).orElseThrow());
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {17, 20})
  void subdividedTasksGiveTheSameLines(int size) throws Exception {
    for (Selection selection : Selection.values()) {
      assertThat(text(new NQueens(size).engine(Engine.JOIN).depth(1), selection, 2000))
          .isEqualTo(text(new NQueens(size).engine(Engine.BACKTRACK).depth(8), selection, 2000));
    }
  }

  @ParameterizedTest
  @MethodSource("largeSizes")
  void firstLinesOfLargeBoardsAreValidCanonicalAndOrdered(int size) throws Exception {
    for (Selection selection : List.of(Selection.UNIQUE, Selection.AMAZON)) {
      String text = text(new NQueens(size), selection, 20);
      List<int[]> solutions = new ArrayList<>();
      for (String line : text.lines().toList()) {
        String[] fields = line.split("\t", -1);
        int[] columns = Arrays.stream(fields[0].split(" ")).mapToInt(Integer::parseInt).toArray();
        assertThat(columns).hasSize(size).matches(Oracle::isSolution).matches(Oracle::isCanonical);
        assertThat(selection == Selection.UNIQUE || Oracle.isAmazon(columns)).isTrue();
        assertThat(Integer.parseInt(fields[1])).isEqualTo(Oracle.images(columns).size());
        solutions.add(columns);
      }
      assertThat(solutions).hasSize(20).isSortedAccordingTo(Arrays::compare);
      assertThat(text.lines()).doesNotHaveDuplicates();
    }
  }

  @Test
  void limitCutsAtAnyLine() throws Exception {
    String all = Oracle.listing(12, Selection.ALL);
    int lineLength = all.indexOf('\n') + 1;
    for (int limit : new int[] {1, 2, 499, 500, 501, 14_199, 14_200}) {
      assertThat(text(new NQueens(12), Selection.ALL, limit))
          .isEqualTo(all.substring(0, limit * lineLength));
    }
  }

  private static String text(NQueens solver, Selection selection, long limit) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    boolean finished = solver.write(selection, Channels.newChannel(bytes), limit).isPresent();
    assertThat(finished).isEqualTo(limit == Long.MAX_VALUE);
    return bytes.toString(US_ASCII);
  }
}
