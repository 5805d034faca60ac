package nqueens.cli.queens;

import com.google.gson.JsonObject;
import java.util.List;
import nqueens.cli.options.Subcommand;
import nqueens.cli.terminal.DataWriter;
import nqueens.cli.terminal.Units;
import nqueens.queens.pairs.opencl.Device;
import nqueens.queens.pairs.opencl.DeviceChoice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code nqueens devices}: lists what {@code --device} can choose. */
@Command(
    name = "devices",
    header = "List the OpenCL devices, with their numbers for --device.",
    exitCodeList = {"0:Done", "2:Bad usage, or OpenCL has no driver or no device"},
    footer = {"  nqueens devices", "  nqueens -n 22 --only total --device 0"})
public final class DevicesCommand extends Subcommand {
  @Option(names = "--json", description = "Print one JSON object for each device.")
  private boolean json;

  @Override
  public void run() {
    StringBuilder lines = new StringBuilder();
    List<Device> all = Device.all();
    List<Device> useful = DeviceChoice.usefulGpus(all);
    for (Device device : all) {
      boolean taken = useful.contains(device);
      lines.append(json ? asJson(device, taken) : asText(device, taken)).append('\n');
    }
    DataWriter.print(lines.toString());
  }

  private static String asText(Device device, boolean taken) {
    return String.format(
        "%s: %s (%s, %s compute units, %s, %s, driver %s)%s",
        device.number(),
        device.name(),
        device.type(),
        device.computeUnits(),
        Units.bytes((double) device.memoryBytes()),
        device.platform(),
        device.driverVersion(),
        taken ? ", taken by --device gpu" : "");
  }

  private static String asJson(Device device, boolean taken) {
    JsonObject object = new JsonObject();
    object.addProperty("number", device.number());
    object.addProperty("name", device.name());
    object.addProperty("type", device.type());
    object.addProperty("compute_units", device.computeUnits());
    object.addProperty("memory_bytes", device.memoryBytes());
    object.addProperty("driver", device.driverVersion());
    object.addProperty("platform", device.platform());
    object.addProperty("taken_by_gpu", taken);
    return object.toString();
  }
}
