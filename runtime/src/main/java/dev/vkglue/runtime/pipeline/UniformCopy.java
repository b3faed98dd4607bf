package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetLong;

import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.layout.Layout;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * The uniform value that a binding was last given. Most draws pass the same camera as the draw
 * before; comparing its bytes costs less than the bind that it saves. The ring itself is never
 * read, since it may be device memory.
 */
final class UniformCopy {
  /** Larger values are packed straight into the ring. */
  private static final int MAX_COMPARED = 1024;

  private @Nullable ByteBuffer memory;
  private long last;
  private long next;
  private int size;
  private long batch;
  private @Nullable Block block;
  private long offset;

  Block block() {
    return requireNonNull(block);
  }

  long offset() {
    return offset;
  }

  /** Makes sure that the batch's ring holds a value, at {@link #block} and {@link #offset}. */
  <T> void place(Layout<T> layout, T value, Batch in, int alignment) {
    int bytes = layout.size();
    if (bytes > MAX_COMPARED) {
      layout.pack(value, reserve(in, bytes, alignment), 0);
      return;
    }
    if (memory == null) {
      memory = BufferUtils.createByteBuffer(2 * MAX_COMPARED);
      last = memAddress(memory);
      next = last + MAX_COMPARED;
    }
    long packed = next;
    layout.pack(value, packed, 0);
    if (batch != in.number() || size != bytes || differs(packed, last, bytes)) {
      memCopy(packed, reserve(in, bytes, alignment), bytes);
      next = last;
      last = packed;
    }
  }

  private long reserve(Batch in, int bytes, int alignment) {
    offset = in.streaming().reserve(bytes, alignment);
    block = in.streaming().block();
    batch = in.number();
    size = bytes;
    return block.mapped() + offset;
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
