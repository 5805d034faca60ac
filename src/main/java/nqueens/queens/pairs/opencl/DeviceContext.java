package nqueens.queens.pairs.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jocl.CL.CL_BUILD_PROGRAM_FAILURE;
import static org.jocl.CL.CL_DEVICE_MAX_MEM_ALLOC_SIZE;
import static org.jocl.CL.CL_DEVICE_MAX_WORK_GROUP_SIZE;
import static org.jocl.CL.CL_INVALID_BUFFER_SIZE;
import static org.jocl.CL.CL_MEM_OBJECT_ALLOCATION_FAILURE;
import static org.jocl.CL.CL_OUT_OF_HOST_MEMORY;
import static org.jocl.CL.CL_OUT_OF_RESOURCES;
import static org.jocl.CL.clBuildProgram;
import static org.jocl.CL.clCreateContext;
import static org.jocl.CL.clCreateProgramWithSource;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.function.Consumer;
import nqueens.DeviceFailureException;
import org.apache.commons.io.IOUtils;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** A device with the kernels of {@code join.cl} compiled for it, and the sizes that suit it. */
final class DeviceContext {
  /** The masks in a word of the kernels. */
  static final int WORD = 32;

  /** The entries of a table that one work-item erases. */
  static final int ERASED = 16;

  /** The most that the 32 bits of an entry can hold. */
  static final long MAX_ENTRY = 0xffff_ffffL;

  /**
   * The words of targets in a group's tile. It fits the 32 KiB of local memory that every device
   * has. A larger one leaves a compute unit too few groups to hide their waits.
   */
  static final int TILE_WORDS = 16;

  private static final int MOST_ITEMS = 512;

  /** The least memory for each task that uses the device. Its lists may need 950 MiB of that. */
  private static final long BYTES_PER_JOINER = 1536L << 20;

  /** Hardly a task has longer lists. */
  private static final long MAX_LIST_BYTES = 4L << 30;

  final String label;
  final cl_device_id id;
  final cl_context context;
  final cl_program program;
  final int computeUnits;

  /** The work-items in a group. */
  final int items;

  /** The most tasks that use the device at once. */
  final int maxJoiners;

  /** The most that an entry of a table may hold. */
  final long maxEntry;

  /** Takes the event of each launch, which it must release. Only benchmarks have one. */
  final @Nullable Consumer<cl_event> profiler;

  private final long memoryBytes;
  private final long maxBufferBytes;

  DeviceContext(Device device) {
    this(device, kernels(), MAX_ENTRY, null);
  }

  /** Tests and benchmarks pass other kernels, or a limit that small lists can pass. */
  DeviceContext(
      Device device, String kernels, long maxEntry, @Nullable Consumer<cl_event> profiler) {
    this.maxEntry = maxEntry;
    this.profiler = profiler;
    label = device.label();
    id = device.id();
    computeUnits = device.computeUnits();
    long groupSize = device.wideNumber(CL_DEVICE_MAX_WORK_GROUP_SIZE);
    items = (int) Math.max(WORD, Math.min(MOST_ITEMS, Long.highestOneBit(groupSize)));
    memoryBytes = device.memoryBytes();
    maxBufferBytes = device.wideNumber(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    maxJoiners = (int) Math.max(2, memoryBytes / BYTES_PER_JOINER);
    try {
      context = clCreateContext(null, 1, new cl_device_id[] {id}, null, null, null);
      program = clCreateProgramWithSource(context, 1, new String[] {kernels}, null, null);
      String options = "-w -D ITEMS=" + items + " -D WORDS=" + TILE_WORDS + " -D ERASED=" + ERASED;
      clBuildProgram(program, 0, null, options, null, null);
    } catch (CLException e) {
      throw failure(e);
    }
  }

  /** The memory in which each of so many tasks may keep lists: together, two thirds of it all. */
  long listBytes(int tasks) {
    return Math.min(Math.min(MAX_LIST_BYTES, maxBufferBytes), memoryBytes * 2 / 3 / tasks);
  }

  static String kernels() {
    try {
      return IOUtils.toString(DeviceContext.class.getResource("join.cl"), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  DeviceFailureException failure(CLException cause) {
    int status = cause.getStatus();
    String failed = "failed with " + CL.stringFor_errorCode(status);
    String fault =
        switch (status) {
          case CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY ->
              "ran out of memory; use fewer threads";
          case CL_INVALID_BUFFER_SIZE -> "has too little memory for this board";
          // Drivers also report a kernel that crashed in this way.
          case CL_OUT_OF_RESOURCES -> failed + "; if it is short of memory, use fewer threads";
          case CL_BUILD_PROGRAM_FAILURE -> "cannot compile the kernels" + firstError(cause);
          default -> failed;
        };
    return failure(fault, cause);
  }

  /** JOCL puts the compiler's log in the exception's message. */
  private static String firstError(CLException cause) {
    return String.valueOf(cause.getMessage())
        .lines()
        .filter(line -> line.toLowerCase(Locale.ROOT).contains("error"))
        .map(line -> ": " + line.strip())
        .findFirst()
        .orElse("");
  }

  DeviceFailureException failure(String fault, Throwable cause) {
    return new DeviceFailureException("device " + label + " " + fault, cause);
  }
}
