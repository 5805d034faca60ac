package nqueens.queens.pipeline.search;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.concurrent.TimeUnit;
import nqueens.KernelBenchmark;
import nqueens.queens.pipeline.search.SearchMethod.Completer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Finding every solution under one prefix. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CompleterBenchmark extends KernelBenchmark {
  private final Completer backtracker = SearchMethod.BACKTRACK.newCompleter();
  private final Completer join = SearchMethod.JOIN.newCompleter();
  private final LongArrayList keys = new LongArrayList();

  @Benchmark
  public int backtrack() {
    return complete(backtracker);
  }

  @Benchmark
  public int join() {
    return complete(join);
  }

  private int complete(Completer completer) {
    keys.clear();
    completer.complete(PREFIX, TREE.allowed(PREFIX), keys);
    return keys.size();
  }
}
