package dev.vkglue.runtime.resource;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import org.jspecify.annotations.Nullable;

/**
 * Bytes of a block, which a buffer or a slice of one stands for.
 *
 * @param thread the only one that may use them, for the data of its open commands
 * @hidden
 */
public record Span(Lifetime life, Block block, long offset, long size, @Nullable Thread thread) {
  Span(Lifetime life, Block block, long offset, long size) {
    this(life, block, offset, size, null);
  }

  /** Refuses bytes that are closed, another device's, or another thread's. */
  @SuppressWarnings("ReferenceEquality")
  public void require(Device user, String name) {
    life.require(user, name);
    if (thread != null && thread != Thread.currentThread()) {
      throw foreign(name, thread);
    }
  }

  /**
   * Refuses bytes that are closed or another thread's. Under the device's monitor, they stay open.
   */
  public Span open() {
    life.requireOpen();
    require(life.device(), "This");
    return this;
  }

  /**
   * Whether it is a frame's data. Validation cannot tell that from the uniform values in its block,
   * so a write to it is ordered against all work.
   */
  public boolean liesAmongUniforms() {
    return thread != null;
  }

  /** Where the host sees its first byte, if its block is mapped. */
  public long mapped() {
    return block.mapped() + offset;
  }

  Span part(long from, long bytes) {
    return new Span(life, block, offset + from, bytes, thread);
  }

  private static IllegalStateException foreign(String name, Thread owner) {
    return new IllegalStateException(
        "%s is a buffer of one frame, which belongs to the thread %s. Share one from gpu.buffer()."
            .formatted(name, owner.getName()));
  }
}
