package nqueens;

import java.util.Set;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes half an hour on two cores: {@code mvn test -Dtest=SlowCountsTest -Dslow=true}. */
@EnabledIfSystemProperty(named = "slow", matches = "true")
class SlowCountsTest {
  @ParameterizedTest
  @ValueSource(ints = {19, 20, 21, 22})
  void queensMatchThePublishedCounts(int size) throws Exception {
    Published.check(size, new NQueens(size).only(Set.of(Count.TOTAL, Count.UNIQUE)).count());
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 20, 21, 22})
  void amazonsMatchThePublishedCounts(int size) throws Exception {
    Counts counts = new NQueens(size).only(Set.of(Count.AMAZON)).count();
    Published.check(size, counts);
    System.out.println("Amazon classes for N = " + size + ": " + counts.amazonClasses());
  }
}
