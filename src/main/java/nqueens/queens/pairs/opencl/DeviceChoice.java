package nqueens.queens.pairs.opencl;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import nqueens.NoDeviceException;

/**
 * Which devices a user wants, on whichever machine a task runs.
 *
 * @param numbers as {@link Device#all} numbers them; empty for the useful GPUs
 */
public record DeviceChoice(List<Integer> numbers) implements Serializable {
  public DeviceChoice {
    numbers = List.copyOf(new TreeSet<>(numbers));
  }

  /** Reads {@code gpu}, or numbers with commas between them. */
  public static DeviceChoice parse(String text) {
    List<Integer> numbers = new ArrayList<>();
    if (!text.strip().equalsIgnoreCase("gpu")) {
      for (String number : text.split(",", -1)) {
        if (!number.strip().matches("\\d{1,9}")) {
          throw new IllegalArgumentException(
              "'" + text + "' is not gpu, or device numbers such as 0,2");
        }
        numbers.add(Integer.valueOf(number.strip()));
      }
    }
    return new DeviceChoice(numbers);
  }

  /**
   * The chosen devices of this machine.
   *
   * @throws NoDeviceException if there is no driver, or no such device
   */
  List<Device> devices() {
    return among(Device.all());
  }

  /** The labels of the {@link #devices}. */
  public List<String> labels() {
    return devices().stream().map(Device::label).toList();
  }

  List<Device> among(List<Device> all) {
    List<Device> chosen = new ArrayList<>();
    for (int number : numbers) {
      if (number >= all.size()) {
        throw missing("there is no OpenCL device " + number, all);
      }
      chosen.add(all.get(number));
    }
    if (numbers.isEmpty()) {
      chosen.addAll(usefulGpus(all));
    }
    if (chosen.isEmpty()) {
      throw missing(
          "OpenCL finds no GPU of version 1.2 or later; install its vendor's OpenCL driver", all);
    }
    return chosen;
  }

  /**
   * What decides whether a device is a useful GPU.
   *
   * @param version as OpenCL words it, such as {@code OpenCL 3.0 CUDA}
   * @param vendor the same under each of a card's drivers
   */
  record Traits(
      int number, boolean gpu, String version, boolean integrated, int vendor, String platform) {}

  /** The devices that {@code gpu} stands for. */
  public static List<Device> usefulGpus(List<Device> all) {
    return useful(all.stream().map(Device::traits).toList()).stream().map(all::get).toList();
  }

  /**
   * The numbers of the GPUs that can run the kernels. An integrated one beside a discrete one would
   * only take power from the threads that feed them. Two drivers may offer one card, so each
   * vendor's cards come from one platform: Mesa's only if there is no other.
   */
  static List<Integer> useful(List<Traits> all) {
    List<Traits> able =
        all.stream()
            .filter(one -> one.gpu && !one.version.matches("OpenCL 1\\.[01]\\b.*"))
            .toList();
    boolean anyDiscrete = able.stream().anyMatch(one -> !one.integrated);
    List<Traits> fast = able.stream().filter(one -> !one.integrated || !anyDiscrete).toList();
    Map<Integer, String> platforms = new HashMap<>();
    for (Traits one : fast) {
      platforms.merge(
          one.vendor, one.platform, (first, next) -> first.equals("rusticl") ? next : first);
    }
    return fast.stream()
        .filter(one -> one.platform.equals(platforms.get(one.vendor)))
        .map(Traits::number)
        .toList();
  }

  private static NoDeviceException missing(String fault, List<Device> all) {
    List<String> labels = all.stream().map(Device::label).toList();
    return new NoDeviceException(fault + "; you can choose " + String.join(", ", labels));
  }
}
