package dev.vkglue.runtime.window;

import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.VK10.VK_TRUE;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.VulkanException;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** A window's surface, and what the device can do with it. */
final class Surface {
  final long handle;

  private final VkPhysicalDevice physical;

  Surface(Device device, long window) {
    this.physical = device.handle().getPhysicalDevice();
    this.handle =
        Handles.create(
            "glfwCreateWindowSurface",
            (stack, out) -> glfwCreateWindowSurface(physical.getInstance(), window, null, out));
  }

  boolean presentsFrom(int family) {
    int[] supported = new int[1];
    VulkanException.check(
        vkGetPhysicalDeviceSurfaceSupportKHR(physical, family, handle, supported),
        "vkGetPhysicalDeviceSurfaceSupportKHR");
    return supported[0] == VK_TRUE;
  }

  VkSurfaceCapabilitiesKHR capabilities() {
    VkSurfaceCapabilitiesKHR capabilities = VkSurfaceCapabilitiesKHR.create();
    VulkanException.check(
        vkGetPhysicalDeviceSurfaceCapabilitiesKHR(physical, handle, capabilities),
        "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
    return capabilities;
  }

  List<SwapchainChoice.Offer> formats() {
    int[] count = new int[1];
    VulkanException.check(
        vkGetPhysicalDeviceSurfaceFormatsKHR(physical, handle, count, null),
        "vkGetPhysicalDeviceSurfaceFormatsKHR");
    VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.create(count[0]);
    VulkanException.check(
        vkGetPhysicalDeviceSurfaceFormatsKHR(physical, handle, count, formats),
        "vkGetPhysicalDeviceSurfaceFormatsKHR");
    return formats.stream()
        .map(offer -> new SwapchainChoice.Offer(offer.format(), offer.colorSpace()))
        .toList();
  }

  List<Integer> presentModes() {
    int[] count = new int[1];
    VulkanException.check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(physical, handle, count, null),
        "vkGetPhysicalDeviceSurfacePresentModesKHR");
    int[] modes = new int[count[0]];
    VulkanException.check(
        vkGetPhysicalDeviceSurfacePresentModesKHR(physical, handle, count, modes),
        "vkGetPhysicalDeviceSurfacePresentModesKHR");
    return Arrays.stream(modes).boxed().toList();
  }

  void destroy() {
    vkDestroySurfaceKHR(physical.getInstance(), handle, null);
  }
}
