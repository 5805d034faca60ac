package nqueens.queens.pairs.opencl;

import static org.jocl.CL.CL_COMPLETE;
import static org.jocl.CL.CL_EVENT_COMMAND_EXECUTION_STATUS;
import static org.jocl.CL.CL_MAP_READ;
import static org.jocl.CL.CL_MAP_WRITE;
import static org.jocl.CL.CL_MEM_ALLOC_HOST_PTR;
import static org.jocl.CL.CL_MEM_READ_WRITE;
import static org.jocl.CL.CL_QUEUE_PROFILING_ENABLE;
import static org.jocl.CL.clCreateBuffer;
import static org.jocl.CL.clCreateKernel;
import static org.jocl.CL.clEnqueueCopyBuffer;
import static org.jocl.CL.clEnqueueMapBuffer;
import static org.jocl.CL.clEnqueueMarkerWithWaitList;
import static org.jocl.CL.clEnqueueNDRangeKernel;
import static org.jocl.CL.clEnqueueReadBuffer;
import static org.jocl.CL.clEnqueueUnmapMemObject;
import static org.jocl.CL.clEnqueueWriteBuffer;
import static org.jocl.CL.clFinish;
import static org.jocl.CL.clFlush;
import static org.jocl.CL.clGetEventInfo;
import static org.jocl.CL.clReleaseCommandQueue;
import static org.jocl.CL.clReleaseEvent;
import static org.jocl.CL.clReleaseMemObject;
import static org.jocl.CL.clSetKernelArg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jspecify.annotations.Nullable;

/**
 * One thread's commands to a device, which run in order, and the buffers that they use. Data passes
 * through pinned memory, which a device reads fastest and the garbage collector never waits for.
 *
 * <p>Some drivers spin while they wait, so nothing here asks one to wait for a kernel. That rules
 * out JOCL's non-blocking writes too, each of which starts a thread that waits. Instead an upload
 * behind kernels goes through a second queue, which has no kernels, to an inbox on the device. The
 * first queue copies it from there when its turn comes.
 */
final class CommandQueue {
  private static final int STAGING_BYTES = 4 << 20;

  /** The uploads that a thread can be ahead of the device. */
  private static final int INBOXES = 8;

  // A wait sleeps a little longer each time, so that it ends soon after short kernels too.
  private static final long FIRST_SLEEP_NANOS = 20_000;
  private static final long LONGEST_SLEEP_NANOS = 2_000_000;

  private final DeviceContext device;
  private final Map<String, cl_kernel> kernels = new HashMap<>();

  /** The steps that give everything back, the last one taken first. */
  private final Deque<Runnable> releases = new ArrayDeque<>();

  /** The inboxes that have been used, the oldest first. */
  private final Deque<Inbox> inboxes = new ArrayDeque<>();

  private final cl_command_queue queue;
  private final cl_command_queue transfers;
  private final ByteBuffer staging;

  /** Whether kernels may be waiting or running. */
  private boolean hasKernels;

  private record Inbox(Buffer buffer, cl_event copied) {}

  /** Memory on the device that grows on demand. */
  final class Buffer {
    private @Nullable cl_mem memory;
    private long capacity;

    long capacity() {
      return capacity;
    }

    /** Makes room for this many bytes. If that takes new memory, the content is lost. */
    void reserve(long bytes) {
      if (bytes > capacity) {
        release();
        memory = clCreateBuffer(device.context, CL_MEM_READ_WRITE, bytes, null, null);
        capacity = bytes;
      }
    }

    /** The first bytes, once every earlier command has run. The next transfer overwrites them. */
    ByteBuffer read(int bytes) {
      finish();
      clEnqueueReadBuffer(
          transfers, memory, true, 0, bytes, Pointer.to(staging.clear()), 0, null, null);
      return staging;
    }

    /** Starts to write at this place. */
    Upload upload(long offset) {
      staging.clear();
      return new Upload(this, offset);
    }

    void release() {
      if (memory != null) {
        clReleaseMemObject(memory);
        memory = null;
        capacity = 0;
      }
    }
  }

  /** Writes arrays to a buffer, one after another, with the longs first. */
  final class Upload {
    private final Buffer target;
    private long offset;

    private Upload(Buffer target, long offset) {
      this.target = target;
      this.offset = offset;
    }

    Upload add(long[] values, int count) {
      for (int from = 0, length; from < count; from += length) {
        length = Math.min(count - from, room() / Long.BYTES);
        staging.asLongBuffer().put(values, from, length);
        staging.position(staging.position() + length * Long.BYTES);
      }
      return this;
    }

    Upload add(int[] values, int count) {
      for (int from = 0, length; from < count; from += length) {
        length = Math.min(count - from, room() / Integer.BYTES);
        staging.asIntBuffer().put(values, from, length);
        staging.position(staging.position() + length * Integer.BYTES);
      }
      return this;
    }

    private int room() {
      if (!staging.hasRemaining()) {
        send();
      }
      return staging.remaining();
    }

    /** The bytes reach the buffer after the earlier commands, and before the later ones. */
    void send() {
      int bytes = staging.position();
      if (hasKernels) {
        Buffer inbox = freeInbox();
        inbox.reserve(STAGING_BYTES);
        write(transfers, inbox, 0, bytes);
        // A blocking write only promises that the host's memory is free again.
        clFinish(transfers);
        cl_event copied = new cl_event();
        clEnqueueCopyBuffer(queue, inbox.memory, target.memory, 0, offset, bytes, 0, null, copied);
        inboxes.add(new Inbox(inbox, copied));
      } else {
        write(queue, target, offset, bytes);
      }
      offset += bytes;
    }

    private void write(cl_command_queue through, Buffer to, long at, int bytes) {
      Pointer from = Pointer.to(staging.clear());
      clEnqueueWriteBuffer(through, to.memory, true, at, bytes, from, 0, null, null);
    }
  }

  CommandQueue(DeviceContext device) {
    this.device = device;
    try {
      queue = newQueue(device.profiler == null ? 0 : CL_QUEUE_PROFILING_ENABLE);
      transfers = newQueue(0);
      staging = pinnedMemory();
    } catch (CLException | OutOfMemoryError e) {
      release();
      throw e;
    }
  }

  @SuppressWarnings("deprecation") // Its successor needs OpenCL 2.0, which not every vendor has.
  private cl_command_queue newQueue(long properties) {
    cl_command_queue made = CL.clCreateCommandQueue(device.context, device.id, properties, null);
    releases.push(() -> clReleaseCommandQueue(made));
    releases.push(() -> clFinish(made));
    return made;
  }

  private ByteBuffer pinnedMemory() {
    cl_mem pinned =
        clCreateBuffer(device.context, CL_MEM_ALLOC_HOST_PTR, STAGING_BYTES, null, null);
    releases.push(() -> clReleaseMemObject(pinned));
    long access = CL_MAP_READ | CL_MAP_WRITE;
    ByteBuffer mapped =
        clEnqueueMapBuffer(transfers, pinned, true, access, 0, STAGING_BYTES, 0, null, null, null);
    releases.push(() -> clEnqueueUnmapMemObject(transfers, pinned, mapped.clear(), 0, null, null));
    return mapped.order(ByteOrder.nativeOrder());
  }

  Buffer newBuffer() {
    Buffer buffer = new Buffer();
    releases.push(buffer::release);
    return buffer;
  }

  private Buffer freeInbox() {
    if (inboxes.isEmpty() || (inboxes.size() < INBOXES && !hasEnded(inboxes.element().copied))) {
      return newBuffer();
    }
    Inbox oldest = inboxes.remove();
    await(oldest.copied);
    return oldest.buffer;
  }

  /**
   * Starts a kernel on a grid of work-groups, without waiting for it.
   *
   * @param firstRow the place of the grid's first row along dimension 1
   * @param arguments each a {@link Buffer}, an {@code Integer} or an {@code int[]} for a vector
   */
  void launch(String name, int width, int firstRow, int rows, Object... arguments) {
    cl_kernel kernel =
        kernels.computeIfAbsent(name, key -> clCreateKernel(device.program, key, null));
    for (int i = 0; i < arguments.length; i++) {
      if (arguments[i] instanceof Buffer buffer) {
        clSetKernelArg(kernel, i, Sizeof.cl_mem, Pointer.to(buffer.memory));
      } else {
        int[] value = arguments[i] instanceof Integer one ? new int[] {one} : (int[]) arguments[i];
        clSetKernelArg(kernel, i, (long) Sizeof.cl_int * value.length, Pointer.to(value));
      }
    }
    long[] offset = {0, firstRow};
    long[] grid = {(long) width * device.items, rows};
    hasKernels = true;
    cl_event event = device.profiler == null ? null : new cl_event();
    clEnqueueNDRangeKernel(
        queue, kernel, 2, offset, grid, new long[] {device.items, 1}, 0, null, event);
    clFlush(queue);
    if (device.profiler != null) {
      device.profiler.accept(event);
    }
  }

  /** Waits for every command. */
  private void finish() {
    cl_event marker = new cl_event();
    clEnqueueMarkerWithWaitList(queue, 0, null, marker);
    await(marker);
    hasKernels = false;
  }

  /** Sleeps until a command of the first queue has ended, and releases its event. */
  private void await(cl_event event) {
    try {
      clFlush(queue);
      for (long nanos = FIRST_SLEEP_NANOS; !hasEnded(event); nanos += nanos / 8) {
        nanos = Math.min(nanos, LONGEST_SLEEP_NANOS);
        LockSupport.parkNanos(nanos);
      }
    } finally {
      clReleaseEvent(event);
    }
  }

  private static boolean hasEnded(cl_event event) {
    int[] status = new int[1];
    clGetEventInfo(
        event, CL_EVENT_COMMAND_EXECUTION_STATUS, Sizeof.cl_int, Pointer.to(status), null);
    if (status[0] < CL_COMPLETE) {
      throw new CLException("a command failed", status[0]);
    }
    return status[0] == CL_COMPLETE;
  }

  /** Gives everything back. A device that has failed may refuse some of it. */
  void release() {
    inboxes.forEach(inbox -> releases.push(() -> clReleaseEvent(inbox.copied)));
    kernels.values().forEach(kernel -> releases.push(() -> CL.clReleaseKernel(kernel)));
    while (!releases.isEmpty()) {
      try {
        releases.pop().run();
      } catch (CLException e) {
        // The failure that matters has been reported, and the driver frees the rest at the exit.
      }
    }
  }
}
