package dev.vkglue.runtime.device;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_SPARSE_BINDING_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The choice of device and queues, on described devices. */
class AdapterTest {
  private static final int ALL =
      VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT | VK_QUEUE_TRANSFER_BIT;
  private static final int VIDEO_DECODE = 0x20;
  private static final Set<String> CORE =
      Set.of("dynamicRendering", "synchronization2", "timelineSemaphore");

  private static final Adapter SOFTWARE = adapter("llvmpipe", VK_PHYSICAL_DEVICE_TYPE_CPU, ALL);
  private static final Adapter INTEGRATED =
      adapter("Intel Iris", VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, ALL);
  private static final Adapter DISCRETE =
      adapter(
          "NVIDIA GeForce",
          VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
          ALL,
          VK_QUEUE_COMPUTE_BIT | VK_QUEUE_TRANSFER_BIT,
          VIDEO_DECODE | VK_QUEUE_TRANSFER_BIT,
          VK_QUEUE_TRANSFER_BIT | VK_QUEUE_SPARSE_BINDING_BIT);
  private static final Adapter OLD =
      new Adapter(
          "Old Radeon",
          VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
          VK_API_VERSION_1_2,
          List.of(ALL),
          Set.of(),
          Set.of());

  @Test
  void aDiscreteGpuComesFirstAndSoftwareLast() {
    assertThat(choose(List.of(SOFTWARE, INTEGRATED, DISCRETE), "")).isEqualTo(2);
    assertThat(choose(List.of(SOFTWARE, INTEGRATED), "")).isEqualTo(1);
    assertThat(choose(List.of(DISCRETE, DISCRETE), "")).isEqualTo(0);
  }

  @Test
  void anUnsuitableGpuLosesToASuitableOne() {
    assertThat(choose(List.of(OLD, SOFTWARE), "")).isEqualTo(1);
  }

  @Test
  void aPartOfANameChoosesInAnyLetterCase() {
    assertThat(choose(List.of(DISCRETE, INTEGRATED), "iris")).isEqualTo(1);
  }

  @Test
  void eachRefusalHasItsReason() {
    Adapter computeOnly =
        adapter("Accelerator", VK_PHYSICAL_DEVICE_TYPE_OTHER, VK_QUEUE_COMPUTE_BIT);
    Adapter lacking =
        new Adapter(
            "Partial",
            VK_PHYSICAL_DEVICE_TYPE_OTHER,
            VK_API_VERSION_1_3,
            List.of(ALL),
            Set.of(),
            Set.of("synchronization2", "timelineSemaphore"));
    String message =
        assertThrows(
                UnsupportedException.class, () -> choose(List.of(OLD, computeOnly, lacking), ""))
            .getMessage();
    assertThat(message).contains("Old Radeon: it has Vulkan 1.2, and vkglue needs 1.3");
    assertThat(message)
        .contains("Accelerator: none of its queue families does both graphics and compute");
    assertThat(message).contains("Partial: it lacks dynamicRendering");
  }

  @Test
  void aNameThatNoDeviceHasListsThoseThatThereAre() {
    assertThat(
            assertThrows(UnsupportedException.class, () -> choose(List.of(INTEGRATED), "radeon")))
        .hasMessageThat()
        .contains("Intel Iris: its name does not contain \"radeon\"");
  }

  @Test
  void noDeviceAtAllSaysWhatToInstall() {
    assertThat(assertThrows(UnsupportedException.class, () -> choose(List.of(), "")))
        .hasMessageThat()
        .containsMatch("mesa-vulkan-drivers|VK_(DRIVER_FILES|ICD_FILENAMES) is set");
  }

  @Test
  void theTransferFamilyIsTheOneThatDoesNothingElse() {
    assertThat(DISCRETE.transferFamily()).hasValue(3);
    assertThat(INTEGRATED.transferFamily()).isEmpty();
  }

  @Test
  void theMainFamilyNeedNotBeTheFirst() {
    assertThat(
            adapter(
                    "Any",
                    VK_PHYSICAL_DEVICE_TYPE_OTHER,
                    VK_QUEUE_TRANSFER_BIT,
                    VK_QUEUE_GRAPHICS_BIT,
                    ALL)
                .mainFamily())
        .hasValue(2);
  }

  @Test
  void theMainFamilyPresentsIfItCanAndElseAnother() {
    Adapter adapter = adapter("Any", VK_PHYSICAL_DEVICE_TYPE_OTHER, VK_QUEUE_COMPUTE_BIT, ALL, 0);
    assertThat(adapter.presentFamily(family -> true)).hasValue(1);
    assertThat(adapter.presentFamily(family -> family == 2)).hasValue(2);
    assertThat(adapter.presentFamily(family -> false)).isEmpty();
  }

  @Test
  void aFamilyThatIsOnlyForVideoGetsNoQueue() {
    assertThat(DISCRETE.usefulFamilies().toArray()).isEqualTo(new int[] {0, 1, 3});
    assertThat(DISCRETE.presentFamily(family -> family == 2)).isEmpty();
  }

  @Test
  void aPortabilityDeviceGetsItsSubsetExtension() {
    assertThat(Features.extensions(Set.of("VK_KHR_portability_subset", "VK_EXT_metal_objects")))
        .containsExactly("VK_KHR_portability_subset");
  }

  @Test
  void leavingAFeatureOffTakesThoseThatDependOnIt() {
    assertThat(
            Features.less(
                Set.of("multiview", "multiviewGeometryShader", "depthClamp"), Set.of("multiview")))
        .containsExactly("depthClamp");
  }

  private static int choose(List<Adapter> adapters, String name) {
    return Adapter.choose(adapters, name, Set.of());
  }

  private static Adapter adapter(String name, int type, Integer... families) {
    return new Adapter(name, type, VK_API_VERSION_1_3, List.of(families), Set.of(), CORE);
  }
}
