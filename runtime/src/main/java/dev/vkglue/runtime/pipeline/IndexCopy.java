package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Memory;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Span;

/**
 * Old lavapipe ignores the index buffer's offset in an indirect draw. There, such a draw reads a
 * copy of its indices that starts a {@code VkBuffer}.
 */
final class IndexCopy {
  private IndexCopy() {}

  /** Copies indices in the middle of a pass, to a buffer that lasts as long as the batch. */
  static long of(Span indices, Recording recording) {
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
}
