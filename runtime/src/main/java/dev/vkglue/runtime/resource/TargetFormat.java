package dev.vkglue.runtime.resource;

import java.util.List;
import org.jspecify.annotations.Nullable;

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
   * @hidden
   */
  public int viewMask() {
    return (int) ((1L << views) - 1);
  }
}
