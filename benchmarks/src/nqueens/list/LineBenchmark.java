package nqueens.list;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import nqueens.KernelBenchmark;
import nqueens.format.Format;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** Spelling one solution as a line. */
public class LineBenchmark extends KernelBenchmark {
  private final LongArrayList keys = LongArrayList.wrap(solutions());
  private final TextEncoder line = new TextEncoder(TREE.size(), Format.LINE, false);
  private final TextEncoder csv = new TextEncoder(TREE.size(), Format.CSV, false);

  @Benchmark
  @OperationsPerInvocation(SOLUTIONS)
  public void line() {
    line.encode(PREFIX, keys, line::recycle);
  }

  @Benchmark
  @OperationsPerInvocation(SOLUTIONS)
  public void csv() {
    csv.encode(PREFIX, keys, csv::recycle);
  }
}
