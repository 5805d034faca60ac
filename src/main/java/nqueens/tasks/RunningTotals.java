package nqueens.tasks;

import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import nqueens.tasks.Runner.FinishedRange;
import nqueens.tasks.Runner.RunReport;

/** Adds up the sums of finished tasks, and reports the finished share of the work after each. */
public final class RunningTotals implements Consumer<FinishedRange> {
  private final DoubleConsumer progress;
  private final Sums sums = new Sums();
  private final SortedSet<String> devices = new TreeSet<>();
  private double share;

  public RunningTotals(DoubleConsumer progress) {
    this.progress = progress;
  }

  @Override
  public void accept(FinishedRange range) {
    sums.addAll(range.sums());
    devices.addAll(range.devices());
    share += range.share();
    progress.accept(Math.min(1, share));
  }

  /** Reports the end of a run that finished, and returns its sums. A stopped run has none. */
  public Optional<Sums> finish(RunReport report) {
    if (!report.finished()) {
      return Optional.empty();
    }
    progress.accept(1);
    return Optional.of(sums);
  }

  /** The sums so far. */
  public Sums sums() {
    return sums;
  }

  /** The devices that the finished tasks have used. */
  public SortedSet<String> devices() {
    return devices;
  }
}
