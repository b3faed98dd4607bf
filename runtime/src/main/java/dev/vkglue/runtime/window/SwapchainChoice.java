package dev.vkglue.runtime.window;

import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;

import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Format;
import java.util.List;
import java.util.stream.Stream;

/** The choices among what a surface offers, as pure functions. */
final class SwapchainChoice {
  /** A {@code VkFormat} with a {@code VkColorSpaceKHR}. */
  record Offer(int format, int colorSpace) {}

  private SwapchainChoice() {}

  static Format format(List<Offer> offers, boolean srgb) {
    List<Format> encoding = List.of(Format.BGRA8_SRGB, Format.RGBA8_SRGB);
    List<Format> plain = List.of(Format.BGRA8_UNORM, Format.RGBA8_UNORM, Format.RGB10_A2_UNORM);
    // The other kind would show every colour wrongly, so it is no fallback.
    return (srgb ? encoding : plain)
        .stream()
            .filter(
                format ->
                    offers.contains(new Offer(format.vulkan(), VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)))
            .findFirst()
            .orElseThrow(
                () ->
                    new UnsupportedException(
                        "The window offers none of "
                            + (srgb ? encoding : plain)
                            + ". Open it with WindowOptions.srgb("
                            + !srgb
                            + ")."));
  }

  /** FIFO is the one mode that every surface has. */
  static int presentMode(List<Integer> offered, boolean vsync) {
    return Stream.of(VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR)
        .filter(mode -> !vsync && offered.contains(mode))
        .findFirst()
        .orElse(VK_PRESENT_MODE_FIFO_KHR);
  }

  /** Opaque if the surface allows, which is the lowest bit. */
  static int compositeAlpha(int supported) {
    return (supported & VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR) == 0
            && (supported & VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR) != 0
        ? VK_COMPOSITE_ALPHA_INHERIT_BIT_KHR
        : Integer.lowestOneBit(supported);
  }

  /** One more than the least, so that no frame waits for the driver; a most of 0 is no limit. */
  static int imageCount(int least, int most) {
    return most == 0 ? least + 1 : Math.min(least + 1, most);
  }

  /** One side of the images. A current size of 0xFFFFFFFF leaves it to the window. */
  static int side(int current, int ofWindow, int least, int most) {
    return current != 0xFFFFFFFF
        ? current
        : ofWindow == 0 ? 0 : Math.max(least, Math.min(ofWindow, most));
  }
}
