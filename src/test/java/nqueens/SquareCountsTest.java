package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SquareCountsTest {
  private static List<List<BigInteger>> naive(int size, Predicate<int[]> wanted) {
    List<int[]> solutions = Oracle.solutions(size).stream().filter(wanted).toList();
    return IntStream.range(0, size)
        .mapToObj(
            row ->
                IntStream.rangeClosed(1, size)
                    .mapToLong(
                        column -> solutions.stream().filter(one -> one[row] == column).count())
                    .mapToObj(BigInteger::valueOf)
                    .toList())
        .toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"BACKTRACK", "JOIN"})
  void everySquareIsAsTheNaiveSolverHasIt(Engine engine) throws InterruptedException {
    for (int size = 1; size <= 11; size++) {
      List<List<BigInteger>> queens = naive(size, any -> true);
      List<List<BigInteger>> amazons = naive(size, Oracle::isAmazon);
      for (boolean symmetry : new boolean[] {true, false}) {
        NQueens solver = new NQueens(size).engine(engine).symmetry(symmetry).depth(1 + size / 3);
        assertThat(solver.countPerSquare()).isEqualTo(queens);
        assertThat(solver.only(Set.of(Count.AMAZON)).countPerSquare()).isEqualTo(amazons);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BACKTRACK", "JOIN"})
  void soIsEverySquareOfAConstrainedBoard(Engine engine) throws InterruptedException {
    Random random = new Random(5);
    for (int trial = 0; trial < 6; trial++) {
      int size = 10 + trial % 2;
      int row = 1 + random.nextInt(size - 1);
      int column = 1 + random.nextInt(size);
      int blocked = 1 + random.nextInt(size);
      boolean given = trial < 2;
      NQueens solver = new NQueens(size).engine(engine).block(size, blocked);
      Predicate<int[]> fits = one -> one[size - 1] != blocked && (one[row - 1] == column) == given;
      solver = given ? solver.queen(row, column) : solver.block(row, column);
      assertThat(solver.countPerSquare()).isEqualTo(naive(size, fits));
      assertThat(solver.only(Set.of(Count.AMAZON)).countPerSquare())
          .isEqualTo(naive(size, fits.and(Oracle::isAmazon)));
    }
  }

  @Test
  void theFirstRowIsOeisA059963() throws InterruptedException {
    assertThat(new NQueens(8).countPerSquare().get(0)).hasToString("[4, 8, 16, 18, 18, 16, 8, 4]");
    assertThat(new NQueens(12).countPerSquare().get(0))
        .hasToString("[500, 806, 1165, 1359, 1631, 1639, 1639, 1631, 1359, 1165, 806, 500]");
  }

  @Test
  void aLargerBoardAgreesWithTheTablesForAGivenQueen() throws InterruptedException {
    Counts given = new NQueens(15).queen(12, 6).engine(Engine.TABLES).count();
    assertThat(new NQueens(15).countPerSquare().get(11).get(5)).isEqualTo(given.total());
    assertThat(new NQueens(15).only(Set.of(Count.AMAZON)).countPerSquare().get(11).get(5))
        .isEqualTo(given.amazonTotal());
  }

  @Test
  void theTablesCannotTellTheSquares() {
    assertThatIllegalStateException()
        .isThrownBy(new NQueens(8).engine(Engine.TABLES)::countPerSquare)
        .withMessageContainingAll("Engine.TABLES", "countPerSquare()");
  }
}
