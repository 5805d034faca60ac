package nqueens.queens.count.tables;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import nqueens.KernelBenchmark;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.pairs.MaskList;
import nqueens.queens.pairs.Subsets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Listing the placements of one quarter of a box for N = 20. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class QuarterListBenchmark extends KernelBenchmark {
  private final LineSets edge =
      new LineSets(10, Arrays.copyOfRange(Subsets.ofSize(10, 5), 84, 126));
  private final QuarterPlacer placer = new QuarterPlacer(new OpenBoard(20, null));
  private final MaskList quarter = new MaskList();

  @Benchmark
  public int colourQuarter() {
    placer.list(edge, 0, edge, 0, /* asSquares= */ false, quarter);
    return quarter.size;
  }
}
