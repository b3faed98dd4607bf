package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Uploads that follow one another with nothing between them. They need no order among themselves
 * unless they overlap, so they become one barrier and one copy command for each destination. Those
 * that adjoin become one region, since each takes NVIDIA's copy engine some microseconds.
 */
final class PendingCopies {
  private static final int MAX_REGIONS = 4096;

  private record Region(long from, long to, long size) {}

  private final IdentityHashMap<Block, NavigableMap<Long, Region>> byDestination =
      new IdentityHashMap<>();
  private @Nullable Block source;
  private @Nullable Block lastDestination;
  private Region last = new Region(0, 0, 0);
  private int count;

  boolean isEmpty() {
    return count == 0;
  }

  /** Whether a copy can join those that are pending. */
  @SuppressWarnings("ReferenceEquality")
  boolean accepts(Block from, Block to, long offset, long size) {
    NavigableMap<Long, Region> regions = byDestination.get(to);
    Map.Entry<Long, Region> before = regions == null ? null : regions.lowerEntry(offset + size);
    return from == source
        && count < MAX_REGIONS
        && (before == null || before.getKey() + before.getValue().size() <= offset);
  }

  @SuppressWarnings("ReferenceEquality")
  void add(Block from, long fromOffset, Block to, long toOffset, long size) {
    boolean adjoins =
        count > 0
            && to == lastDestination
            && fromOffset == last.from() + last.size()
            && toOffset == last.to() + last.size();
    last =
        adjoins
            ? new Region(last.from(), last.to(), last.size() + size)
            : new Region(fromOffset, toOffset, size);
    byDestination.computeIfAbsent(to, block -> new TreeMap<>()).put(last.to(), last);
    source = from;
    lastDestination = to;
    count += adjoins ? 0 : 1;
  }

  void record(VkCommandBuffer commands) {
    byDestination.forEach(
        (to, regions) -> {
          try (VkBufferCopy.Buffer copies = VkBufferCopy.malloc(regions.size())) {
            for (Region region : regions.values()) {
              copies
                  .srcOffset(region.from())
                  .dstOffset(region.to())
                  .size(region.size())
                  .position(copies.position() + 1);
            }
            vkCmdCopyBuffer(commands, requireNonNull(source).handle(), to.handle(), copies.flip());
          }
        });
    clear();
  }

  void clear() {
    byDestination.clear();
    count = 0;
  }
}
