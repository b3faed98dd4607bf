package dev.vkglue.runtime.resource;

import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_is_hdr_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_callbacks;
import static org.lwjgl.stb.STBImage.stbi_loadf_from_callbacks;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;

import dev.vkglue.runtime.layout.Bytes;
import dev.vkglue.runtime.layout.Encodings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBIWriteCallback;

/** PNG, JPEG and HDR files, through stb. */
record ImageFile(int width, int height, Format format, ByteBuffer pixels) {
  /** The most texels that a file may claim, as a few bytes can claim gigabytes. */
  private static final long MAX_TEXELS = 16384L * 16384;

  private static final int CHANNELS = 4;

  /** Decodes a file to RGBA: half floats for HDR, and else bytes of the given format. */
  static ImageFile decode(byte[] content, String name, Format eightBit) {
    if (eightBit != Format.RGBA8_SRGB && eightBit != Format.RGBA8_UNORM) {
      throw new IllegalArgumentException(
          "An image file loads as RGBA8_SRGB, for colours, or RGBA8_UNORM, for data; not as "
              + eightBit
              + ".");
    }
    ByteBuffer file = BufferUtils.createByteBuffer(content.length).put(0, content);
    int[] width = new int[1];
    int[] height = new int[1];
    int[] channels = new int[1];
    if (!stbi_info_from_memory(file, width, height, channels)) {
      throw undecodable(name, stbi_failure_reason());
    }
    if (width[0] < 1 || height[0] < 1) {
      throw undecodable(name, "it has no pixels");
    }
    boolean hdr = stbi_is_hdr_from_memory(file);
    if ((long) width[0] * height[0] > MAX_TEXELS / (hdr ? 4 : 1)) {
      throw new IllegalArgumentException(
          "%s is %d by %d, past the limit of 16,384 squared, or 8,192 for HDR. Scale it down."
              .formatted(name, width[0], height[0]));
    }
    Format format = hdr ? Format.RGBA16_FLOAT : eightBit;
    ByteBuffer pixels = Bytes.allocate(format.bytes(width[0], height[0]));
    Optional<ByteBuffer> flat = hdr ? FlatHdr.texels(content, width[0]) : Optional.empty();
    boolean whole =
        flat.isPresent() ? decodeFlat(flat.get(), pixels) : decodeWithStb(file, hdr, pixels, name);
    if (!whole) {
      throw undecodable(name, "it is cut off");
    }
    return new ImageFile(width[0], height[0], format, pixels);
  }

  private static boolean decodeFlat(ByteBuffer texels, ByteBuffer pixels) {
    int count = pixels.limit() / Short.BYTES;
    for (int i = 0; i < count && texels.limit() >= count; i++) {
      putHalf(pixels, i, FlatHdr.channel(texels, i));
    }
    return texels.limit() >= count;
  }

  /** Returns whether the file was whole. */
  private static boolean decodeWithStb(
      ByteBuffer file, boolean hdr, ByteBuffer pixels, String name) {
    try (StbSource source = new StbSource(file)) {
      if (hdr) {
        FloatBuffer floats =
            Optional.ofNullable(
                    stbi_loadf_from_callbacks(
                        source.callbacks, NULL, new int[1], new int[1], new int[1], CHANNELS))
                .orElseThrow(() -> undecodable(name, stbi_failure_reason()));
        for (int i = 0; i < floats.limit(); i++) {
          putHalf(pixels, i, floats.get(i));
        }
        stbi_image_free(floats);
      } else {
        ByteBuffer bytes =
            Optional.ofNullable(
                    stbi_load_from_callbacks(
                        source.callbacks, NULL, new int[1], new int[1], new int[1], CHANNELS))
                .orElseThrow(() -> undecodable(name, stbi_failure_reason()));
        pixels.put(0, bytes, 0, bytes.limit());
        stbi_image_free(bytes);
      }
      return !source.isCutOff();
    }
  }

  /** The sun must stay finite, or filtering spreads its infinity. */
  private static void putHalf(ByteBuffer pixels, int index, float value) {
    pixels.putShort(index * Short.BYTES, Encodings.half(Math.min(value, 65504)));
  }

  static void savePng(Texture texture, Path file) {
    Format format = texture.format();
    boolean swapped = format == Format.BGRA8_SRGB || format == Format.BGRA8_UNORM;
    if (!swapped
        && !Set.of(Format.RGBA8_SRGB, Format.RGBA8_UNORM, Format.R8_UNORM).contains(format)) {
      throw new IllegalStateException(
          "A PNG file holds R8, RGBA8 or BGRA8, not " + format + ". Render to one of those first.");
    }
    ByteBuffer pixels = texture.read();
    for (int i = 0; swapped && i < pixels.limit(); i += CHANNELS) {
      byte blue = pixels.get(i);
      pixels.put(i, pixels.get(i + 2)).put(i + 2, blue);
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    try (STBIWriteCallback sink =
        STBIWriteCallback.create(
            (context, data, size) -> {
              byte[] part = new byte[size];
              memByteBuffer(data, size).get(part);
              png.writeBytes(part);
            })) {
      if (!stbi_write_png_to_func(
          sink,
          NULL,
          texture.width(),
          texture.height() * texture.layers() * texture.depth(),
          (int) format.bytes(1, 1),
          pixels,
          0)) {
        throw new IOException("stb ran out of memory");
      }
      Files.write(file, png.toByteArray());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot save " + file + ": " + e, e);
    } finally {
      Reference.reachabilityFence(pixels);
    }
  }

  private static IllegalArgumentException undecodable(String name, @Nullable String reason) {
    return new IllegalArgumentException(
        name + " is not a whole PNG, JPEG or HDR image (" + reason + "). Save it again as one.");
  }
}
