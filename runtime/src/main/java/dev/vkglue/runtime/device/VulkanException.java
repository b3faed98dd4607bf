package dev.vkglue.runtime.device;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_EXTENSION_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_FEATURE_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_FORMAT_NOT_SUPPORTED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_MEMORY_MAP_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;
import static org.lwjgl.vulkan.VK10.VK_ERROR_UNKNOWN;
import static org.lwjgl.vulkan.VK11.VK_ERROR_OUT_OF_POOL_MEMORY;

import org.lwjgl.vulkan.EXTDebugReport;

/** A failure of the driver, with the call and its result. A caller's mistake is never one. */
public class VulkanException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int result;

  VulkanException(String message, int result) {
    super(message);
    this.result = result;
  }

  /** The {@code VkResult}. */
  public final int result() {
    return result;
  }

  /**
   * Throws the exception of a result that is an error.
   *
   * @hidden
   */
  public static int check(int result, String call) {
    if (result < 0) {
      throw of(result, call);
    }
    return result;
  }

  private static VulkanException of(int result, String call) {
    String failed = call + " failed with " + name(result) + ".";
    return switch (result) {
      case VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_TOO_MANY_OBJECTS ->
          new OutOfMemory(
              failed + " Close what is no longer needed, or ask for less; the Gpu is still usable.",
              result);
      case VK_ERROR_DEVICE_LOST ->
          new DeviceLost(
              failed
                  + " A shader may have run too long or followed a bad address. Close the Gpu and create another.",
              result);
      case VK_ERROR_SURFACE_LOST_KHR ->
          new SurfaceLost(failed + " Close the window and open another.", result);
      default -> new VulkanException(failed, result);
    };
  }

  private static String name(int result) {
    return switch (result) {
      case VK_ERROR_OUT_OF_HOST_MEMORY -> "VK_ERROR_OUT_OF_HOST_MEMORY";
      case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "VK_ERROR_OUT_OF_DEVICE_MEMORY";
      case VK_ERROR_INITIALIZATION_FAILED -> "VK_ERROR_INITIALIZATION_FAILED";
      case VK_ERROR_DEVICE_LOST -> "VK_ERROR_DEVICE_LOST";
      case VK_ERROR_MEMORY_MAP_FAILED -> "VK_ERROR_MEMORY_MAP_FAILED";
      case VK_ERROR_LAYER_NOT_PRESENT -> "VK_ERROR_LAYER_NOT_PRESENT";
      case VK_ERROR_EXTENSION_NOT_PRESENT -> "VK_ERROR_EXTENSION_NOT_PRESENT";
      case VK_ERROR_FEATURE_NOT_PRESENT -> "VK_ERROR_FEATURE_NOT_PRESENT";
      case VK_ERROR_INCOMPATIBLE_DRIVER -> "VK_ERROR_INCOMPATIBLE_DRIVER";
      case VK_ERROR_TOO_MANY_OBJECTS -> "VK_ERROR_TOO_MANY_OBJECTS";
      case VK_ERROR_FORMAT_NOT_SUPPORTED -> "VK_ERROR_FORMAT_NOT_SUPPORTED";
      case VK_ERROR_UNKNOWN -> "VK_ERROR_UNKNOWN";
      case VK_ERROR_OUT_OF_POOL_MEMORY -> "VK_ERROR_OUT_OF_POOL_MEMORY";
      case VK_ERROR_SURFACE_LOST_KHR -> "VK_ERROR_SURFACE_LOST_KHR";
      case VK_ERROR_NATIVE_WINDOW_IN_USE_KHR -> "VK_ERROR_NATIVE_WINDOW_IN_USE_KHR";
      case EXTDebugReport.VK_ERROR_VALIDATION_FAILED_EXT -> "VK_ERROR_VALIDATION_FAILED_EXT";
      default -> "VkResult " + result;
    };
  }

  /** The host or the device has no memory left for this. */
  public static final class OutOfMemory extends VulkanException {
    private static final long serialVersionUID = 1;

    OutOfMemory(String message, int result) {
      super(message, result);
    }
  }

  /** The device has stopped, and only closing works from here on. */
  public static final class DeviceLost extends VulkanException {
    private static final long serialVersionUID = 1;

    DeviceLost(String message, int result) {
      super(message, result);
    }
  }

  /** A window can no longer be drawn to. */
  public static final class SurfaceLost extends VulkanException {
    private static final long serialVersionUID = 1;

    SurfaceLost(String message, int result) {
      super(message, result);
    }
  }
}
