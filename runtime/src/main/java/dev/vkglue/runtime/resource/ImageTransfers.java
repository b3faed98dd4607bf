package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_BLIT_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_BLIT_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdClearColorImage;
import static org.lwjgl.vulkan.VK10.vkCmdClearDepthStencilImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Chunks;
import dev.vkglue.runtime.device.UnsupportedException;
import java.util.function.Supplier;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkClearColorValue;
import org.lwjgl.vulkan.VkClearDepthStencilValue;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkImageSubresourceLayers;
import org.lwjgl.vulkan.VkImageSubresourceRange;
import org.lwjgl.vulkan.VkOffset3D;

/**
 * Clears, fills, downsamples and reads some levels and layers of an image. The caller holds the
 * device's monitor.
 */
record ImageTransfers(DeviceImage image, Subresources range) {
  private static final int SOURCE = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
  private static final int DESTINATION = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;

  /** A rectangle of one level, through all its layers or its depth. */
  record Area(int level, int x, int y, int width, int height) {}

  Area whole(int level) {
    return new Area(level, 0, 0, side(image.width, level), side(image.height, level));
  }

  long bytes(Area area) {
    return image.format.bytes(area.width(), area.height()) * slices(area.level());
  }

  /** Gives a new image its resting layout, and zeroes it unless pixels follow. */
  void initialize(Batch batch, boolean zero) {
    batch.transfer(() -> recordInitialization(batch, zero));
  }

  private void recordInitialization(Batch batch, boolean zero) {
    if (!zero) {
      image.transition(batch, range, VK_IMAGE_LAYOUT_UNDEFINED, image.restingLayout);
      return;
    }
    image.transition(batch, range, VK_IMAGE_LAYOUT_UNDEFINED, DESTINATION);
    try (MemoryStack stack = stackPush()) {
      VkImageSubresourceRange all =
          VkImageSubresourceRange.calloc(stack)
              .set(image.format.aspects(), 0, range.levels(), 0, range.layers());
      if (image.format.hasDepth()) {
        vkCmdClearDepthStencilImage(
            batch.commands(),
            image.handle,
            DESTINATION,
            VkClearDepthStencilValue.calloc(stack).depth(1),
            all);
      } else {
        vkCmdClearColorImage(
            batch.commands(), image.handle, DESTINATION, VkClearColorValue.calloc(stack), all);
      }
    }
    image.transition(batch, range, DESTINATION, image.restingLayout);
  }

  /** Uploads an area, in bands of rows that each fit a staging chunk. */
  void write(Supplier<Batch> batches, Area area, Contents bytes, long firstByte) {
    Format format = image.format;
    long rowBytes = format.bytes(area.width(), 1);
    int rows = format.blocks(area.height());
    int band = (int) Math.max(1, Chunks.STAGING_CHUNK / rowBytes);
    int slicesAtOnce = Math.max(1, band / rows);
    Subresources level = range.level(area.level());
    for (int slice = 0; slice < slices(area.level()); slice += slicesAtOnce) {
      int sliceCount = Math.min(slicesAtOnce, slices(area.level()) - slice);
      for (int row = 0; row < rows; row += band) {
        int rowCount = Math.min(band, rows - row);
        int size = (int) (rowBytes * rowCount * sliceCount);
        Batch batch = batches.get();
        long at = batch.staging().reserve(size, 16);
        bytes
            .filler()
            .fill(
                firstByte + ((long) slice * rows + row) * rowBytes,
                size,
                batch.staging().block().mapped() + at);
        int y = row * format.blockSide();
        Area part =
            new Area(
                area.level(),
                area.x(),
                area.y() + y,
                area.width(),
                Math.min(rowCount * format.blockSide(), area.height() - y));
        Block from = batch.staging().block();
        int firstSlice = slice;
        batch.transfer(
            () -> {
              image.transition(batch, level, image.restingLayout, DESTINATION);
              try (MemoryStack stack = stackPush()) {
                vkCmdCopyBufferToImage(
                    batch.commands(),
                    from.handle(),
                    image.handle,
                    DESTINATION,
                    region(stack, part, firstSlice, sliceCount).bufferOffset(at));
              }
              image.transition(batch, level, DESTINATION, image.restingLayout);
            });
      }
    }
  }

  void read(Batch batch, Block to) {
    batch.transfer(() -> recordRead(batch, to));
  }

  private void recordRead(Batch batch, Block to) {
    Subresources level = range.level(0);
    image.transition(batch, level, image.restingLayout, SOURCE);
    try (MemoryStack stack = stackPush()) {
      vkCmdCopyImageToBuffer(
          batch.commands(),
          image.handle,
          SOURCE,
          to.handle(),
          region(stack, whole(0), 0, slices(0)));
    }
    image.transition(batch, level, SOURCE, image.restingLayout);
  }

  /** Fills each level from the one above it. */
  void downsample(Batch batch) {
    int blit = VK_FORMAT_FEATURE_BLIT_SRC_BIT | VK_FORMAT_FEATURE_BLIT_DST_BIT;
    if (range.levels() > 1 && (image.formatFeatures & blit) != blit) {
      throw new UnsupportedException(
          "%s cannot make the mipmaps of %s. Give the pixels of every level."
              .formatted(image.device.name(), image.format));
    }
    batch.transfer(() -> recordBlits(batch));
  }

  private void recordBlits(Batch batch) {
    boolean linear =
        !image.format.hasDepth()
            && (image.formatFeatures & VK_FORMAT_FEATURE_SAMPLED_IMAGE_FILTER_LINEAR_BIT) != 0;
    image.transition(batch, range, image.restingLayout, DESTINATION);
    for (int level = 0; level < range.levels(); level++) {
      image.transition(batch, range.level(level), DESTINATION, SOURCE);
      if (level + 1 < range.levels()) {
        try (MemoryStack stack = stackPush()) {
          VkImageBlit.Buffer step = VkImageBlit.calloc(1, stack);
          corner(step.srcSubresource(), step.srcOffsets(1), level);
          corner(step.dstSubresource(), step.dstOffsets(1), level + 1);
          vkCmdBlitImage(
              batch.commands(),
              image.handle,
              SOURCE,
              image.handle,
              DESTINATION,
              step,
              linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST);
        }
      }
    }
    image.transition(batch, range, SOURCE, image.restingLayout);
  }

  int side(int full, int level) {
    return Math.max(1, full >> (range.firstLevel() + level));
  }

  private int slices(int level) {
    return side(image.depth, level) * range.layers();
  }

  private void corner(VkImageSubresourceLayers layers, VkOffset3D far, int level) {
    layers.set(
        image.format.readAspect(), range.firstLevel() + level, range.firstLayer(), range.layers());
    far.set(side(image.width, level), side(image.height, level), side(image.depth, level));
  }

  private VkBufferImageCopy.Buffer region(MemoryStack stack, Area area, int slice, int sliceCount) {
    boolean volume = image.depth > 1;
    VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
    region
        .imageSubresource()
        .set(
            image.format.readAspect(),
            range.firstLevel() + area.level(),
            range.firstLayer() + (volume ? 0 : slice),
            volume ? 1 : sliceCount);
    region.imageOffset().set(area.x(), area.y(), volume ? slice : 0);
    region.imageExtent().set(area.width(), area.height(), volume ? sliceCount : 1);
    return region;
  }
}
