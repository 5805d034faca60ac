package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.KernelBenchmark;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Spelling one solution as a line. */
public class LineBenchmark extends KernelBenchmark {
  private final LongArrayList keys = LongArrayList.wrap(solutions());
  private final LineEncoder encoder = new LineEncoder(TREE.size(), /* withClassSize= */ false);

  @Benchmark
  @OperationsPerInvocation(SOLUTIONS)
  public void line() {
    encoder.encode(PREFIX, keys, encoder::recycle);
  }
}
