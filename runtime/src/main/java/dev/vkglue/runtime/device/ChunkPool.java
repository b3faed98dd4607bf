package dev.vkglue.runtime.device;

import java.util.ArrayDeque;
import java.util.Deque;

/** Mapped blocks of one size, which batches borrow and return. The device's monitor guards it. */
final class ChunkPool {
  private final Memory memory;
  private final Memory.Purpose purpose;
  private final int chunkSize;
  private final Deque<Block> free = new ArrayDeque<>();
  private long lent;

  ChunkPool(Memory memory, Memory.Purpose purpose, int chunkSize) {
    this.memory = memory;
    this.purpose = purpose;
    this.chunkSize = chunkSize;
  }

  /** Bytes that batches hold. */
  long lent() {
    return lent;
  }

  /** A chunk or, for what does not fit one, a block of its own. */
  Block take(long size) {
    Block block =
        size <= chunkSize && !free.isEmpty()
            ? free.pop()
            : memory.allocate(
                Math.max(size, chunkSize), purpose, purpose == Memory.Purpose.STAGING);
    lent += block.size();
    return block;
  }

  void give(Block block) {
    lent -= block.size();
    if (block.size() == chunkSize && (long) free.size() * chunkSize < Scheduler.STAGING_BUDGET) {
      free.push(block);
    } else {
      memory.free(block);
    }
  }

  void close() {
    free.forEach(memory::free);
  }
}
