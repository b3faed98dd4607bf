package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetLong;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * The uniform value that a binding was last given. Most draws pass the same camera as the draw
 * before, and comparing its bytes costs less than the bind that it saves. A value that is new each
 * time is compared only now and then. The ring itself is never read, since it may be device memory.
 */
final class UniformCopy {
  private static final int MAX_COMPARED = 1024;
  private static final int CHANGES_TO_GIVE_UP = 4;
  private static final int UNCOMPARED_RUN = 128;

  private @Nullable ByteBuffer memory;
  private long last;
  private long next;

  /** The batch whose ring has the bytes at {@link #last}, or 0. */
  private long batch;

  private int size;
  private int changesInARow;

  /** How many more values go straight to the ring. */
  private int uncompared;

  private boolean compares;
  private @Nullable Block block;
  private long offset;

  Block block() {
    return requireNonNull(block);
  }

  long offset() {
    return offset;
  }

  /** Where to pack the next value. */
  long destination(int bytes, Batch in, int alignment) {
    compares = uncompared == 0 && bytes <= MAX_COMPARED;
    if (compares) {
      return scratch();
    }
    uncompared = Math.max(0, uncompared - 1);
    batch = 0;
    return reserve(bytes, in, alignment);
  }

  /** Makes sure that the ring holds what was packed, at {@link #block} and {@link #offset}. */
  void settle(int bytes, Batch in, int alignment) {
    if (compares) {
      keepIfNew(bytes, in, alignment);
    }
  }

  private void keepIfNew(int bytes, Batch in, int alignment) {
    boolean comparable = batch == in.number() && size == bytes;
    if (comparable && !differs(next, last, bytes)) {
      changesInARow = 0;
      return;
    }
    long packed = next;
    memCopy(packed, reserve(bytes, in, alignment), bytes);
    next = last;
    last = packed;
    batch = in.number();
    size = bytes;
    if (comparable && ++changesInARow == CHANGES_TO_GIVE_UP) {
      changesInARow = 0;
      uncompared = UNCOMPARED_RUN;
    }
  }

  private long scratch() {
    if (memory == null) {
      memory = BufferUtils.createByteBuffer(2 * MAX_COMPARED);
      last = memAddress(memory);
      next = last + MAX_COMPARED;
    }
    return next;
  }

  @SuppressWarnings("ReferenceEquality")
  private long reserve(int bytes, Batch in, int alignment) {
    offset = in.streaming().reserve(bytes, alignment);
    Block reserved = in.streaming().block();
    // Storing a reference costs more than comparing it.
    if (block != reserved) {
      block = reserved;
    }
    return reserved.mapped() + offset;
  }

  /** Reads whole words; a stale byte behind the value at worst costs a bind. */
  private static boolean differs(long first, long second, int bytes) {
    for (int i = 0; i < bytes; i += Long.BYTES) {
      if (memGetLong(first + i) != memGetLong(second + i)) {
        return true;
      }
    }
    return false;
  }
}
