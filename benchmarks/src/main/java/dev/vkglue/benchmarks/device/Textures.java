package dev.vkglue.benchmarks.device;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;

import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureSpec;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageBlit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Uploads a square texture's first level, makes its mipmaps, and waits. */
@SuppressWarnings("NullAway.Init")
public class Textures extends DeviceBenchmark {
  @Param({"256", "3000"})
  public int side;

  private ByteBuffer pixels;
  private Texture texture;
  private Raw.Allocated staging;

  @Override
  void prepare() {
    pixels = randomBytes(side * side * 4);
    texture = gpu.texture(TextureSpec.of(side, side, Format.RGBA8_UNORM).mipmaps());
    staging = raw.keep(pixels.capacity(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT, Raw.HOST_WRITES);
    gpu.awaitIdle();
  }

  @Benchmark
  public void vkglue() {
    texture.write(pixels);
    gpu.awaitIdle();
  }

  @Benchmark
  public void byHand() {
    long image = texture.handle();
    memCopy(memAddress(pixels), staging.mapped(), pixels.capacity());
    raw.begin();
    raw.transition(
        image,
        0,
        texture.levels(),
        VK_IMAGE_LAYOUT_UNDEFINED,
        VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    try (MemoryStack stack = stackPush()) {
      VkBufferImageCopy.Buffer copy = VkBufferImageCopy.calloc(1, stack);
      copy.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
      copy.imageExtent().set(side, side, 1);
      vkCmdCopyBufferToImage(
          raw.commands, staging.buffer(), image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, copy);
      VkImageBlit.Buffer blit = VkImageBlit.calloc(1, stack);
      for (int level = 0; level < texture.levels(); level++) {
        raw.transition(
            image,
            level,
            1,
            VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
            VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        if (level + 1 < texture.levels()) {
          blit.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1);
          blit.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level + 1, 0, 1);
          blit.srcOffsets(1).set(side >> level, side >> level, 1);
          blit.dstOffsets(1).set(side >> (level + 1), side >> (level + 1), 1);
          vkCmdBlitImage(
              raw.commands,
              image,
              VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
              image,
              VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
              blit,
              VK_FILTER_LINEAR);
        }
      }
    }
    raw.transition(
        image, 0, texture.levels(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, texture.imageLayout());
    raw.submitAndWait();
  }

  @Override
  void verify() {
    requireEqual(pixels, texture.read());
    // The average of random bytes is near the middle.
    requireEqual(
        true,
        Math.abs(Byte.toUnsignedInt(texture.level(texture.levels() - 1).read().get(0)) - 128) < 16);
  }
}
