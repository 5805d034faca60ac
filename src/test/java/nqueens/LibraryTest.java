package nqueens;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class LibraryTest {
  @Test
  void solutionsArriveInOrderOnTheCallingThreadAndStayValid() throws Exception {
    Thread caller = Thread.currentThread();
    List<Solution> kept = new ArrayList<>();
    new NQueens(12)
        .threads(4)
        .list(Selection.ALL, solution -> Thread.currentThread() == caller && kept.add(solution));

    assertThat(kept.stream().map(Solution::columns))
        .containsExactlyElementsOf(Oracle.solutions(12));
    assertThat(kept).allMatch(found -> found.classSize() == Oracle.images(found.columns()).size());
  }

  @Test
  void solutionsAreEqualWhateverFoundThem() throws Exception {
    List<Solution> first = new ArrayList<>();
    new NQueens(8).depth(1).list(Selection.ALL, solution -> !first.add(solution));
    new NQueens(8).depth(5).list(Selection.UNIQUE, solution -> !first.add(solution));

    assertThat(first).hasSize(2);
    assertThat(first.get(0))
        .isEqualTo(first.get(1))
        .hasSameHashCodeAs(first.get(1))
        .hasToString("1 5 8 6 3 7 2 4");
  }

  @Test
  void amazonsAloneAreFoundDirectlyAndAreTheSame() throws Exception {
    for (Selection selection : List.of(Selection.AMAZON, Selection.AMAZON_ALL)) {
      List<Solution> filtered = new ArrayList<>();
      new NQueens(14).list(selection, filtered::add);
      for (int depth : new int[] {1, 2, 5}) {
        List<Solution> direct = new ArrayList<>();
        NQueens solver = new NQueens(14).depth(depth).only(Set.of(Count.AMAZON));
        Published.check(14, solver.list(selection, direct::add).orElseThrow());
        assertThat(direct).isEqualTo(filtered);
      }
    }
  }

  @Test
  void aStoppedSearchHasNoCounts() throws Exception {
    assertThat(new NQueens(24).list(Selection.UNIQUE, solution -> false)).isEmpty();
  }

  @Test
  void anInterruptCancels() {
    Thread caller = Thread.currentThread();
    NQueens solver = new NQueens(22).onProgress(share -> caller.interrupt());
    assertThatThrownBy(solver::count).isInstanceOf(InterruptedException.class);
    Thread.interrupted();
  }

  @Test
  void progressRisesToOne() throws Exception {
    for (boolean symmetry : new boolean[] {true, false}) {
      List<Double> shares = new ArrayList<>();
      new NQueens(11).symmetry(symmetry).onProgress(shares::add).list(Selection.AMAZON, s -> true);
      assertThat(shares).hasSizeGreaterThan(20).isSorted().endsWith(1.0);
      assertThat(shares.get(shares.size() - 2)).isGreaterThan(0.999);
    }
  }

  @Test
  void valuesOutOfRangeAreRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(31));
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(8).threads(0));
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(8).depth(9));
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(30).depth(13));
  }

  @Test
  void aDictionaryThatCannotFitIsRefused() {
    assertThatThrownBy(new NQueens(26).symmetry(false)::count)
        .isInstanceOf(NotEnoughMemoryException.class);
  }
}
