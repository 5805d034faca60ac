package nqueens.queens.pipeline.search;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.Random;
import nqueens.queens.board.Amazons;
import nqueens.queens.board.Constraints;
import nqueens.queens.board.PackedPlacement;
import nqueens.queens.board.Prefix;
import nqueens.queens.find.Finder;
import nqueens.queens.pipeline.search.SearchMethod.Completer;
import nqueens.tasks.Deadline;
import nqueens.tasks.Pool;
import nqueens.tasks.Schedule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CompleterTest {
  @ParameterizedTest
  @EnumSource(names = {"JOIN", "ADAPTIVE"})
  void agreesWithBacktrackingOnRandomPrefixesAndBlockedSquares(SearchMethod method) {
    Random random = new Random(1);
    Completer reused = method.newCompleter();
    long solutions = 0;
    for (int trial = 0; trial < 400; trial++) {
      int size = 1 + random.nextInt(Prefix.MAX_SIZE);
      int openRows = random.nextInt(1 + Math.min(size, size < 22 ? 12 : Prefix.MAX_OPEN_ROWS));
      // Queens on the columns of one parity leave the blocks as lopsided as they can be.
      int preferred = trial % 3 == 0 ? LineBits.columnsOfParity(trial % 2) : -1;
      Prefix prefix =
          randomPrefix(random, size, trial % 8 == 0 && size > 21 ? 15 : openRows, preferred);
      int[] allowed = new PrefixTree(size, false, false, null).allowed(prefix);
      for (int row = 0; row < allowed.length; row++) {
        allowed[row] &= ~(1 << (random.nextInt(2 * size) % 31));
      }
      long[] expected = sortedKeys(SearchMethod.BACKTRACK.newCompleter(), prefix, allowed);
      assertThat(sortedKeys(reused, prefix, allowed)).as("trial %d", trial).isEqualTo(expected);
      solutions += expected.length;
    }
    assertThat(solutions).isGreaterThan(50_000);
  }

  @Test
  void theAmazonSearchAgreesWithFilteredBacktracking() throws InterruptedException {
    Random random = new Random(2);
    Completer reused = new AmazonCompleter();
    long solutions = 0;
    for (int trial = 0; trial < 600; trial++) {
      int size = 10 + random.nextInt(Prefix.MAX_SIZE - 9);
      Prefix prefix = amazonPrefix(random, size, random.nextInt(1 + Math.min(size, 13)));
      int[] allowed = new PrefixTree(size, false, false, null).allowed(prefix);
      for (int row = 0; row < allowed.length && trial % 2 == 0; row++) {
        allowed[row] &= ~(1 << (random.nextInt(2 * size) % 31));
      }
      long[] expected =
          Arrays.stream(sortedKeys(SearchMethod.BACKTRACK.newCompleter(), prefix, allowed))
              .filter(key -> Amazons.isSolution(new PackedPlacement(prefix).at(key)))
              .toArray();
      assertThat(sortedKeys(reused, prefix, allowed)).as("trial %d", trial).isEqualTo(expected);
      solutions += expected.length;
    }
    assertThat(solutions).isGreaterThan(5_000);
  }

  /** The first rows of a random amazon solution, so that the prefix has a completion. */
  private static Prefix amazonPrefix(Random random, int size, int openRows)
      throws InterruptedException {
    Finder finder =
        new Finder(new Constraints.Builder(size).build(), true, OptionalLong.of(random.nextLong()));
    int[] columns = finder.find(new Pool(1, Schedule.DEFAULT), Deadline.NEVER).orElseThrow();
    Prefix prefix = Prefix.empty(size);
    while (prefix.openRows() > openRows) {
      prefix = prefix.extend(columns[prefix.depth()]);
    }
    return prefix;
  }

  private static Prefix randomPrefix(Random random, int size, int openRows, int preferred) {
    Prefix prefix = Prefix.empty(size);
    while (prefix.openRows() > openRows) {
      int safe = prefix.safeColumns(prefix.depth());
      if (safe == 0) {
        return prefix.openRows() <= 12 ? prefix : randomPrefix(random, size, openRows, preferred);
      }
      int choices = (safe & preferred) == 0 ? safe : safe & preferred;
      for (int skip = random.nextInt(Integer.bitCount(choices)); skip > 0; skip--) {
        choices &= choices - 1;
      }
      prefix = prefix.extend(Integer.numberOfTrailingZeros(choices));
    }
    return prefix;
  }

  private static long[] sortedKeys(Completer completer, Prefix prefix, int[] allowed) {
    LongArrayList keys = new LongArrayList();
    completer.complete(prefix, allowed, keys);
    long[] sorted = keys.toLongArray();
    Arrays.sort(sorted);
    return sorted;
  }
}
