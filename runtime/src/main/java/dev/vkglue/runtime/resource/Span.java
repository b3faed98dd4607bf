package dev.vkglue.runtime.resource;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;

/**
 * Bytes of a block, which a buffer or a slice of one stands for.
 *
 * @hidden
 */
public record Span(Lifetime life, Block block, long offset, long size) {
  /** Refuses bytes that are closed, another device's, or another thread's. */
  public void require(Device user, String name) {
    life.require(user, name);
  }

  /**
   * Refuses bytes that are closed or another thread's. Under the device's monitor, they stay open.
   */
  public Span open() {
    life.requireOpen();
    return this;
  }

  /**
   * Whether it is a frame's data. Validation cannot tell that from the uniform values in its block,
   * so a write to it is ordered against all work.
   */
  public boolean liesAmongUniforms() {
    return life.isConfined();
  }

  /** Where the host sees its first byte, if its block is mapped. */
  public long mapped() {
    return block.mapped() + offset;
  }

  Span part(long from, long bytes) {
    return new Span(life, block, offset + from, bytes);
  }
}
