package dev.vkglue.tests.faults;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;

import dev.vkglue.tests.Interposer;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** Adds a last queue family to the real device, whose queue is that of the first. */
final class ExtraFamily {
  private final int flags;
  private int index;

  ExtraFamily(int flags) {
    this.flags = flags;
  }

  static boolean changes(String function) {
    return function.matches(
        "vk(GetPhysicalDeviceQueueFamilyProperties|CreateDevice|GetDeviceQueue)");
  }

  int index() {
    return index;
  }

  /** Passes any call on, changed if need be. */
  long handle(Interposer.Call call) {
    long[] a = call.arguments;
    switch (call.function) {
      case "vkGetPhysicalDeviceQueueFamilyProperties" -> {
        call.forward();
        index = memGetInt(a[1]);
        memPutInt(a[1], index + 1);
        if (a[2] != 0) {
          memPutInt(a[2] + (long) index * VkQueueFamilyProperties.SIZEOF, flags);
        }
        return 0;
      }
      case "vkCreateDevice" ->
          VkDeviceCreateInfo.nqueueCreateInfoCount(
              a[1], VkDeviceCreateInfo.nqueueCreateInfoCount(a[1]) - 1);
      case "vkGetDeviceQueue" -> a[1] = (int) a[1] == index ? 0 : a[1];
      default -> {}
    }
    return call.forward();
  }
}
