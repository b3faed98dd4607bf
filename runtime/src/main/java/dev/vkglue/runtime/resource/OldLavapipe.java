package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;

/**
 * Lavapipe 22.3, which Debian 12 ships, has faults that give wrong pixels; lavapipe 26 has none of
 * them. The versions between count as the old one.
 *
 * @hidden
 */
public final class OldLavapipe {
  private static final int MESA_SOFTWARE_VENDOR = 0x10005;
  private static final int FIRST_SOUND_VERSION = 26;

  private OldLavapipe() {}

  public static boolean drives(Device device) {
    try (MemoryStack stack = stackPush()) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      vkGetPhysicalDeviceProperties(device.handle().getPhysicalDevice(), properties);
      return properties.vendorID() == MESA_SOFTWARE_VENDOR
          && VK_VERSION_MAJOR(properties.driverVersion()) < FIRST_SOUND_VERSION;
    }
  }

  static void refuse(Device device, String fault, String fix) {
    if (drives(device)) {
      throw new UnsupportedException(
          "%s %s. %s, or use Mesa %d or later."
              .formatted(device.name(), fault, fix, FIRST_SOUND_VERSION));
    }
  }
}
