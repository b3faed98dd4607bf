package dev.vkglue.example.shapes;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;

/** Textures that a function paints. */
public final class Textures {
  private Textures() {}

  /** A mipmapped square, from the sRGB colour {@code 0xRRGGBB} of each x and y. */
  public static Texture paint(Gpu gpu, int size, IntBinaryOperator rgb) {
    ByteBuffer pixels = ByteBuffer.allocateDirect(4 * size * size);
    for (int i = 0; i < size * size; i++) {
      pixels.putInt((rgb.applyAsInt(i % size, i / size) << 8) | 0xFF);
    }
    return gpu.texture(TextureSpec.of(size, size, Format.RGBA8_SRGB).mipmaps(), pixels.flip());
  }
}
