package dev.vkglue.runtime.resource;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Lifetime;

/**
 * Bytes of a block, which a buffer or a slice of one stands for.
 *
 * @hidden
 */
public record Span(Lifetime life, Block block, long offset, long size) {
  Span part(long from, long bytes) {
    return new Span(life, block, offset + from, bytes);
  }
}
