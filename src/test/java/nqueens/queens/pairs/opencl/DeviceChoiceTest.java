package nqueens.queens.pairs.opencl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import nqueens.NQueens;
import nqueens.NoDeviceException;
import nqueens.queens.pairs.opencl.DeviceChoice.Traits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceChoiceTest {
  private static final int AMD = 0x1002;
  private static final int INTEL = 0x8086;
  private static final int NVIDIA = 0x10de;

  @ParameterizedTest
  @ValueSource(strings = {"", "cpu", "0,", "-1", "0;1", "gpu,0", "1.5", "99999999999"})
  void aBadChoiceIsRefused(String text) {
    assertThatIllegalArgumentException().isThrownBy(() -> new NQueens(8).device(text));
  }

  @Test
  void aMissingDeviceIsRefusedWithThoseThatCanBeChosen() {
    Device device = TestDevice.device();
    assertThat(DeviceChoice.parse(" 0, 0").among(List.of(device))).containsExactly(device);
    assertThatThrownBy(() -> new NQueens(2).device("0,999").count())
        .isInstanceOf(NoDeviceException.class)
        .hasMessageContainingAll("999", device.label());
  }

  @Test
  void gpuLeavesOutProcessorsAndOldVersions() {
    Traits processor = new Traits(0, false, "OpenCL 3.0 PoCL", true, INTEL, "PoCL");
    Traits old = new Traits(1, true, "OpenCL 1.1 Mesa 22.3.6", false, AMD, "Clover");
    Traits able = new Traits(2, true, "OpenCL 1.2 ", false, AMD, "Apple");
    assertThat(DeviceChoice.useful(List.of(processor, old))).isEmpty();
    assertThat(DeviceChoice.useful(List.of(processor, old, able))).containsExactly(2);
  }

  @Test
  void anIntegratedGpuIsTakenOnlyAlone() {
    Traits integrated = new Traits(0, true, "OpenCL 3.0 NEO", true, INTEL, "Intel");
    assertThat(DeviceChoice.useful(List.of(integrated))).containsExactly(0);
    assertThat(DeviceChoice.useful(List.of(integrated, card(1, NVIDIA, "CUDA"))))
        .containsExactly(1);
  }

  @Test
  void eachCardIsTakenOnceUnderItsVendorsDriver() {
    List<Traits> cards =
        List.of(
            card(0, AMD, "rusticl"),
            card(1, AMD, "rusticl"),
            card(2, INTEL, "rusticl"),
            card(3, AMD, "ROCm"),
            card(4, AMD, "ROCm"));
    assertThat(DeviceChoice.useful(cards)).containsExactly(2, 3, 4);
  }

  private static Traits card(int number, int vendor, String platform) {
    return new Traits(number, true, "OpenCL 3.0 ", false, vendor, platform);
  }
}
