package nqueens.queens.pairs.opencl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.JoinerSource;
import nqueens.tasks.TaskOutput;

/**
 * Lends each task of a run a joiner on one of the chosen devices. No device is trusted: each must
 * pass a {@link SelfTest} first, and has a {@link RecountBudget} for the rest of the run.
 *
 * <p>The devices are opened for the first task, so a cluster's driver needs none.
 */
public final class DeviceJoiners implements JoinerSource {
  private final Supplier<List<JoinerPool>> opener;
  private final Map<JoinerPool, RecountBudget> budgets = new HashMap<>();
  private List<JoinerPool> pools = List.of();

  public DeviceJoiners(DeviceChoice choice) {
    this(() -> choice.devices().stream().map(JoinerPool::of).toList());
  }

  DeviceJoiners(Supplier<List<JoinerPool>> opener) {
    this.opener = opener;
  }

  @Override
  public Joiner borrow(CpuJoiner own, TaskOutput<?> task) {
    JoinerPool pool = JoinerPool.reserve(open(task));
    task.addDevice(pool.device.label);
    return new CheckedJoiner(pool, own, budget(pool));
  }

  private synchronized List<JoinerPool> open(TaskOutput<?> task) {
    if (pools.isEmpty()) {
      task.checkCancelled();
      List<JoinerPool> opened = opener.get();
      opened.forEach(SelfTest::run);
      if (opened.size() > 1) {
        opened.forEach(pool -> pool.speed = SelfTest.speed(pool));
      }
      pools = opened;
    }
    return pools;
  }

  private synchronized RecountBudget budget(JoinerPool pool) {
    return budgets.computeIfAbsent(pool, key -> new RecountBudget(RecountBudget.SHARE));
  }
}
