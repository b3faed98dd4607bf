package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryUtil.memCopy;

import java.util.stream.LongStream;

/** Spreads a large copy over the cores, since one alone cannot fill the memory bus or PCIe. */
final class ParallelCopy {
  private static final long PIECE = 512 << 10;
  private static final long WORTH_IT_FROM = 4 * PIECE;

  private ParallelCopy() {}

  /** A filler that does the work of another on several threads. That one must not mind. */
  static Contents.Filler of(int unitSize, Contents.Filler filler) {
    return (first, units, address) -> {
      if ((long) units * unitSize < WORTH_IT_FROM) {
        filler.fill(first, units, address);
        return;
      }
      long step = Math.max(1, PIECE / unitSize);
      LongStream.range(0, (units + step - 1) / step)
          .parallel()
          .forEach(
              piece ->
                  filler.fill(
                      first + piece * step,
                      (int) Math.min(step, units - piece * step),
                      address + piece * step * unitSize));
    };
  }

  static void copy(long from, long to, int size) {
    of(1, (first, bytes, address) -> memCopy(from + first, address, bytes)).fill(0, size, to);
  }
}
