package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;

import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Memory;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.IndexBuffer;
import dev.vkglue.runtime.resource.Lavapipe;
import dev.vkglue.runtime.resource.Span;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The index buffer that a command buffer has. */
final class BoundIndices {
  /** Keeps a draw's first index within 32 bits. */
  private static final long REACH = 1L << 30;

  private final Recording recording;
  private final boolean ignoresOffset;
  private long block;
  private long offset;
  private int bits;

  BoundIndices(Recording recording) {
    this.recording = recording;
    this.ignoresOffset = Lavapipe.isOld(recording.device());
  }

  void forget() {
    block = 0;
  }

  /**
   * Binds the whole block of some indices, which then serves all others in it, and returns the
   * index at which they start. This is for draws whose range the host has checked.
   */
  int bindAround(VkCommandBuffer commands, IndexBuffer indices) {
    Span span = indices.span();
    bind(commands, indices, span.offset() & -REACH);
    return (int) (span.offset() - offset) >> (bits / Short.SIZE);
  }

  /** Binds indices from their start, for draws whose numbers the device reads. */
  void bindExactly(VkCommandBuffer commands, IndexBuffer indices) {
    Span span = indices.span();
    if (ignoresOffset && span.offset() != 0) {
      vkCmdBindIndexBuffer(commands, copy(span), 0, type(indices));
      forget();
    } else {
      bind(commands, indices, span.offset());
    }
  }

  private void bind(VkCommandBuffer commands, IndexBuffer indices, long from) {
    Block holder = indices.span().block();
    if (block != holder.id() || offset != from || bits != indices.bits()) {
      vkCmdBindIndexBuffer(commands, holder.handle(), from, type(indices));
      block = holder.id();
      offset = from;
      bits = indices.bits();
    }
  }

  /**
   * Old lavapipe ignores the offset in an indirect draw. There, such a draw reads a copy that
   * starts a {@code VkBuffer}, and lasts as long as the batch.
   */
  private long copy(Span indices) {
    if (recording.pass().isEngines()) {
      throw new UnsupportedException(
          recording.device().name()
              + " ignores the offset of indices in an indirect draw. Use gpu.indices(), or a newer Mesa.");
    }
    Memory memory = recording.device().memory();
    Batch batch = recording.batch();
    Block copy = memory.allocate(indices.size(), Memory.Purpose.RESIDENT, false);
    batch.whenEnded(ran -> memory.free(copy));
    recording.pass().separate();
    batch.barriers().useEverything().step();
    batch.copy(indices.block(), indices.offset(), copy, 0, indices.size());
    recording.pass().resume();
    return copy.handle();
  }

  private static int type(IndexBuffer indices) {
    return indices.bits() == Short.SIZE ? VK_INDEX_TYPE_UINT16 : VK_INDEX_TYPE_UINT32;
  }
}
