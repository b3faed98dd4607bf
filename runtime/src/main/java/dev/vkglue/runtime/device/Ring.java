package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Host-written memory that one batch reads. Its chunks go round: back to the pool when the batch is
 * done, and on to a later one.
 *
 * @hidden
 */
public final class Ring {
  private final Device device;
  private final ChunkPool pool;
  private final ArrayList<Block> chunks = new ArrayList<>();
  private final ArrayList<Block> alone = new ArrayList<>();
  private @Nullable Block current;
  private long used;

  Ring(Device device, ChunkPool pool) {
    this.device = device;
    this.pool = pool;
  }

  /** Reserves bytes at a multiple of an alignment, and returns their offset in {@link #block}. */
  public long reserve(long size, int alignment) {
    long offset =
        (alignment & (alignment - 1)) == 0
            ? (used + alignment - 1) & -alignment
            : (used + alignment - 1) / alignment * alignment;
    if (current == null || offset + size > current.size()) {
      synchronized (device) {
        device.requireOpen();
        current = pool.take(size);
      }
      chunks.add(current);
      offset = 0;
    }
    used = offset + size;
    return offset;
  }

  /** A block that holds nothing else, and is freed with the chunks. */
  public Block reserveAlone(long size) {
    synchronized (device) {
      device.requireOpen();
      Block block = pool.allocate(size);
      alone.add(block);
      return block;
    }
  }

  /** The block of the last reservation. */
  public Block block() {
    return requireNonNull(current);
  }

  long held() {
    long bytes = 0;
    for (int i = 0; i < chunks.size(); i++) {
      bytes += chunks.get(i).size();
    }
    return bytes;
  }

  void release() {
    while (!chunks.isEmpty()) {
      pool.give(chunks.remove(chunks.size() - 1));
    }
    while (!alone.isEmpty()) {
      device.memory().free(alone.remove(alone.size() - 1));
    }
    current = null;
  }
}
