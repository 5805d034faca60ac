package nqueens.queens.count.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.queens.count.Naive;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.count.amazons.AmazonHalves.Cut;
import nqueens.queens.count.amazons.HalfBoard.Side;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.JoinerSource;
import nqueens.queens.pairs.Subsets;
import nqueens.queens.pairs.opencl.TestDevice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Real cuts of large boards, less some squares so that backtracking ends in a moment. */
class AmazonHalvesTest {
  private final Random random = new Random(4);

  static IntStream largeSizes() {
    return IntStream.rangeClosed(23, 30);
  }

  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledCutsMatchBacktracking(int size) {
    CutCounter counter = new CutCounter(size);
    for (int withSolutions = 0; withSolutions < 2; ) {
      Cut cut = thinCut(size, 4);
      long counted = counter.count(cut, new CpuJoiner());
      assertThat(counted).isEqualTo(backtrack(size, cut));
      withSolutions += Long.signum(counted);
    }
  }

  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledCutsAreTheSameOnADevice(int size) {
    CutCounter counter = new CutCounter(size);
    try (Joiner device = TestDevice.joiner()) {
      for (int withSolutions = 0; withSolutions < 2; ) {
        Cut cut = thinCut(size, 3);
        long expected = counter.count(cut, new CpuJoiner());
        assertThat(counter.count(cut, device)).isEqualTo(expected);
        withSolutions += Long.signum(expected);
      }
    }
  }

  private Cut thinCut(int size, int closedInEachRow) {
    AmazonHalves halves =
        new AmazonHalves(
            new OpenBoard(size, null),
            TaskSizes.DEFAULT.openRows(),
            TaskCut.DEFAULT,
            JoinerSource.CPU);
    List<Cut> cuts = List.of();
    while (cuts.isEmpty()) {
      cuts = halves.cuts(random.nextLong(halves.size()));
    }
    Cut cut = cuts.get(random.nextInt(cuts.size()));
    for (int[] allowed : List.of(cut.upper().allowed, cut.lower().allowed)) {
      for (int row = 0; row < allowed.length; row++) {
        for (int i = 0; i < closedInEachRow && Integer.bitCount(allowed[row]) > 4; i++) {
          allowed[row] ^=
              Subsets.nthBit(allowed[row], random.nextInt(Integer.bitCount(allowed[row])));
        }
      }
    }
    return cut;
  }

  private static long backtrack(int size, Cut cut) {
    int rows = size / 2;
    int[] allowed = new int[size];
    allowed[rows] = cut.middle();
    for (int row = 0; row < rows; row++) {
      allowed[row] = cut.upper().allowed[row];
      allowed[size - 1 - row] = cut.lower().allowed[row];
    }
    int maxRank = cut.upper().maxRank;
    return Naive.weigh(
        allowed,
        true,
        columns -> {
          int rank = Math.max(rank(columns, 0, 1), rank(columns, size - 1, -1));
          return maxRank == Side.ANY_RANK || rank == maxRank ? 1 : rank < maxRank ? 2 : 0;
        });
  }

  /** Spells, from the edge inwards, which amazons stand on another side than the first. */
  private static int rank(int[] columns, int edge, int inwards) {
    int rows = columns.length / 2;
    int rank = 0;
    for (int row = 0; row < rows; row++) {
      rank = 2 * rank + (columns[edge + inwards * row] / rows == columns[edge] / rows ? 0 : 1);
    }
    return rank;
  }
}
