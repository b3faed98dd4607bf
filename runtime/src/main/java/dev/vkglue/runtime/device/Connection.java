package dev.vkglue.runtime.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_KHR_SURFACE_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkQueue;

/**
 * A {@code VkDevice} and what is known of it: one that vkglue created, or an engine's.
 *
 * @param features those that are enabled
 * @param queue the engine's queue, where the device is an engine's
 * @param release destroys what vkglue created
 */
record Connection(
    VkDevice handle,
    Adapter adapter,
    Set<String> features,
    @Nullable VkQueue queue,
    Runnable release) {
  static Connection create(GpuOptions options) {
    return DriverThread.call(() -> open(options));
  }

  private static Connection open(GpuOptions options) {
    Instance instance = new Instance(options);
    try {
      List<VkPhysicalDevice> all = instance.physicalDevices();
      List<Adapter> adapters = all.stream().map(Adapter::describe).toList();
      int chosen = Adapter.choose(adapters, options.device, options.deviceExtensions);
      Adapter adapter = adapters.get(chosen);
      Set<String> features = Features.less(adapter.features(), options.without);
      VkDevice device =
          createDevice(
              all.get(chosen),
              adapter,
              features,
              instance.has(VK_KHR_SURFACE_EXTENSION_NAME),
              options);
      return new Connection(
          device,
          adapter,
          features,
          null,
          () ->
              DriverThread.run(
                  () -> {
                    vkDestroyDevice(device, null);
                    instance.close();
                  }));
    } catch (RuntimeException | Error e) {
      instance.close();
      throw e;
    }
  }

  static Connection adopt(VkQueue queue, int family, Set<String> enabled) {
    VkDevice device = queue.getDevice();
    if (!device.getCapabilities().Vulkan13
        || !enabled.containsAll(Set.of("synchronization2", "timelineSemaphore"))) {
      throw new IllegalArgumentException(
          "vkglue needs an instance of Vulkan 1.3, and a device with synchronization2 and timelineSemaphore. Enable both, and name them here.");
    }
    Adapter whole = Adapter.describe(device.getPhysicalDevice());
    // The engine created no queue of the other families, or uses them itself.
    List<Integer> families =
        IntStream.range(0, whole.families().size())
            .mapToObj(i -> i == family ? whole.families().get(i) : 0)
            .toList();
    Adapter adapter =
        new Adapter(
            whole.name(),
            whole.type(),
            whole.apiVersion(),
            families,
            whole.extensions(),
            whole.features());
    if (adapter.mainFamily().isEmpty()) {
      throw new IllegalArgumentException(
          "Queue family "
              + family
              + " does not do both graphics and compute. Pass a queue that does.");
    }
    return new Connection(device, adapter, enabled, queue, () -> {});
  }

  private static VkDevice createDevice(
      VkPhysicalDevice physical,
      Adapter adapter,
      Set<String> features,
      boolean surfaces,
      GpuOptions options) {
    try (MemoryStack stack = stackPush()) {
      int[] families = adapter.usefulFamilies().toArray();
      VkDeviceQueueCreateInfo.Buffer queues =
          VkDeviceQueueCreateInfo.calloc(families.length, stack);
      for (int i = 0; i < families.length; i++) {
        queues
            .get(i)
            .sType$Default()
            .queueFamilyIndex(families[i])
            .pQueuePriorities(stack.floats(1));
      }
      Set<String> extensions = new TreeSet<>(Features.extensions(adapter.extensions()));
      extensions.addAll(options.deviceExtensions);
      if (surfaces && adapter.extensions().contains(VK_KHR_SWAPCHAIN_EXTENSION_NAME)) {
        extensions.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
      }
      VkDeviceCreateInfo info =
          VkDeviceCreateInfo.calloc(stack)
              .sType$Default()
              .pNext(Features.enabling(stack, adapter.extensions(), features))
              .pQueueCreateInfos(queues)
              .ppEnabledExtensionNames(Handles.strings(stack, extensions));
      options.moreFeatures.accept(info, stack);
      PointerBuffer created = stack.mallocPointer(1);
      VulkanException.check(vkCreateDevice(physical, info, null, created), "vkCreateDevice");
      return new VkDevice(created.get(0), physical, info, VK_API_VERSION_1_3);
    }
  }
}
