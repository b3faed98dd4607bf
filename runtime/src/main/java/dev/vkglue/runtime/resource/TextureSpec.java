package dev.vkglue.runtime.resource;

import static java.util.Objects.requireNonNull;

import dev.vkglue.annotations.ImageShape;

/** What kind of texture to create. Each method changes this and returns it. */
public final class TextureSpec {
  final int width;
  final int height;
  final Format format;
  ImageShape shape = ImageShape.FLAT;
  int depth = 1;
  int layers = 1;
  int samples = 1;
  boolean storage;
  boolean renderable;

  /** 0 stands for all. */
  private int levels = 1;

  private TextureSpec(int width, int height, Format format) {
    this.width = positive(width, "width");
    this.height = positive(height, "height");
    this.format = requireNonNull(format, "format");
  }

  /** A 2D texture of one level. */
  public static TextureSpec of(int width, int height, Format format) {
    return new TextureSpec(width, height, format);
  }

  /** Makes it an array of layers. */
  public TextureSpec layers(int count) {
    return shaped(ImageShape.ARRAY, positive(count, "number of layers"), 1);
  }

  /** Makes it a cube, whose six layers are +x, -x, +y, -y, +z and -z. */
  public TextureSpec cube() {
    return shaped(ImageShape.CUBE, 6, 1);
  }

  /** Makes it an array of cubes. */
  public TextureSpec cubes(int count) {
    return shaped(
        ImageShape.CUBE_ARRAY, Math.multiplyExact(6, positive(count, "number of cubes")), 1);
  }

  /** Makes it a 3D texture. */
  public TextureSpec depth(int texels) {
    return shaped(ImageShape.VOLUME, 1, positive(texels, "depth"));
  }

  /** Gives it every level, down to one texel. */
  public TextureSpec mipmaps() {
    levels = 0;
    return this;
  }

  /** Gives it that many levels. */
  public TextureSpec levels(int count) {
    levels = positive(count, "number of levels");
    return this;
  }

  /** Lets shaders use it as a storage image. */
  public TextureSpec storage() {
    storage = true;
    return this;
  }

  /** Lets it be a part of a render target. */
  public TextureSpec renderable() {
    renderable = true;
    return this;
  }

  /** Makes it renderable, with that many samples in each texel. */
  public TextureSpec samples(int count) {
    requireSamples(count);
    samples = count;
    return renderable();
  }

  static void requireSamples(int count) {
    if (count < 1 || Integer.bitCount(count) != 1) {
      throw new IllegalArgumentException(
          "The number of samples is a power of two, not " + count + ".");
    }
  }

  int levelCount() {
    int all = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(width, Math.max(height, depth)));
    if (levels > all) {
      throw new IllegalArgumentException(
          "A texture of %d by %d has at most %d levels, not %d."
              .formatted(width, height, all, levels));
    }
    return levels == 0 ? all : levels;
  }

  boolean isCube() {
    return shape == ImageShape.CUBE || shape == ImageShape.CUBE_ARRAY;
  }

  private TextureSpec shaped(ImageShape as, int layerCount, int texelsDeep) {
    shape = as;
    layers = layerCount;
    depth = texelsDeep;
    if (isCube() && width != height) {
      throw new IllegalArgumentException(
          "A cube's faces are square, not %d by %d.".formatted(width, height));
    }
    return this;
  }

  private static int positive(int value, String what) {
    if (value < 1) {
      throw new IllegalArgumentException(
          "A texture's " + what + " is at least 1, not " + value + ".");
    }
    return value;
  }
}
