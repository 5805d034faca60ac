package nqueens.queens.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import nqueens.queens.count.Diagonals;
import nqueens.queens.pairs.PairTable.Placements;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoinsTest {
  private static final int TAGS = 40;

  private final Random random = new Random(3);

  @ParameterizedTest
  @CsvSource({
    "0, 5, 4, 1, 1",
    "1, 1, 4, 1, 0",
    "300, 70, 6, 2, 2",
    "700, 900, 9, 3, 3",
    "700, 900, 11, 4, 2",
    "5000, 40000, 12, 5, 4",
    "4000, 9000, 13, 6, 1",
    "2000, 3000, 15, 7, 3",
    "2000, 3000, 15, 8, 2"
  })
  void bothCountThePairsOfEachTwoTags(
      int queryCount, int targetCount, int side, int queryQueens, int targetQueens) {
    long[][] diagonals = new long[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        diagonals[row][column] = Diagonals.inColour(2 * side, 2 * row, 2 * column);
      }
    }
    MaskList squares = new MaskList();
    MaskList queries = randomList(queryCount, diagonals, queryQueens, TAGS, squares);
    MaskList targets = randomList(targetCount, diagonals, targetQueens, 1, new MaskList());
    long[] expected = new long[TAGS * TAGS];
    for (int query = 0; query < queries.size; query++) {
      for (int target = 0; target < targets.size; target++) {
        if ((queries.masks[query] & targets.masks[target]) == 0) {
          expected[queries.tags[query] + targets.tags[target]]++;
        }
      }
    }
    assertThat(Arrays.stream(expected).sum()).isGreaterThanOrEqualTo(queryCount);

    // The fewer pairs of tags it is told of, the more groups the dense join makes.
    for (int pairsOfTags : new int[] {1, TAGS * TAGS, Integer.MAX_VALUE}) {
      long[] dense = new long[expected.length];
      DenseJoin.Sink addRow =
          (queryTag, targetTags, pairs, count) -> {
            for (int i = 0; i < count; i++) {
              dense[queryTag + targetTags[i]] += pairs[i];
            }
          };
      new DenseJoin().join(squares, diagonals, targets, pairsOfTags, addRow);
      assertThat(dense).isEqualTo(expected);
    }

    long[] sparse = new long[expected.length];
    SparseJoin.Sink addPairs =
        (queryTags, targetTags, count) -> {
          for (int i = 0; i < count; i++) {
            sparse[queryTags[i] + targetTags[i]]++;
          }
        };
    new SparseJoin().join(queries, targets, addPairs);
    assertThat(sparse).isEqualTo(expected);
  }

  /**
   * Returns the masks of random queens, and lists their squares too. The runs range from one mask
   * to thousands, and the queens of a run stand on the same rows.
   */
  private MaskList randomList(
      int count, long[][] diagonals, int queens, int tagStride, MaskList squares) {
    MaskList list = new MaskList();
    for (int i = 0; i < count; i++) {
      int run = (int) (TAGS * Math.pow((double) i / count, 9));
      int[] rows =
          new Random(run / 2).ints(0, diagonals.length).distinct().limit(queens).sorted().toArray();
      long mask = 0;
      int rowSet = 0;
      int columns = 0;
      for (int queen = 0; queen < queens; queen++) {
        int column = random.nextInt(diagonals.length);
        mask |= diagonals[rows[queen]][column];
        rowSet |= 1 << rows[queen];
        columns |= column << (Placements.LINE_BITS * queen);
      }
      list.add(mask, tagStride * run);
      squares.add(Placements.squares(mask, rowSet, columns), tagStride * run);
    }
    return list;
  }
}
