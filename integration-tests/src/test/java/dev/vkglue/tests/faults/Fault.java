package dev.vkglue.tests.faults;

import dev.vkglue.runtime.device.VulkanException;
import java.util.regex.Pattern;
import org.lwjgl.vulkan.KHRSurface;
import org.lwjgl.vulkan.VK10;

/** A failure of the driver, with the functions that the specification lets return it. */
enum Fault {
  /** One call finds no memory. */
  OUT_OF_MEMORY(
      VK10.VK_ERROR_OUT_OF_HOST_MEMORY,
      VulkanException.OutOfMemory.class,
      "Create|Allocate|Enumerate|Bind|Map|Flush|Invalidate|Wait|Acquire|(Begin|End|Reset)Command"
          + "|Queue(Submit|Wait|Present)|DeviceWait|SetDebugUtilsObject|GetSemaphoreCounter"
          + "|GetQueryPoolResults|GetPipelineCacheData|GetSwapchainImages"
          + "|GetPhysicalDevice(Surface|ImageFormat)"),

  /** The heap stays full, so that VMA's smaller attempts fail too. */
  HEAP_FULL(
      VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY, VulkanException.OutOfMemory.class, "AllocateMemory"),

  DEVICE_LOST(
      VK10.VK_ERROR_DEVICE_LOST,
      VulkanException.DeviceLost.class,
      "Create(Device$|Swapchain)|Wait|AcquireNext|Queue(Submit|Wait|Present)|DeviceWait"
          + "|GetSemaphoreCounter|GetQueryPoolResults"),

  SURFACE_LOST(
      KHRSurface.VK_ERROR_SURFACE_LOST_KHR,
      VulkanException.SurfaceLost.class,
      "CreateSwapchain|AcquireNext|QueuePresent|GetPhysicalDeviceSurface");

  final int result;
  final Class<? extends VulkanException> exception;
  private final Pattern functions;

  Fault(int result, Class<? extends VulkanException> exception, String functions) {
    this.result = result;
    this.exception = exception;
    this.functions = Pattern.compile("vk(" + functions + ")");
  }

  boolean canStrike(String function) {
    return functions.matcher(function).lookingAt();
  }

  /** Whether later calls fail too. */
  boolean lasts() {
    return this != OUT_OF_MEMORY;
  }

  /** After a loss, the specification counts work as done and a presentation as enqueued. */
  boolean takesEffect(String function) {
    return (this == DEVICE_LOST || this == SURFACE_LOST)
        && (function.contains("Wait") || function.contains("QueuePresent"));
  }
}
