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
 */
public record TargetFormat(List<Format> colors, @Nullable Format depth, int samples, int views) {
  /** Copies the list. */
  public TargetFormat {
    colors = List.copyOf(colors);
  }

  /**
   * @hidden
   */
  public int viewMask() {
    return (int) ((1L << views) - 1);
  }
}
