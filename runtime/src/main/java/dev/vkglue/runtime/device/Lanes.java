package dev.vkglue.runtime.device;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkDevice;

/** The main queue and, where the device has one, the queue that only transfers. */
final class Lanes {
  final Lane main;
  final @Nullable Lane transfer;

  private final VkDevice device;

  Lanes(Device device, Adapter adapter) {
    this.device = device.handle();
    this.main = new Lane(device, adapter.mainFamily().orElseThrow());
    try {
      OptionalInt family = adapter.transferFamily();
      this.transfer = family.isPresent() ? new Lane(device, family.getAsInt()) : null;
    } catch (VulkanException e) {
      main.close();
      throw e;
    }
  }

  /** Submits to the main queue, behind all that the other has been given. */
  void submit(Batch batch, long wait, long signal) {
    main.submit(batch, transfer, wait, signal);
  }

  /** Unlike vkDeviceWaitIdle it visits no idle queue, which takes NVIDIA's driver 0.5 ms. */
  void awaitAll() {
    main.awaitAll();
    if (transfer != null) {
      transfer.awaitAll();
    }
  }

  /** Waits for every queue, and never throws. Returns false if the device is lost. */
  boolean drain() {
    int result = vkDeviceWaitIdle(device);
    if (result == VK_SUCCESS || result == VK_ERROR_DEVICE_LOST) {
      return result == VK_SUCCESS;
    }
    // That call may need memory, and nothing may be destroyed while it is in use.
    try {
      awaitAll();
      return true;
    } catch (VulkanException e) {
      return false;
    }
  }

  void close() {
    main.close();
    if (transfer != null) {
      transfer.close();
    }
  }
}
