package nqueens.queens.pairs.opencl;

import static org.jocl.CL.CL_PROFILING_COMMAND_END;
import static org.jocl.CL.CL_PROFILING_COMMAND_START;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import nqueens.queens.count.Counting;
import nqueens.queens.count.OpenBoard;
import nqueens.queens.count.TaskCut;
import nqueens.queens.count.TaskSizes;
import nqueens.tasks.Part;
import nqueens.tasks.TaskOutput;
import nqueens.tasks.Worker;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_event;

/**
 * Shows what limits a total on a device: the kernels, their atomic, or the threads that list, sort
 * and send. It times the same tasks with the whole kernels, with kernels that find the pairs but do
 * not add them to the table, and with kernels that return at once. The last two give no count.
 */
public final class DeviceBenchmark implements TaskOutput<Void> {
  private static final int THREADS = Runtime.getRuntime().availableProcessors();

  private final ThreadLocal<List<cl_event>> launches = ThreadLocal.withInitial(ArrayList::new);
  private final List<Span> spans = Collections.synchronizedList(new ArrayList<>());
  private final AtomicLong nextTask = new AtomicLong();
  private final Part<Void> part;
  private final int step;

  /** When a kernel ran, in nanoseconds on the device's clock. */
  private record Span(long start, long end) {}

  private DeviceBenchmark(Device device, String kernels, int size, int step) {
    this.step = step;
    JoinerPool pool =
        new JoinerPool(
            new DeviceContext(
                device, kernels, DeviceContext.MAX_ENTRY, event -> launches.get().add(event)));
    TaskSizes sizes = TaskSizes.forDevices(size);
    part =
        new Counting(new OpenBoard(size, null), true, false, null, sizes, TaskCut.DEFAULT)
            .part(
                (own, task) ->
                    new CheckedJoiner(
                        JoinerPool.reserve(List.of(pool)), own, new RecountBudget(0)));
  }

  public static void main(String[] args) throws InterruptedException, ExecutionException {
    Device device = DeviceChoice.parse(args[0]).devices().get(0);
    int size = Integer.parseInt(args[1]);
    int step = Integer.parseInt(args[2]);
    System.out.printf("The total of N = %d on device %s:%n%n", size, device.label());
    System.out.println("| Kernels | Seconds | Kernels, profiled | Device idle | Core-seconds |");
    System.out.println("|---|--:|--:|--:|--:|");
    List<String> kinds = List.of(args).subList(3, args.length);
    for (String kind : kinds.isEmpty() ? List.of("whole", "no-atomic", "no-join") : kinds) {
      System.out.println(new DeviceBenchmark(device, kernels(kind), size, step).time(kind));
    }
  }

  private static String kernels(String kind) {
    String whole = DeviceContext.kernels();
    return switch (kind) {
      case "whole" -> whole;
      // No place is that large, but the compiler cannot know, and so keeps the search.
      case "no-atomic" ->
          edit(
              whole,
              "TABULATE) atomic_inc(table + query + target);",
              "TABULATE) { if (query + target == limit) *flag = 1; }");
      // The joins only count their work-groups, and the product writes zeros.
      case "no-join" -> edit(edit(whole, "  JOIN(TABULATE);", ""), "row < rows;", "false;");
      default -> throw new IllegalArgumentException("there are no kernels named " + kind);
    };
  }

  private static String edit(String kernels, String old, String replacement) {
    if (!kernels.contains(old)) {
      throw new IllegalStateException("join.cl no longer has " + old);
    }
    return kernels.replace(old, replacement);
  }

  private String time(String kind) throws InterruptedException, ExecutionException {
    ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    Callable<Long> feed = this::feed;
    long start = System.nanoTime();
    List<Future<Long>> feeders = threads.invokeAll(Collections.nCopies(THREADS, feed));
    double nanos = (double) (System.nanoTime() - start);
    threads.shutdown();
    double coreNanos = 0;
    for (Future<Long> feeder : feeders) {
      coreNanos += feeder.get().doubleValue();
    }
    double busyNanos = (double) busyNanos();
    double scale = step / 1e9;
    return String.format(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %.0f%% | %.1f |",
        kind,
        nanos * scale,
        busyNanos * scale,
        100 * (1 - busyNanos / nanos),
        coreNanos * scale);
  }

  /** Runs tasks until none is left, and returns this thread's processor time. */
  private long feed() {
    Worker<Void> worker = part.newWorker();
    for (long task = nextTask.getAndAdd(step);
        task < part.size();
        task = nextTask.getAndAdd(step)) {
      worker.run(task, this);
      for (cl_event launch : launches.get()) {
        CL.clWaitForEvents(1, new cl_event[] {launch});
        spans.add(
            new Span(
                clock(launch, CL_PROFILING_COMMAND_START),
                clock(launch, CL_PROFILING_COMMAND_END)));
        CL.clReleaseEvent(launch);
      }
      launches.get().clear();
    }
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return threads.getCurrentThreadCpuTime();
  }

  private static long clock(cl_event launch, int moment) {
    long[] nanos = new long[1];
    CL.clGetEventProfilingInfo(launch, moment, Sizeof.cl_ulong, Pointer.to(nanos), null);
    return nanos[0];
  }

  /** The time in which any kernel ran. Those of different threads may overlap. */
  private long busyNanos() {
    spans.sort(Comparator.comparingLong(Span::start));
    long busy = 0;
    long reached = 0;
    for (Span span : spans) {
      busy += Math.max(0, span.end - Math.max(span.start, reached));
      reached = Math.max(reached, span.end);
    }
    return busy;
  }

  @Override
  public void emit(Void piece) {}

  @Override
  public void add(String sum, BigInteger amount) {}

  @Override
  public void checkCancelled() {}
}
