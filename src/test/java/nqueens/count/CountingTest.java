package nqueens.count;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import nqueens.count.AmazonHalves.Cut;
import nqueens.count.AmazonHalves.Side;
import nqueens.pairs.Subsets;
import nqueens.parallel.Plan;
import nqueens.parallel.Pool;
import nqueens.parallel.Schedule;
import nqueens.parallel.Shuffle;
import nqueens.parallel.Sums;
import nqueens.parallel.Worker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CountingTest {
  private final Random random = new Random(4);

  private record Repeated(long size, Worker<Void> newWorker) implements Shuffle.Tasks {}

  static IntStream smallSizes() {
    return IntStream.rangeClosed(1, 14);
  }

  static IntStream largeSizes() {
    return IntStream.rangeClosed(23, 30);
  }

  private static Sums run(Shuffle.Tasks... sources) throws InterruptedException {
    Plan<Void> plan = () -> List.of(new Shuffle(List.of(sources), 0));
    return new Pool(3, Schedule.DEFAULT).sum(plan, share -> {});
  }

  @ParameterizedTest
  @MethodSource("smallSizes")
  void smallLimitsTakeTheWidePathsAndChangeNothing(int size) throws Exception {
    int[] everySquare = new int[size];
    Arrays.fill(everySquare, (1 << size) - 1);
    long queens = Naive.count(everySquare, false);
    long amazons = Naive.count(everySquare, true);
    int openRows = Math.max(1, size / 2 - 1);
    for (int wide = 0; wide < 2; wide++) {
      Limits limits = wide == 0 ? new Limits(1, 5, 48) : new Limits(2, 1, 0);
      Sums sums =
          run(
              new ColourTables(size, 3 + 4 * wide, limits),
              new AmazonHalves(size, openRows + wide));
      assertThat(sums.get(ColourTables.SUM)).isEqualTo(queens);
      assertThat(sums.get(AmazonHalves.SUM)).isEqualTo(amazons);
    }
  }

  @Test
  void aWeightedSubtotalPassesSixtyFourBits() throws Exception {
    long amount = Limits.DEFAULT.subtotal() - 1;
    Worker<Void> worker =
        (task, output) -> {
          Subtotal subtotal = new Subtotal(output, "sum", 8, Limits.DEFAULT.subtotal());
          IntStream.range(0, 5).forEach(i -> subtotal.accept(amount));
          subtotal.flush();
        };
    assertThat(run(new Repeated(3, worker)).get("sum"))
        .isEqualTo(BigInteger.valueOf(amount).multiply(BigInteger.valueOf(3 * 5 * 8)));
  }

  @Test
  void aTotalThatCannotFormClassesIsNotReported() throws Exception {
    Sums sums = run(new Repeated(93, (task, output) -> output.add(ColourTables.SUM, 1)));
    assertThatIllegalStateException().isThrownBy(() -> Counting.classes(sums, false));
  }

  /** A whole box would take backtracking hours, so each edge of a real one is cut to two sets. */
  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledBoxesOfLargeBoardsMatchBacktracking(int size) {
    BoxCounter counter = new BoxCounter(size, Limits.DEFAULT);
    Split split = new Split(size, (size + 1) / 4, Blocks.DEFAULT.segment());
    for (int withSolutions = 0; withSolutions < 2; ) {
      Box box = split.box(random.nextLong(split.boxes())).map(this::corner).orElse(null);
      if (box != null) {
        AtomicLong counted = new AtomicLong();
        counter.count(box, counted::addAndGet);
        assertThat(counted).hasValue(backtrack(size, box));
        withSolutions += Long.signum(counted.get());
      }
    }
  }

  private Box corner(Box box) {
    return new Box(
        shorten(box.evenRows()),
        shorten(box.evenColumns()),
        shorten(box.oddRows()),
        shorten(box.oddColumns()),
        1,
        box.oddUpToReversal());
  }

  private Edge shorten(Edge edge) {
    int from = random.nextInt(edge.sets.length - 1);
    return new Edge(edge.parity, edge.width, Arrays.copyOfRange(edge.sets, from, from + 2));
  }

  private static long backtrack(int size, Box box) {
    long solutions = 0;
    for (int cell = 0; cell < 16; cell++) {
      int oddRows = box.oddRows().sets[cell & 1];
      int oddColumns = box.oddColumns().sets[cell >> 1 & 1];
      int rows = lines(box.evenRows().sets[cell >> 2 & 1], oddRows);
      int columns = lines(box.evenColumns().sets[cell >> 3], oddColumns);
      int every = (1 << size) - 1;
      int weight = size % 2 == 0 ? 1 : images(oddRows, size / 2) * images(oddColumns, size / 2);
      solutions +=
          weight
              * onColour(size, 0, rows, columns)
              * onColour(size, 1, every ^ rows, every ^ columns);
    }
    return solutions;
  }

  private static int images(int set, int width) {
    return set == Subsets.reverse(set, width) ? 1 : 2;
  }

  private static int lines(int even, int odd) {
    return IntStream.range(0, 15).map(i -> ((even >> i & 1) + 2 * (odd >> i & 1)) << 2 * i).sum();
  }

  private static long onColour(int size, int colour, int rows, int columns) {
    int[] allowed = new int[size];
    Arrays.setAll(
        allowed, row -> (rows >> row & 1) * (columns & 0x5555_5555 << (row + colour) % 2));
    return Naive.count(allowed, false);
  }

  /** Real cuts, less some squares so that backtracking ends in a moment. */
  @ParameterizedTest
  @MethodSource("largeSizes")
  void sampledCutsOfLargeBoardsMatchBacktracking(int size) {
    AmazonHalves halves = new AmazonHalves(size, Blocks.DEFAULT.openRows());
    CutCounter counter = new CutCounter(size);
    for (int withSolutions = 0; withSolutions < 2; ) {
      List<Cut> cuts = halves.cuts(random.nextLong(halves.size()));
      if (!cuts.isEmpty()) {
        Cut cut = cuts.get(random.nextInt(cuts.size()));
        int[] allowed = new int[size];
        allowed[size / 2] = cut.middle();
        thin(cut.upper(), allowed, 0, 1);
        thin(cut.lower(), allowed, size - 1, -1);
        long counted = counter.count(cut);
        boolean everyRowHasRoom = Arrays.stream(allowed).allMatch(columns -> columns != 0);
        assertThat(counted).isEqualTo(everyRowHasRoom ? Naive.count(allowed, true) : 0);
        withSolutions += Long.signum(counted);
      }
    }
  }

  private void thin(Side side, int[] board, int edge, int inwards) {
    for (int row = 0; row < side.allowed.length; row++) {
      for (int i = 0; i < 4 && Integer.bitCount(side.allowed[row]) > 4; i++) {
        side.allowed[row] ^=
            Subsets.nthBit(side.allowed[row], random.nextInt(Integer.bitCount(side.allowed[row])));
      }
      board[edge + inwards * row] = side.allowed[row];
    }
  }
}
