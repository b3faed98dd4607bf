package dev.vkglue.runtime.resource;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;

/** What kind of render target to create. Each method changes this and returns it. */
public final class TargetSpec {
  final List<Format> formats;
  int samples = 1;
  boolean multiview;

  private final int width;
  private final int height;
  private int layers;
  private boolean cube;

  private TargetSpec(int width, int height, List<Format> formats) {
    this.width = width;
    this.height = height;
    this.formats = formats;
  }

  /**
   * A target with an image of each format: colours by fragment output, and at most one of depth.
   */
  public static TargetSpec of(int width, int height, Format... formats) {
    return new TargetSpec(
        width,
        height,
        Arrays.stream(formats).map(format -> requireNonNull(format, "format")).toList());
  }

  /** Multisamples it. Its colours are resolved at the end of each pass. */
  public TargetSpec samples(int count) {
    samples = count;
    return this;
  }

  /** Gives it layers, which a shader chooses among with {@code gl_Layer}. */
  public TargetSpec layers(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("A target has at least 1 layer, not " + count + ".");
    }
    layers = count;
    cube = false;
    return this;
  }

  /** Gives it six layers, which later passes read as a cube. */
  public TargetSpec cube() {
    layers = 6;
    cube = true;
    return this;
  }

  /** Makes each draw go to all its layers, with {@code gl_ViewIndex} telling them apart. */
  public TargetSpec multiview() {
    multiview = true;
    return this;
  }

  TextureSpec image(Format format, int sampleCount) {
    TextureSpec spec = TextureSpec.of(width, height, format).samples(sampleCount);
    return cube && sampleCount == 1 ? spec.cube() : layers > 0 ? spec.layers(layers) : spec;
  }
}
