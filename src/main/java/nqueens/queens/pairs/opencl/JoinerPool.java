package nqueens.queens.pairs.opencl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jocl.CLException;

/**
 * The joiners of one device, which every run in this JVM shares, so that together they never ask
 * for more memory than it has. A device that has been idle for a moment gets its memory back.
 */
final class JoinerPool {
  private static final int IDLE_SECONDS = 2;
  private static final Map<Integer, JoinerPool> BY_NUMBER = new HashMap<>();

  /** A task waits for any of several pools, so they share one monitor. */
  private static final Object LOCK = new Object();

  final DeviceContext device;

  /** As {@link SelfTest#speed} measures it. A device is timed only when it is one of several. */
  volatile double speed = 1;

  private final Deque<DeviceJoiner> idle = new ArrayDeque<>();
  private int lent;
  private long lastUseNanos;
  private boolean releaseIsDue;

  JoinerPool(DeviceContext device) {
    this.device = device;
  }

  /** The device's pool. The first call compiles the kernels for it. */
  static synchronized JoinerPool of(Device device) {
    return BY_NUMBER.computeIfAbsent(
        device.number(), number -> new JoinerPool(new DeviceContext(device)));
  }

  /**
   * Waits for room in the pool whose tasks, with one more, have the most speed each, and reserves
   * it. So the devices hold threads in proportion to their speeds.
   */
  static JoinerPool reserve(List<JoinerPool> pools) {
    synchronized (LOCK) {
      while (true) {
        JoinerPool best =
            Collections.max(
                pools, Comparator.comparingDouble(pool -> pool.speed / (pool.lent + 1)));
        if (best.lent < best.device.maxJoiners) {
          best.lent++;
          return best;
        }
        try {
          LOCK.wait();
        } catch (InterruptedException e) {
          throw new CancellationException("a pool thread was interrupted");
        }
      }
    }
  }

  /** A task's share of the memory for lists, among the joiners that hold or will hold some. */
  long listBytes() {
    synchronized (LOCK) {
      return device.listBytes(lent + idle.size());
    }
  }

  /** A joiner for the room that was reserved. */
  DeviceJoiner take() {
    synchronized (LOCK) {
      if (!idle.isEmpty()) {
        return idle.pop();
      }
    }
    try {
      return new DeviceJoiner(device, this::listBytes);
    } catch (CLException e) {
      free();
      throw device.failure(e);
    } catch (OutOfMemoryError e) {
      // The pool outlives the run, and later runs would wait for this room.
      free();
      throw e;
    }
  }

  void giveBack(DeviceJoiner joiner) {
    try {
      joiner.close();
    } catch (CLException e) {
      throw device.failure(e);
    } finally {
      synchronized (LOCK) {
        idle.push(joiner);
        free();
      }
    }
  }

  private void free() {
    synchronized (LOCK) {
      lent--;
      lastUseNanos = System.nanoTime();
      LOCK.notifyAll();
      if (!releaseIsDue) {
        releaseLater();
      }
    }
  }

  private void releaseLater() {
    releaseIsDue = true;
    CompletableFuture.delayedExecutor(IDLE_SECONDS, TimeUnit.SECONDS, Runnable::run)
        .execute(this::releaseIfIdle);
  }

  private void releaseIfIdle() {
    List<DeviceJoiner> unused = new ArrayList<>();
    synchronized (LOCK) {
      if (lent > 0 || System.nanoTime() - lastUseNanos < TimeUnit.SECONDS.toNanos(1)) {
        releaseLater();
        return;
      }
      releaseIsDue = false;
      unused.addAll(idle);
      idle.clear();
    }
    unused.forEach(DeviceJoiner::release);
  }
}
