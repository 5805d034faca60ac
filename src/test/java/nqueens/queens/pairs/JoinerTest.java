package nqueens.queens.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import nqueens.queens.pairs.PairTable.Join;
import nqueens.queens.pairs.PairTable.Operand;
import nqueens.queens.pairs.opencl.TestDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every joiner against testing the pairs one by one. */
public class JoinerTest {
  private static final int ROWS = 3;
  private static final int COLUMNS = 5;
  private static final int TAGS = ROWS * COLUMNS;

  /** Random masks with {@code bits} of {@code width} bits set, in runs of very unequal length. */
  public record RandomMasks(int size, int width, int bits) implements PairTable.Source {
    @Override
    public void list(MaskList list) {
      Random random = new Random(size);
      list.size = 0;
      for (int i = 0; i < size; i++) {
        long mask = 0;
        while (Long.bitCount(mask) < bits) {
          mask |= 1L << random.nextInt(width);
        }
        int run = (int) (TAGS * Math.pow((double) i / size, 5));
        list.add(mask, ((run / COLUMNS) << PairTable.COLUMN_BITS) | (run % COLUMNS));
      }
    }

    MaskList listed() {
      MaskList list = new MaskList();
      list(list);
      return list;
    }
  }

  /** Two lists to join. */
  public record Lists(RandomMasks queries, RandomMasks targets) {
    public Lists(int queries, int targets, int width, int bits) {
      this(new RandomMasks(queries, width, bits), new RandomMasks(targets, width, bits));
    }

    /** A table whose cells each take their entry this many times in each direction. */
    public PairTable table(int copies) {
      IntList rows =
          IntArrayList.toList(IntStream.range(0, copies * TAGS).map(i -> i % TAGS * TAGS));
      IntList columns = IntArrayList.toList(IntStream.range(0, copies * TAGS).map(i -> i % TAGS));
      Operand first = new Operand(queries, 0, COLUMNS * TAGS, TAGS);
      Join join = new Join(first, new Operand(targets, 0, COLUMNS, 1), TAGS * TAGS);
      return new PairTable(TAGS * TAGS, List.of(join), rows, columns);
    }

    /** The sum of the squares of the table's entries. */
    public long sumOfSquares() {
      long[] entries = new long[TAGS * TAGS];
      Join join = table(1).joins().get(0);
      MaskList a = queries.listed();
      MaskList b = targets.listed();
      for (int i = 0; i < a.size; i++) {
        for (int j = 0; j < b.size; j++) {
          if ((a.masks[i] & b.masks[j]) == 0) {
            entries[join.queries().place(a.tags[i]) + join.targets().place(b.tags[j])]++;
          }
        }
      }
      return Arrays.stream(entries).map(entry -> entry * entry).sum();
    }
  }

  static Stream<Lists> lists() {
    return Stream.of(
        new Lists(0, 5, 8, 2),
        new Lists(5, 0, 8, 2),
        new Lists(1, 1, 8, 0),
        new Lists(new RandomMasks(1, 8, 0), new RandomMasks(70, 8, 3)),
        new Lists(32, 1024, 20, 3),
        new Lists(1025, 33, 20, 3),
        new Lists(1500, 2500, 48, 2),
        new Lists(2100, 17_000, 44, 9),
        new Lists(9000, 4000, Joiner.MAX_BITS, 14));
  }

  private static void check(Joiner joiner, Lists lists) {
    assertThat(joiner.multiply(lists.table(2), lists.table(2), () -> {}))
        .isEqualTo(4 * lists.sumOfSquares());

    Random random = new Random(5);
    MaskList a = lists.queries().listed();
    MaskList b = lists.targets().listed();
    for (MaskList list : List.of(a, b)) {
      for (int i = 0; i < list.size; i++) {
        list.tags[i] = random.ints(3).reduce(-1, (x, y) -> x & y);
      }
    }
    long weight = 0;
    for (int i = 0; i < a.size; i++) {
      for (int j = 0; j < b.size; j++) {
        if ((a.masks[i] & b.masks[j]) == 0 && (a.tags[i] & b.tags[j]) << 1 == 0) {
          weight += a.tags[i] < 0 || b.tags[j] < 0 ? 1 : 2;
        }
      }
    }
    assertThat(joiner.countPairs(a, b)).isEqualTo(weight);
  }

  @ParameterizedTest
  @MethodSource("lists")
  void theProcessorIsExactWithNarrowAndWithWideEntries(Lists lists) {
    check(new CpuJoiner(), lists);
    check(new CpuJoiner(/* mayBeDense= */ false, 2), lists);
  }

  @ParameterizedTest
  @MethodSource("lists")
  void aDeviceIsExact(Lists lists) {
    try (Joiner device = TestDevice.joiner()) {
      check(device, lists);
    }
  }

  @Test
  void aProductPassesSixtyFourBitsOnTheProcessor() {
    checkHugeProduct(new CpuJoiner());
  }

  @Test
  void aProductPassesSixtyFourBitsOnADevice() {
    try (Joiner device = TestDevice.joiner()) {
      checkHugeProduct(device);
    }
  }

  private static void checkHugeProduct(Joiner joiner) {
    Lists lists = new Lists(4000, 6000, 8, 0);
    int copies = 600;
    BigInteger product = joiner.multiply(lists.table(copies), lists.table(copies), () -> {});
    assertThat(product.bitLength()).isGreaterThan(Long.SIZE);
    assertThat(product)
        .isEqualTo(
            BigInteger.valueOf(lists.sumOfSquares()).multiply(BigInteger.valueOf(copies).pow(2)));
  }
}
