package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndirect;
import static org.lwjgl.vulkan.VK12.vkCmdDrawIndexedIndirectCount;
import static org.lwjgl.vulkan.VK12.vkCmdDrawIndirectCount;

import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Ring;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Lavapipe;
import dev.vkglue.runtime.resource.Span;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Records one thread's draws whose numbers the device reads from a buffer. */
final class IndirectDraws {
  private final Recording recording;
  private final Device device;
  private final boolean keepsCount;
  private boolean hasCounted;

  IndirectDraws(Recording recording) {
    this.recording = recording;
    this.device = recording.device();
    this.keepsCount = Lavapipe.drives(device);
  }

  /** Refuses more commands than the device takes at once. */
  void requireSupport(Buffer<?> draws) {
    if (draws.count() > 1) {
      device.require("multiDrawIndirect", "a buffer of several draw commands");
      device.requireWithin(
          draws.count(),
          device.limits().maxDrawIndirectCount(),
          "maxDrawIndirectCount",
          "This draw",
          "Draw slices of the commands");
    }
  }

  /** Records a buffer's commands: all, or as many as a count on the device says. */
  void record(VkCommandBuffer commands, boolean indexed, Buffer<?> draws, @Nullable Span count) {
    Span span = draws.span();
    if (count != null) {
      hasCounted = true;
      counted(commands, indexed, draws, count.block(), count.offset());
    } else if (hasCounted && keepsCount) {
      // Lavapipe applies the last count to the command buffer's later indirect draws too.
      Ring ring = recording.batch().streaming();
      long at = ring.reserve(Integer.BYTES, Integer.BYTES);
      memPutInt(ring.block().mapped() + at, draws.count());
      counted(commands, indexed, draws, ring.block(), at);
    } else if (indexed) {
      vkCmdDrawIndexedIndirect(
          commands, span.block().handle(), span.offset(), draws.count(), draws.layout().size());
    } else {
      vkCmdDrawIndirect(
          commands, span.block().handle(), span.offset(), draws.count(), draws.layout().size());
    }
  }

  private static void counted(
      VkCommandBuffer commands, boolean indexed, Buffer<?> draws, Block count, long at) {
    long buffer = draws.span().block().handle();
    long offset = draws.span().offset();
    int stride = draws.layout().size();
    if (indexed) {
      vkCmdDrawIndexedIndirectCount(
          commands, buffer, offset, count.handle(), at, draws.count(), stride);
    } else {
      vkCmdDrawIndirectCount(commands, buffer, offset, count.handle(), at, draws.count(), stride);
    }
  }
}
