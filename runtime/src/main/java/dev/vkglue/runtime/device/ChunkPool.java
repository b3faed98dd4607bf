package dev.vkglue.runtime.device;

import java.util.ArrayList;

/**
 * Mapped blocks that batches borrow and return. Their sizes are powers of two, so that a frame
 * finds those of the frames before. The device's monitor guards it.
 *
 * @hidden
 */
public final class ChunkPool {
  /** The most bytes that a pool keeps spare, and that staging takes. */
  static final long BUDGET = 64L << 20;

  private final Memory memory;
  private final Memory.Purpose purpose;
  private final int chunkSize;

  /** The longest unused first. */
  private final ArrayList<Block> free = new ArrayList<>();

  private long kept;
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

  public Block take(long size) {
    long wanted =
        size <= chunkSize ? chunkSize : size > BUDGET ? size : Long.highestOneBit(size - 1) << 1;
    Block block = null;
    for (int i = free.size() - 1; i >= 0 && block == null; i--) {
      if (free.get(i).size() == wanted) {
        block = free.remove(i);
        kept -= wanted;
      }
    }
    if (block == null) {
      keepAtMost(BUDGET - lent - wanted);
      block = allocate(wanted);
    }
    lent += wanted;
    return block;
  }

  public void give(Block block) {
    lent -= block.size();
    if (block.size() > BUDGET) {
      memory.free(block);
      return;
    }
    free.add(block);
    kept += block.size();
    keepAtMost(BUDGET);
  }

  Block allocate(long size) {
    return memory.allocate(size, purpose, purpose == Memory.Purpose.STAGING);
  }

  void freeSpare() {
    keepAtMost(0);
  }

  private void keepAtMost(long bytes) {
    while (kept > bytes && !free.isEmpty()) {
      Block oldest = free.remove(0);
      kept -= oldest.size();
      memory.free(oldest);
    }
  }
}
