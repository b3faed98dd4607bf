package dev.vkglue.runtime.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_CONCURRENT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK13.VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT;
import static org.lwjgl.vulkan.VK13.vkQueueSubmit2;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.device.VulkanException;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.TargetFormat;
import dev.vkglue.runtime.resource.Texture;
import java.lang.ref.Reference;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSemaphoreSubmitInfo;
import org.lwjgl.vulkan.VkSubmitInfo2;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/**
 * Takes images from a window's swapchain and presents them, and replaces the swapchain when the
 * window changes.
 */
final class Presenter {
  /** A hidden window may give no image for long, and its events must still be served. */
  private static final long ACQUIRE_TIMEOUT_NANOS = 100_000_000;

  final TargetFormat format;

  private final Resources resources;
  private final Device device;
  private final Surface surface;
  private final int presentFamily;
  private final VkQueue queue;
  private final int presentMode;
  private final long[] acquired;
  private final long[] batches;
  private final LongBuffer waitHandle = BufferUtils.createLongBuffer(1);
  private final LongBuffer swapchainHandle = BufferUtils.createLongBuffer(1);
  private final IntBuffer index = BufferUtils.createIntBuffer(1);
  private final VkPresentInfoKHR presentation =
      VkPresentInfoKHR.create()
          .sType$Default()
          .pWaitSemaphores(waitHandle)
          .swapchainCount(1)
          .pSwapchains(swapchainHandle)
          .pImageIndices(index);
  private @Nullable Swapchain swapchain;
  private int slot;
  private int windowWidth;
  private int windowHeight;
  private boolean outOfDate;

  Presenter(Resources resources, long window, WindowOptions options) {
    this.resources = resources;
    this.device = resources.device();
    this.acquired = new long[options.framesInFlight];
    this.batches = new long[options.framesInFlight];
    this.surface = new Surface(device, window);
    try {
      this.presentFamily =
          device
              .presentFamily(surface::presentsFrom)
              .orElseThrow(
                  () ->
                      new UnsupportedException(
                          device.name()
                              + " cannot present to this display. Choose another device with VKGLUE_DEVICE."));
      this.queue = device.queue(presentFamily);
      this.presentMode = SwapchainChoice.presentMode(surface.presentModes(), options.vsync);
      this.format =
          new TargetFormat(
              List.of(SwapchainChoice.format(surface.formats(), options.srgb)),
              options.depthFormat(device),
              options.samples,
              0);
      format.requireSupport(device, "This window");
      Arrays.setAll(acquired, i -> Swapchain.semaphore(device));
    } catch (RuntimeException e) {
      destroy();
      throw e;
    }
  }

  boolean isOutOfDate() {
    return outOfDate;
  }

  /** Begins a frame, unless the window has no image now. */
  boolean begin(Recording recording, Frame frame, int width, int height) {
    if (outOfDate || swapchain == null || width != windowWidth || height != windowHeight) {
      replaceSwapchain(width, height);
    }
    if (swapchain == null) {
      return false;
    }
    device.scheduler().await(batches[slot]);
    // Open commands keep the device from closing under the calls below.
    Commands commands = recording.open();
    int result =
        vkAcquireNextImageKHR(
            device.handle(),
            swapchain.handle,
            ACQUIRE_TIMEOUT_NANOS,
            acquired[slot],
            VK_NULL_HANDLE,
            index);
    if (result != VK_SUCCESS && result != VK_SUBOPTIMAL_KHR) {
      commands.close();
      outOfDate = isStale(result, "vkAcquireNextImageKHR");
      return false;
    }
    // Only a new swapchain gives back an image that a failed frame never presents.
    outOfDate = true;
    Swapchain.Entry image = swapchain.images.get(index.get(0));
    recording.between(acquired[slot], image.rendered());
    transition(
        recording, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL);
    frame.begin(recording, commands, image.target());
    return true;
  }

  /** Submits the frame's commands and presents its image. */
  void end(Recording recording) {
    Swapchain current = requireNonNull(swapchain);
    Swapchain.Entry image = current.images.get(index.get(0));
    transition(
        recording,
        image,
        VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
        VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    recording.closeAll();
    batches[slot] = recording.lastBatch();
    slot = (slot + 1) % batches.length;
    waitHandle.put(0, image.rendered());
    swapchainHandle.put(0, current.handle);
    synchronized (device) {
      if (!device.isClosed()) {
        outOfDate = isStale(vkQueuePresentKHR(queue, presentation), "vkQueuePresentKHR");
      }
    }
  }

  /** Another texture over a frame's image, which is not to be touched once it is presented. */
  Texture lend(Texture image) {
    Texture lent = requireNonNull(swapchain).borrow(image.handle());
    lent.life().confine();
    return lent;
  }

  /** Destroys everything, on a device that is idle. */
  void destroy() {
    if (swapchain != null) {
      try {
        awaitAbandonedImages();
      } catch (VulkanException e) {
        // Closing never fails, and the handles may be given out again.
        Arrays.stream(acquired).forEach(device.scheduler().unawaited()::remove);
      }
      swapchain.destroy();
      swapchain = null;
    }
    Arrays.stream(acquired)
        .forEach(semaphore -> vkDestroySemaphore(device.handle(), semaphore, null));
    surface.destroy();
  }

  private static boolean isStale(int result, String call) {
    return result == VK_ERROR_OUT_OF_DATE_KHR
        || VulkanException.check(result, call) == VK_SUBOPTIMAL_KHR;
  }

  /** Waits in place of frames that were never submitted, so that their semaphores are free. */
  private void awaitAbandonedImages() {
    Set<Long> unawaited = device.scheduler().unawaited();
    for (long semaphore : acquired) {
      if (semaphore != VK_NULL_HANDLE && unawaited.contains(semaphore)) {
        try (MemoryStack stack = stackPush()) {
          VkSubmitInfo2.Buffer wait =
              VkSubmitInfo2.calloc(1, stack)
                  .sType$Default()
                  .pWaitSemaphoreInfos(
                      VkSemaphoreSubmitInfo.calloc(1, stack)
                          .sType$Default()
                          .semaphore(semaphore)
                          .stageMask(VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT));
          VulkanException.check(vkQueueSubmit2(queue, wait, VK_NULL_HANDLE), "vkQueueSubmit2");
        }
        unawaited.remove(semaphore);
      }
    }
    VulkanException.check(vkQueueWaitIdle(queue), "vkQueueWaitIdle");
  }

  private static void transition(Recording recording, Swapchain.Entry image, int from, int to) {
    recording
        .batch()
        .barriers()
        .transition(image.texture().handle(), VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1, from, to);
  }

  private void replaceSwapchain(int width, int height) {
    synchronized (device) {
      device.scheduler().awaitIdle();
      awaitAbandonedImages();
      Swapchain old = swapchain;
      swapchain = null;
      try (MemoryStack stack = stackPush()) {
        VkSwapchainCreateInfoKHR info =
            describe(stack, width, height).oldSwapchain(old == null ? VK_NULL_HANDLE : old.handle);
        if (info.imageExtent().width() > 0 && info.imageExtent().height() > 0) {
          swapchain = new Swapchain(resources, info, format);
        }
      } finally {
        if (old != null) {
          old.destroy();
        }
      }
      windowWidth = width;
      windowHeight = height;
      outOfDate = false;
    }
  }

  private VkSwapchainCreateInfoKHR describe(MemoryStack stack, int width, int height) {
    VkSurfaceCapabilitiesKHR can = surface.capabilities();
    VkSwapchainCreateInfoKHR info =
        VkSwapchainCreateInfoKHR.calloc(stack)
            .sType$Default()
            .surface(surface.handle)
            .minImageCount(SwapchainChoice.imageCount(can.minImageCount(), can.maxImageCount()))
            .imageFormat(format.colors().get(0).vulkan())
            .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
            .imageArrayLayers(1)
            .imageUsage(
                VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT
                    | (can.supportedUsageFlags() & VK_IMAGE_USAGE_TRANSFER_SRC_BIT))
            .preTransform(can.currentTransform())
            .compositeAlpha(SwapchainChoice.compositeAlpha(can.supportedCompositeAlpha()))
            .presentMode(presentMode);
    info.imageExtent()
        .set(
            SwapchainChoice.side(
                can.currentExtent().width(),
                width,
                can.minImageExtent().width(),
                can.maxImageExtent().width()),
            SwapchainChoice.side(
                can.currentExtent().height(),
                height,
                can.minImageExtent().height(),
                can.maxImageExtent().height()));
    Reference.reachabilityFence(can);
    if (presentFamily != device.mainFamily()) {
      info.imageSharingMode(VK_SHARING_MODE_CONCURRENT)
          .queueFamilyIndexCount(2)
          .pQueueFamilyIndices(stack.ints(device.mainFamily(), presentFamily));
    }
    return info;
  }
}
