package dev.vkglue.runtime.resource;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * All that a pipeline needs to know of its targets.
 *
 * @param colors the formats of the colour images, by fragment output
 * @param depth the format of the depth image, or null
 * @param samples the samples in each pixel
 * @param views the layers that multiview draws at once, or 0 without it
 * @param renderPass an engine's {@code VkRenderPass}, or 0 for dynamic rendering
 * @param subpass the subpass of that
 */
public record TargetFormat(
    List<Format> colors,
    @Nullable Format depth,
    int samples,
    int views,
    long renderPass,
    int subpass) {
  /** The formats of a dynamic rendering. */
  public TargetFormat(List<Format> colors, @Nullable Format depth, int samples, int views) {
    this(colors, depth, samples, views, 0, 0);
  }

  /** Checks the values, and copies the list. */
  public TargetFormat {
    colors = List.copyOf(colors);
    if (colors.stream().anyMatch(Format::hasDepth) || (depth != null && !depth.hasDepth())) {
      throw new IllegalArgumentException(
          "The colours %s and the depth %s are not all of their kind. Give a depth format, or null, as the depth alone."
              .formatted(colors, depth));
    }
    TextureSpec.requireSamples(samples);
    if ((views | subpass) < 0) {
      throw new IllegalArgumentException("A target's views and its subpass cannot be negative.");
    }
  }

  /** These formats, in a subpass of an engine's render pass. */
  public TargetFormat in(long enginesRenderPass, int enginesSubpass) {
    return new TargetFormat(colors, depth, samples, views, enginesRenderPass, enginesSubpass);
  }

  @Override
  public String toString() {
    return colors
        + (depth == null ? "" : " with " + depth)
        + (samples == 1 ? "" : ", " + samples + " samples")
        + (views == 0 ? "" : ", " + views + " views")
        + (renderPass == 0
            ? ""
            : ", in subpass " + subpass + " of VkRenderPass 0x" + Long.toHexString(renderPass));
  }

  /**
   * Refuses what the device cannot draw to. There may be no image yet whose creation would.
   *
   * @hidden
   */
  public void requireSupport(Device device, String what) {
    VkPhysicalDeviceLimits limits = device.limits();
    device.requireWithin(
        colors.size(),
        limits.maxColorAttachments(),
        "maxColorAttachments",
        what,
        "Use fewer colours");
    if (views > 0) {
      device.require("multiview", "a multiview target");
      device.requireWithin(
          views,
          device.properties11().maxMultiviewViewCount(),
          "maxMultiviewViewCount",
          what,
          "Use fewer layers");
    }
    int attachment =
        VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT | VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
    int counts =
        colors.isEmpty()
            ? limits.framebufferDepthSampleCounts()
            : limits.framebufferColorSampleCounts();
    if ((counts & samples) == 0
        || Stream.concat(colors.stream(), Stream.ofNullable(depth))
            .anyMatch(format -> (format.features(device) & attachment) == 0)) {
      throw new UnsupportedException(
          "%s is %s, which %s cannot draw to. Use other formats, or fewer samples."
              .formatted(what, this, device.name()));
    }
  }

  /**
   * @hidden
   */
  public int viewMask() {
    return (int) ((1L << views) - 1);
  }
}
