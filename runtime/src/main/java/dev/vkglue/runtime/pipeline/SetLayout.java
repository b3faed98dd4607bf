package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import dev.vkglue.runtime.device.Lifetime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;

/**
 * A descriptor set layout, which all pipelines with the same bindings share, and its sets. A set is
 * written once and found again by what it holds, so it never changes under work in flight.
 */
final class SetLayout {
  /** A binding; {@code sampler} is the handle of a static one. */
  record Entry(int binding, int type, int count, int stages, long sampler) {}

  /** What a set holds, as numbers that no other resource has had. */
  static final class Key {
    final long[] words;

    Key(long[] words) {
      this.words = words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key && Arrays.equals(words, key.words);
    }

    @Override
    public int hashCode() {
      long hash = 0;
      for (long word : words) {
        hash = (hash + word) * 0x9E3779B97F4A7C15L;
      }
      return (int) (hash >>> 32);
    }
  }

  private record Cached(long set, List<Lifetime> holds) {}

  private static final int DESCRIPTORS_PER_SWEEP = 1024;
  private static final int MAX_SETS = 1 << 16;

  final List<Entry> entries;
  final long handle;

  private final Device device;
  private final int fewestToSweep;
  private final Map<Key, Cached> sets = new ConcurrentHashMap<>();
  private final List<Long> pools = new ArrayList<>();
  private final Deque<Long> free = new ArrayDeque<>();
  private int leftInPool;
  private int sweepAt;

  SetLayout(Device device, List<Entry> entries) {
    this.device = device;
    this.entries = entries;
    this.fewestToSweep =
        Math.max(
            8, DESCRIPTORS_PER_SWEEP / Math.max(4, entries.stream().mapToInt(Entry::count).sum()));
    this.sweepAt = fewestToSweep;
    this.handle =
        Handles.create(
            "vkCreateDescriptorSetLayout",
            (stack, out) -> {
              VkDescriptorSetLayoutBinding.Buffer bindings =
                  VkDescriptorSetLayoutBinding.calloc(entries.size(), stack);
              for (Entry entry : entries) {
                bindings
                    .get()
                    .binding(entry.binding())
                    .descriptorType(entry.type())
                    .descriptorCount(entry.count())
                    .stageFlags(entry.stages())
                    .pImmutableSamplers(
                        entry.sampler() == VK_NULL_HANDLE ? null : stack.longs(entry.sampler()));
              }
              return vkCreateDescriptorSetLayout(
                  device.handle(),
                  VkDescriptorSetLayoutCreateInfo.calloc(stack)
                      .sType$Default()
                      .pBindings(bindings.flip()),
                  null,
                  out);
            });
    device.lifetimes().keep(this::destroy);
  }

  /** The set that holds what a thread has given. */
  long set(SetState contents) {
    Cached cached = sets.get(contents.key());
    if (cached != null) {
      return cached.set();
    }
    synchronized (device) {
      device.requireOpen();
      if (sets.size() >= sweepAt) {
        sweep();
      }
      return sets.computeIfAbsent(
              new Key(contents.key().words.clone()),
              key -> {
                long set = free.isEmpty() ? allocate() : free.pop();
                contents.write(device, set);
                return new Cached(set, contents.lifetimes());
              })
          .set();
    }
  }

  /**
   * Reclaims the sets of closed resources, or all if there are too many. Doubling keeps the cost
   * per set constant.
   */
  private void sweep() {
    boolean all = sets.size() >= MAX_SETS;
    List<Long> reclaimed = new ArrayList<>();
    sets.values()
        .removeIf(
            cached ->
                (all || cached.holds().stream().anyMatch(Lifetime::isClosed))
                    && reclaimed.add(cached.set()));
    device.lifetimes().afterWork(() -> free.addAll(reclaimed));
    sweepAt = Math.min(MAX_SETS, Math.max(fewestToSweep, 2 * sets.size()));
  }

  private long allocate() {
    if (leftInPool == 0) {
      int capacity = Math.min(fewestToSweep * 4, 4 << Math.min(pools.size(), 16));
      pools.add(createPool(capacity));
      leftInPool = capacity;
    }
    long set =
        Handles.create(
            "vkAllocateDescriptorSets",
            (stack, out) ->
                vkAllocateDescriptorSets(
                    device.handle(),
                    VkDescriptorSetAllocateInfo.calloc(stack)
                        .sType$Default()
                        .descriptorPool(pools.get(pools.size() - 1))
                        .pSetLayouts(stack.longs(handle)),
                    out));
    leftInPool--;
    return set;
  }

  private long createPool(int capacity) {
    return Handles.create(
        "vkCreateDescriptorPool",
        (stack, out) -> {
          VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(entries.size(), stack);
          entries.forEach(entry -> sizes.get().set(entry.type(), entry.count() * capacity));
          return vkCreateDescriptorPool(
              device.handle(),
              VkDescriptorPoolCreateInfo.calloc(stack)
                  .sType$Default()
                  .maxSets(capacity)
                  .pPoolSizes(sizes.flip()),
              null,
              out);
        });
  }

  private void destroy() {
    pools.forEach(pool -> vkDestroyDescriptorPool(device.handle(), pool, null));
    vkDestroyDescriptorSetLayout(device.handle(), handle, null);
  }
}
