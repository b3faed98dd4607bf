package dev.vkglue.runtime.device;

import static java.util.stream.Collectors.joining;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_OTHER;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_TRANSFER_BIT;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/**
 * A physical device as plain facts, so that the choice among them needs no driver.
 *
 * @param type its {@code VkPhysicalDeviceType}
 * @param families the {@code VkQueueFlags} of each queue family
 */
record Adapter(
    String name,
    int type,
    int apiVersion,
    List<Integer> families,
    Set<String> extensions,
    Set<String> features) {
  private static final int SHADES = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
  private static final int VIDEO_AND_OPTICAL_FLOW = 0x20 | 0x40 | 0x100;
  private static final List<String> REQUIRED =
      List.of("dynamicRendering", "synchronization2", "timelineSemaphore");
  private static final List<Integer> RANKING =
      List.of(
          VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU,
          VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU,
          VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,
          VK_PHYSICAL_DEVICE_TYPE_OTHER,
          VK_PHYSICAL_DEVICE_TYPE_CPU);

  static Adapter describe(VkPhysicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      vkGetPhysicalDeviceProperties(device, properties);
      IntBuffer count = stack.mallocInt(1);
      vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
      VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
      vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
      Set<String> extensions =
          Handles.extensions(
              "vkEnumerateDeviceExtensionProperties",
              (n, all) -> vkEnumerateDeviceExtensionProperties(device, (ByteBuffer) null, n, all));
      return new Adapter(
          properties.deviceNameString(),
          properties.deviceType(),
          properties.apiVersion(),
          families.stream().map(VkQueueFamilyProperties::queueFlags).toList(),
          extensions,
          properties.apiVersion() < VK_API_VERSION_1_3
              ? Set.of()
              : Features.supported(device, extensions));
    }
  }

  /**
   * The index of the best suitable device whose name contains {@code wanted}; the first, among
   * equals.
   */
  static int choose(List<Adapter> adapters, String wanted, Set<String> extensions) {
    if (adapters.isEmpty()) {
      throw new UnsupportedException("No Vulkan driver found a device. " + Instance.driverAdvice());
    }
    return IntStream.range(0, adapters.size())
        .boxed()
        .filter(i -> adapters.get(i).refusal(wanted, extensions).isEmpty())
        .min(Comparator.comparingInt(i -> RANKING.indexOf(adapters.get(i).type)))
        .orElseThrow(
            () ->
                new UnsupportedException(
                    adapters.stream()
                        .map(
                            adapter ->
                                "\n  "
                                    + adapter.name
                                    + ": "
                                    + adapter.refusal(wanted, extensions).orElseThrow())
                        .collect(
                            joining(
                                "",
                                "No device is suitable.",
                                wanted.isEmpty()
                                    ? "\nUpdate the driver."
                                    : "\nChange VKGLUE_DEVICE, or GpuOptions.device."))));
  }

  Optional<String> refusal(String wanted, Set<String> neededExtensions) {
    if (!name.toLowerCase(Locale.ROOT).contains(wanted.toLowerCase(Locale.ROOT))) {
      return Optional.of("its name does not contain \"" + wanted + "\"");
    }
    if (apiVersion < VK_API_VERSION_1_3) {
      return Optional.of(
          "it has Vulkan %d.%d, and vkglue needs 1.3"
              .formatted(VK_API_VERSION_MAJOR(apiVersion), VK_API_VERSION_MINOR(apiVersion)));
    }
    if (mainFamily().isEmpty()) {
      return Optional.of("none of its queue families does both graphics and compute");
    }
    return Stream.concat(
            REQUIRED.stream().filter(feature -> !features.contains(feature)),
            neededExtensions.stream().filter(extension -> !extensions.contains(extension)))
        .findFirst()
        .map(missing -> "it lacks " + missing);
  }

  /**
   * The family for graphics and compute. Vulkan promises one that does both, where any does
   * graphics.
   */
  OptionalInt mainFamily() {
    return family(SHADES, 0);
  }

  /** The family that only transfers, which is a copy engine that runs beside the rest. */
  OptionalInt transferFamily() {
    return family(VK_QUEUE_TRANSFER_BIT, SHADES | VIDEO_AND_OPTICAL_FLOW);
  }

  /**
   * The families to create a queue of, before it is known which one presents. Those that are only
   * for video are left out, since each takes NVIDIA's driver 20 ms.
   */
  IntStream usefulFamilies() {
    return IntStream.range(0, families.size())
        .filter(
            i ->
                (families.get(i) & SHADES) != 0 || (families.get(i) & VIDEO_AND_OPTICAL_FLOW) == 0);
  }

  /** The family to present from: the main one if it can. */
  OptionalInt presentFamily(IntPredicate presents) {
    return IntStream.concat(mainFamily().stream(), usefulFamilies()).filter(presents).findFirst();
  }

  private OptionalInt family(int with, int without) {
    return IntStream.range(0, families.size())
        .filter(i -> (families.get(i) & (with | without)) == with)
        .findFirst();
  }
}
