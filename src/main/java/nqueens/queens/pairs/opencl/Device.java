package nqueens.queens.pairs.opencl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.jocl.CL.CL_DEVICE_GLOBAL_MEM_SIZE;
import static org.jocl.CL.CL_DEVICE_MAX_COMPUTE_UNITS;
import static org.jocl.CL.CL_DEVICE_NAME;
import static org.jocl.CL.CL_DEVICE_TYPE;
import static org.jocl.CL.CL_DEVICE_TYPE_CPU;
import static org.jocl.CL.CL_DEVICE_TYPE_GPU;
import static org.jocl.CL.CL_DEVICE_VENDOR_ID;
import static org.jocl.CL.CL_DEVICE_VERSION;
import static org.jocl.CL.CL_DRIVER_VERSION;
import static org.jocl.CL.CL_PLATFORM_NAME;
import static org.jocl.CL.clGetDeviceIDs;
import static org.jocl.CL.clGetDeviceInfo;
import static org.jocl.CL.clGetPlatformIDs;
import static org.jocl.CL.clGetPlatformInfo;

import java.util.ArrayList;
import java.util.List;
import nqueens.NoDeviceException;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;
import org.jspecify.annotations.Nullable;

/**
 * One of this machine's OpenCL devices.
 *
 * @param number its place among the devices of all platforms, from 0
 * @param platform the name of its driver's platform
 */
public record Device(int number, String platform, cl_device_id id) {
  /** JOCL's own constant has its sign extended to 64 bits, which rusticl refuses. */
  private static final long EVERY_TYPE = 0xffff_ffffL;

  private static final String INSTALL =
      "; install your GPU's OpenCL driver and the loader (on Debian, ocl-icd-libopencl1)";

  /**
   * Every device, and at least one.
   *
   * @throws NoDeviceException if there is no driver
   */
  public static synchronized List<Device> all() {
    List<Device> devices = new ArrayList<>();
    List<String> answers = new ArrayList<>();
    try {
      // By default JOCL loads whatever file has its library's name in the shared temporary folder.
      System.setProperty("uniqueLibraryNames", "true");
      CL.setExceptionsEnabled(true);
      int[] count = new int[1];
      clGetPlatformIDs(0, null, count);
      cl_platform_id[] platforms = new cl_platform_id[count[0]];
      clGetPlatformIDs(platforms.length, platforms, null);
      for (cl_platform_id platform : platforms) {
        addDevices(platform, devices, answers);
      }
    } catch (LinkageError e) {
      // JOCL unpacks its native code there, and many clusters forbid running it.
      String folder = ", and set java.io.tmpdir to a folder that allows programs";
      throw new NoDeviceException("OpenCL cannot be loaded" + INSTALL + folder);
    } catch (CLException e) {
      throw new NoDeviceException("OpenCL has no working driver (" + error(e) + ")" + INSTALL);
    }
    if (devices.isEmpty()) {
      throw new NoDeviceException(
          "OpenCL finds no device (" + String.join("; ", answers) + ")" + INSTALL);
    }
    return devices;
  }

  private static void addDevices(
      cl_platform_id platform, List<Device> devices, List<String> answers) {
    String name = "a platform";
    try {
      name =
          text(
              (size, to, length) ->
                  clGetPlatformInfo(platform, CL_PLATFORM_NAME, size, to, length));
      int[] count = new int[1];
      clGetDeviceIDs(platform, EVERY_TYPE, 0, null, count);
      cl_device_id[] ids = new cl_device_id[count[0]];
      if (ids.length > 0) {
        clGetDeviceIDs(platform, EVERY_TYPE, ids.length, ids, null);
      }
      for (cl_device_id id : ids) {
        devices.add(new Device(devices.size(), name, id));
      }
      answers.add(name + " has " + ids.length);
    } catch (CLException e) {
      // A driver that is broken, or lacks its hardware, must not hide the other drivers' devices.
      answers.add(name + " answers " + error(e));
    }
  }

  private static String error(CLException e) {
    return CL.stringFor_errorCode(e.getStatus());
  }

  public String name() {
    return text(CL_DEVICE_NAME);
  }

  /** The number and the name, for messages and summaries. */
  public String label() {
    return number + " (" + name() + ")";
  }

  public String driverVersion() {
    return text(CL_DRIVER_VERSION);
  }

  private boolean isGpu() {
    return (wideNumber(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
  }

  /** What decides whether {@code --device gpu} takes it. */
  @SuppressWarnings("deprecation") // Drivers still answer, and nothing has replaced the property.
  DeviceChoice.Traits traits() {
    boolean integrated = number(CL.CL_DEVICE_HOST_UNIFIED_MEMORY) != 0;
    return new DeviceChoice.Traits(
        number,
        isGpu(),
        text(CL_DEVICE_VERSION),
        integrated,
        number(CL_DEVICE_VENDOR_ID),
        platform);
  }

  /** One of gpu, cpu and other. */
  public String type() {
    boolean isCpu = (wideNumber(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0;
    return isGpu() ? "gpu" : isCpu ? "cpu" : "other";
  }

  public long memoryBytes() {
    return wideNumber(CL_DEVICE_GLOBAL_MEM_SIZE);
  }

  public int computeUnits() {
    return number(CL_DEVICE_MAX_COMPUTE_UNITS);
  }

  private int number(int property) {
    int[] value = new int[1];
    clGetDeviceInfo(id, property, Sizeof.cl_uint, Pointer.to(value), null);
    return value[0];
  }

  /** Reads a property of 64 bits. */
  long wideNumber(int property) {
    long[] value = new long[1];
    clGetDeviceInfo(id, property, Sizeof.cl_ulong, Pointer.to(value), null);
    return value[0];
  }

  private String text(int property) {
    return text((size, to, length) -> clGetDeviceInfo(id, property, size, to, length));
  }

  /** One of OpenCL's calls that read a property. */
  private interface Property {
    void read(long size, @Nullable Pointer to, long[] length);
  }

  private static String text(Property property) {
    long[] length = new long[1];
    property.read(0, null, length);
    byte[] bytes = new byte[(int) length[0]];
    property.read(bytes.length, Pointer.to(bytes), length);
    // Unlike strip, this drops the closing zero byte too.
    return new String(bytes, UTF_8).trim();
  }
}
