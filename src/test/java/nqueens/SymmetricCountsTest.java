package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import nqueens.queens.CountPlan;
import nqueens.queens.Query;
import nqueens.queens.QueryConflictException.Setting;
import nqueens.queens.QueryPlan;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import nqueens.tasks.Sums;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SymmetricCountsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "published-symmetric-counts.txt", delimiter = ' ')
  void matchThePublishedOnes(
      int size, long halfTurn, long quarterTurn, long amazonTotal, long amazonUnique)
      throws Exception {
    SymmetricCounts counts = new NQueens(size).countSymmetric();
    assertThat(counts.halfTurn()).isEqualTo(halfTurn);
    assertThat(counts.quarterTurn()).isEqualTo(quarterTurn);

    long classesOfEight = amazonUnique;
    for (BigInteger classes : counts.amazonClasses().values()) {
      classesOfEight -= classes.longValueExact();
    }
    assertThat(counts.amazonHalfTurn()).isEqualTo(amazonTotal - 8 * classesOfEight);
  }

  /** Published totals fix only a weighted sum of the classes of 2 and 4; this tells them apart. */
  @ParameterizedTest
  @ValueSource(ints = {12, 13, 16, 17, 20, 21, 24, 25})
  void quarterTurnAmazonsMatchAPlainSearch(int size) throws Exception {
    int[] columns = new int[size];
    if (size % 2 == 1) {
      columns[size / 2] = size / 2 + 1;
    }
    assertThat(new NQueens(size).countSymmetric().amazonQuarterTurn())
        .isEqualTo(quarterTurnAmazons(columns, 0));
  }

  /** Fills the rows that hold 0, with four amazons at a time. */
  private static long quarterTurnAmazons(int[] columns, int row) {
    if (row == columns.length) {
      return 1;
    }
    if (columns[row] != 0) {
      return quarterTurnAmazons(columns, row + 1);
    }
    long count = 0;
    for (int column = 1; column <= columns.length; column++) {
      int[] next = columns.clone();
      int end = columns.length + 1;
      if (put(next, row + 1, column)
          && put(next, column, end - (row + 1))
          && put(next, end - (row + 1), end - column)
          && put(next, end - column, row + 1)) {
        count += quarterTurnAmazons(next, row + 1);
      }
    }
    return count;
  }

  private static boolean put(int[] columns, int row, int column) {
    for (int other = 1; other <= columns.length; other++) {
      int down = Math.abs(other - row);
      int across = Math.abs(columns[other - 1] - column);
      if (columns[other - 1] != 0 && (down == across || down * across == 0 || down * across == 2)) {
        return false;
      }
    }
    columns[row - 1] = column;
    return true;
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 4, 5, 12, 13})
  void everyWayToCountAgrees(int size) throws Exception {
    SymmetricCounts expected = new NQueens(size).countSymmetric();
    for (Engine engine : Engine.values()) {
      assertThat(new NQueens(size).engine(engine).countSymmetric()).isEqualTo(expected);
    }
    assertThat(new NQueens(size).depth(1).countSymmetric()).isEqualTo(expected);
    assertThat(new NQueens(size).symmetry(false).countSymmetric()).isEqualTo(expected);
    assertThat(new NQueens(size).only(Set.of(Count.TOTAL)).countSymmetric()).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void goWithTheOtherCountsOnlyIfAskedFor(Engine engine) throws Exception {
    Pool pool = new Pool(2, Schedule.DEFAULT);
    Query query = new Query(13).withEngine(engine);
    Set<Count> all = EnumSet.allOf(Count.class);
    assertThat(query.withCounts(all)).isEqualTo(query);
    CountPlan without = QueryPlan.toCount(query).portable();
    CountPlan with = QueryPlan.toCount(query.with(Setting.SYMMETRIC, true)).portable();
    Sums plain = pool.sum(without, share -> {});
    Sums both = pool.sum(with, share -> {});

    assertThat(without.readSymmetric(plain)).isEmpty();
    assertThat(with.readSymmetric(both)).contains(new NQueens(13).countSymmetric());
    assertThat(with.read(both)).isEqualTo(without.read(plain));
  }

  @Test
  void needAnEmptyBoardAndNoDevice() {
    assertThatIllegalStateException()
        .isThrownBy(new NQueens(8).block(1, 1)::countSymmetric)
        .withMessageContaining("has no symmetry");
    assertThatIllegalStateException()
        .isThrownBy(new NQueens(8).device("gpu")::countSymmetric)
        .withMessageContaining("cannot take a device");
  }

  @Test
  void holdOnlySymmetricClassesAndCannotChange() throws Exception {
    SortedMap<Integer, BigInteger> classes =
        new TreeMap<>(Map.of(2, BigInteger.ZERO, 4, BigInteger.ONE));
    SymmetricCounts known = new SymmetricCounts(classes, new TreeMap<>());
    classes.put(8, BigInteger.ONE);
    assertThat(new NQueens(8).countSymmetric()).isEqualTo(known);
    assertThatIllegalArgumentException().isThrownBy(() -> new SymmetricCounts(classes, classes));
  }
}
