package nqueens.queens.pairs.opencl;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import nqueens.NoDeviceException;
import nqueens.queens.pairs.CpuJoiner;
import nqueens.queens.pairs.Joiner;
import nqueens.queens.pairs.JoinerSource;
import org.opentest4j.TestAbortedException;

/**
 * The first OpenCL device. Without one a test is skipped, unless {@code -Dopencl.required} is
 * given, as it is in CI.
 */
public final class TestDevice {
  private static final AtomicBoolean TOLD = new AtomicBoolean();

  private TestDevice() {}

  public static Device device() {
    try {
      return Device.all().get(0);
    } catch (NoDeviceException e) {
      throw skip(e.getMessage());
    }
  }

  /** Returns what skips a test, and says why. Fails the test where OpenCL is required. */
  public static RuntimeException skip(String reason) {
    if (Boolean.getBoolean("opencl.required")) {
      throw new AssertionError(reason);
    }
    if (!TOLD.getAndSet(true)) {
      System.out.println("SKIPPED: tests that need OpenCL, because " + reason);
    }
    return new TestAbortedException(reason);
  }

  public static JoinerSource joiners() {
    return new DeviceJoiners(new DeviceChoice(List.of(device().number())));
  }

  /** A joiner that never recounts, so that only the test judges its results. */
  public static Joiner joiner() {
    JoinerPool pool = JoinerPool.reserve(List.of(JoinerPool.of(device())));
    return new CheckedJoiner(pool, new CpuJoiner(), new RecountBudget(0));
  }
}
