package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_VERSION_MAJOR;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;

/**
 * Tells Mesa's software driver, whose faults give wrong pixels. Version 22.3, which Debian 12
 * ships, has more of them than 26. The versions between count as the old one.
 *
 * @hidden
 */
public final class Lavapipe {
  private static final int MESA_SOFTWARE_VENDOR = 0x10005;
  private static final int FIRST_NEW_VERSION = 26;

  private Lavapipe() {}

  public static boolean drives(Device device) {
    return device.properties().vendorID() == MESA_SOFTWARE_VENDOR;
  }

  public static boolean isOld(Device device) {
    return drives(device)
        && VK_VERSION_MAJOR(device.properties().driverVersion()) < FIRST_NEW_VERSION;
  }

  static void refuseIfOld(Device device, String fault, String fix) {
    if (isOld(device)) {
      throw new UnsupportedException(
          "%s %s. %s, or use Mesa %d or later."
              .formatted(device.name(), fault, fix, FIRST_NEW_VERSION));
    }
  }
}
