package nqueens.queens.count.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import nqueens.queens.count.Naive;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.TaskSizes;
import nqueens.queens.count.tables.ColourSplit.WeightedBox;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.Subsets;
import nqueens.queens.pairs.opencl.TestDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColourTablesTest {
  private final Random random = new Random(4);

  static IntStream largeSizes() {
    return IntStream.rangeClosed(23, 30);
  }

  @Test
  void aFractionOfASolutionIsNotReported() {
    assertThatIllegalStateException().isThrownBy(() -> ColourTables.whole(BigInteger.valueOf(14)));
  }

  @ParameterizedTest
  @ValueSource(ints = {16, 17, 18, 19, 20, 21, 22, 23, 24})
  void theBlocksOfASplitWeighAsMuchAsItsCells(int size) {
    int width = size / 2;
    for (int queens = 0; queens <= width; queens++) {
      if (ColourSplit.isNeeded(size, queens)) {
        long side =
            Subsets.count(size - width, queens + size % 2) * (long) Subsets.count(width, queens);
        int mirrored = size % 2 == 0 && 2 * queens != width ? 2 : 1;
        assertThat(4L * mirrored * side * side)
            .isEqualTo(
                fourths(
                    new ColourSplit(size, queens, TaskSizes.DEFAULT, TaskCut.DOUBLE_CHECK, true),
                    size))
            .isEqualTo(
                fourths(
                    new ColourSplit(size, queens, TaskSizes.DEFAULT, TaskCut.DEFAULT, true), size))
            .isEqualTo(
                fourths(
                    new ColourSplit(
                        size, queens, TaskSizes.forDevices(size), TaskCut.DEFAULT, true),
                    size))
            .isEqualTo(
                fourths(
                    new ColourSplit(
                        size, queens, TaskSizes.forDevices(size), TaskCut.DEFAULT, false),
                    size));
      }
    }
  }

  private static long fourths(ColourSplit split, int size) {
    long fourths = 0;
    for (long number = 0; number < split.blocks(); number++) {
      for (WeightedBox weighted : split.block(number)) {
        fourths += weighted.fourths() * cells(weighted.box(), size);
      }
    }
    return fourths;
  }

  private static long cells(Box box, int size) {
    return (size % 2 == 0 ? 4L : 1L)
        * box.firstRows().sets.length
        * box.firstColumns().sets.length
        * box.secondRows().sets.length
        * box.secondColumns().sets.length;
  }

  @Test
  void rotationsOfASetShareHalfOfTheirEntries() {
    LineSets rotations = new LineSets(4, new int[] {0b0011, 0b0110, 0b1001, 0b1100});
    assertThat(new TableAxis(rotations, rotations, /* shifts= */ false).entries).isEqualTo(32);
    assertThat(new TableAxis(rotations, rotations, /* shifts= */ true).entries).isEqualTo(16);
  }

  /** A whole box would take backtracking hours, so each edge of a real one is cut to two sets. */
  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledBoxesOfLargeBoardsMatchBacktracking(int size) {
    for (int withSolutions = 0; withSolutions < 2; ) {
      Box box = corner(size, (size + 1) / 4, 2);
      BigInteger counted = count(size, box, new CpuJoiner(/* mayBeDense= */ true));
      assertThat(counted).isEqualTo(backtrack(size, box));
      withSolutions += counted.signum();
    }
  }

  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledBoxesOfLargeBoardsAreTheSameOnADevice(int size) {
    try (Joiner device = TestDevice.joiner()) {
      for (int withSolutions = 0; withSolutions < 2; ) {
        Box box = corner(size, size / 4 + withSolutions, 4);
        BigInteger expected = count(size, box, new CpuJoiner(/* mayBeDense= */ true));
        assertThat(count(size, box, device)).isEqualTo(expected);
        withSolutions += expected.signum();
      }
    }
  }

  private static BigInteger count(int size, Box box, Joiner joiner) {
    return new BoxTables(new OpenBoard(size, null)).count(box, joiner, () -> {});
  }

  /** A random box of a split, with at most so many sets along each edge. */
  private Box corner(int size, int oddQueens, int sets) {
    ColourSplit split = new ColourSplit(size, oddQueens, TaskSizes.DEFAULT, TaskCut.DEFAULT, true);
    Box box =
        random
            .longs(0, split.blocks())
            .mapToObj(split::block)
            .flatMap(List::stream)
            .findFirst()
            .orElseThrow()
            .box();
    return new Box(
        shorten(box.firstRows(), sets),
        shorten(box.firstColumns(), sets),
        shorten(box.secondRows(), sets),
        shorten(box.secondColumns(), sets),
        box.shifts());
  }

  private LineSets shorten(LineSets edge, int most) {
    int sets = Math.min(most, edge.sets.length);
    int from = random.nextInt(edge.sets.length - sets + 1);
    return new LineSets(edge.width, Arrays.copyOfRange(edge.sets, from, from + sets));
  }

  private static long backtrack(int size, Box box) {
    long solutions = 0;
    for (int cell = 0; cell < (size % 2 == 0 ? 64 : 16); cell++) {
      int rowParity = (cell >> 4) & 1;
      int columnParity = cell >> 5;
      int rows =
          lines(box.firstRows().sets[cell & 1], rowParity)
              | lines(box.secondRows().sets[(cell >> 1) & 1], 1 - rowParity);
      int columns =
          lines(box.firstColumns().sets[(cell >> 2) & 1], columnParity)
              | lines(box.secondColumns().sets[(cell >> 3) & 1], 1 - columnParity);
      int every = (1 << size) - 1;
      int colour = rowParity ^ columnParity;
      solutions +=
          onColour(size, colour, rows, columns)
              * onColour(size, 1 - colour, every ^ rows, every ^ columns);
    }
    return solutions;
  }

  private static int lines(int set, int parity) {
    return IntStream.range(0, 15).map(i -> ((set >> i) & 1) << (2 * i + parity)).sum();
  }

  private static long onColour(int size, int colour, int rows, int columns) {
    int[] allowed = new int[size];
    Arrays.setAll(
        allowed, row -> ((rows >> row) & 1) * (columns & (0x5555_5555 << ((row + colour) % 2))));
    return Naive.count(allowed, false);
  }
}
