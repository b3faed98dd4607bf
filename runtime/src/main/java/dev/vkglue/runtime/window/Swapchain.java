package dev.vkglue.runtime.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.RenderTarget;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A swapchain of one size, with a target for each of its images. */
final class Swapchain {
  /** An image; only its own presentation tells when its semaphore is free again. */
  record Entry(Texture texture, RenderTarget target, long rendered) {}

  final long handle;
  private final int width;
  private final int height;
  private final int usage;
  private final Format color;
  final List<Entry> images = new ArrayList<>();

  private final Resources resources;
  private final Device device;
  private final List<Texture> textures = new ArrayList<>();
  private final List<Long> semaphores = new ArrayList<>();

  Swapchain(Resources resources, VkSwapchainCreateInfoKHR info, TargetFormat format) {
    this.resources = resources;
    this.device = resources.device();
    this.width = info.imageExtent().width();
    this.height = info.imageExtent().height();
    this.usage = info.imageUsage();
    this.color = format.colors().get(0);
    this.handle =
        Handles.create(
            "vkCreateSwapchainKHR",
            (stack, out) -> vkCreateSwapchainKHR(device.handle(), info, null, out));
    try {
      createTargets(format);
    } catch (RuntimeException e) {
      destroy();
      throw e;
    }
  }

  static long semaphore(Device device) {
    return Handles.create(
        "vkCreateSemaphore",
        (stack, out) ->
            vkCreateSemaphore(
                device.handle(), VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, out));
  }

  Texture borrow(long image) {
    return resources.borrow(
        TextureSpec.of(width, height, color),
        image,
        usage,
        VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
  }

  /** Destroys it, on a device that is idle. */
  void destroy() {
    textures.forEach(Texture::close);
    semaphores.forEach(semaphore -> vkDestroySemaphore(device.handle(), semaphore, null));
    vkDestroySwapchainKHR(device.handle(), handle, null);
  }

  /**
   * Frames share the depth and the multisampled colour, since each pass waits for the one before.
   */
  private void createTargets(TargetFormat format) {
    Texture depth = shared(requireNonNull(format.depth()), format.samples());
    Texture samples = format.samples() > 1 ? shared(color, format.samples()) : null;
    for (long image : handles()) {
      Texture texture = borrow(image);
      textures.add(texture);
      semaphores.add(semaphore(device));
      RenderTarget target =
          samples == null
              ? resources.target(List.of(texture, depth), List.of())
              : resources.target(List.of(samples, depth), List.of(texture));
      images.add(new Entry(texture, target, semaphores.get(semaphores.size() - 1)));
    }
  }

  private Texture shared(Format format, int samples) {
    Texture texture =
        resources.texture(TextureSpec.of(width, height, format).samples(samples), null);
    textures.add(texture);
    texture.life().omitFromLeaks();
    return texture;
  }

  private long[] handles() {
    int[] count = new int[1];
    VulkanException.check(
        vkGetSwapchainImagesKHR(device.handle(), handle, count, null), "vkGetSwapchainImagesKHR");
    long[] handles = new long[count[0]];
    VulkanException.check(
        vkGetSwapchainImagesKHR(device.handle(), handle, count, handles),
        "vkGetSwapchainImagesKHR");
    return handles;
  }
}
