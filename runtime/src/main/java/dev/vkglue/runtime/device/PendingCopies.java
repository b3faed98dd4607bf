package dev.vkglue.runtime.device;

import static org.lwjgl.vulkan.VK10.nvkCmdCopyBuffer;

import java.util.BitSet;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Uploads that follow one another with nothing between them. They need no order among themselves
 * unless they overlap, so they share a barrier and a copy command. Those that adjoin become one
 * region, since each takes NVIDIA's copy engine some microseconds.
 */
final class PendingCopies {
  private static final int MAX_REGIONS = 512;
  private static final int MARKS = 1 << 18;

  /**
   * A bit for each word that is written behind the barrier. Words that lie far apart may share one,
   * which only costs another barrier.
   */
  private final BitSet written = new BitSet();

  private final VkBufferCopy.Buffer regions = VkBufferCopy.create(MAX_REGIONS);
  private final Barriers barriers;
  private boolean behindBarrier;
  private long source;
  private long destination;
  private int count;

  PendingCopies(Barriers barriers) {
    this.barriers = barriers;
  }

  void add(
      VkCommandBuffer commands, Block from, long fromOffset, Block to, long toOffset, long size) {
    long firstWord = toOffset / Integer.BYTES;
    int words = (int) Math.min(MARKS, (toOffset + size - 1) / Integer.BYTES - firstWord + 1);
    // An engine's buffers may have one handle under several ids.
    int mark =
        (int) (firstWord + ((to.handle() * 0x9E3779B97F4A7C15L) >>> Integer.SIZE)) & (MARKS - 1);
    int wrapped = Math.max(0, mark + words - MARKS);
    if (!behindBarrier || isWritten(mark, words - wrapped) || isWritten(0, wrapped)) {
      record(commands);
      barriers.useEverything().step();
      behindBarrier = true;
    } else if (from.handle() != source || to.handle() != destination || count == MAX_REGIONS) {
      copy(commands);
    }
    written.set(mark, mark + words - wrapped);
    written.set(0, wrapped);
    source = from.handle();
    destination = to.handle();
    append(fromOffset, toOffset, size);
  }

  /** Records what is pending, since other commands follow. */
  void record(VkCommandBuffer commands) {
    if (behindBarrier) {
      copy(commands);
      clear();
    }
  }

  void clear() {
    written.clear();
    behindBarrier = false;
    count = 0;
  }

  private boolean isWritten(int mark, int words) {
    int next = words == 0 ? -1 : written.nextSetBit(mark);
    return next >= 0 && next < mark + words;
  }

  private void append(long from, long to, long size) {
    if (count > 0) {
      regions.position(count - 1);
      if (from == regions.srcOffset() + regions.size()
          && to == regions.dstOffset() + regions.size()) {
        regions.size(regions.size() + size);
        return;
      }
    }
    regions.position(count++).srcOffset(from).dstOffset(to).size(size);
  }

  private void copy(VkCommandBuffer commands) {
    nvkCmdCopyBuffer(commands, source, destination, count, regions.address0());
    count = 0;
  }
}
