package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.vkglue.runtime.device.Barriers;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.Span;
import dev.vkglue.runtime.resource.TextureTable;
import dev.vkglue.runtime.resource.TextureView;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** What one thread has given for one binding of a set. */
final class Binding {
  /** How many numbers tell what a binding holds. */
  static final int WORDS = 3;

  final UniformCopy copy = new UniformCopy();

  private final SetState set;
  private final long[] words;
  private final int at;
  private final long offsetAddress;

  /** A {@link Block}, a {@link TextureView}, a table's snapshot, or nothing for a sampler. */
  private @Nullable Object source;

  /** The id of the block, if that is the ring's, and the size of the value in it. */
  private long ringBlock;

  private int valueSize;
  private @Nullable Lifetime life;
  private boolean amongUniforms;

  /**
   * The argument that passed the checks last, and under which stamp; for a table, in which epoch.
   */
  private @Nullable Object given;

  private long stamp;
  private Slot.@Nullable ImageNeeds tableNeeds;

  /**
   * A binding with its part of a set's key.
   *
   * @param offsetAddress where its dynamic offset goes, if it has one
   */
  Binding(SetState set, long[] words, int position, long offsetAddress) {
    this.set = set;
    this.words = words;
    this.at = position * WORDS;
    this.offsetAddress = offsetAddress;
  }

  @SuppressWarnings("ReferenceEquality")
  boolean holds(Object argument, long now) {
    return given == argument && stamp == now;
  }

  void passed(Object argument, long now) {
    given = argument;
    stamp = now;
  }

  /** Takes a uniform value that lies in the ring. */
  void putValue(Block block, long offset, int size) {
    if (ringBlock != block.id() || valueSize != size) {
      put(block.id(), 0, size, block, null);
      ringBlock = block.id();
      valueSize = size;
    }
    putOffset(offset);
  }

  void putUniform(Span span, int size) {
    put(span.block().id(), 0, size, span.block(), span.life());
    putOffset(span.offset());
  }

  void putStorage(Span span) {
    put(span.block().id(), span.offset(), span.size(), span.block(), span.life());
    amongUniforms = span.liesAmongUniforms();
  }

  void putTexture(TextureView view) {
    put(view.id(), view.sampler(), 0, view, view.life());
  }

  void putSampler(long sampler) {
    put(sampler, 0, 0, null, null);
  }

  boolean holdsTable(TextureTable.Snapshot entries, Slot slot, long epoch) {
    return holds(entries, epoch) && Objects.equals(tableNeeds, slot.image());
  }

  void putTable(TextureTable.Snapshot entries, Slot slot, long epoch) {
    put(entries.life().id(), 0, 0, entries, entries.life());
    passed(entries, epoch);
    tableNeeds = slot.image();
  }

  /** What has to stay open for a set with this in it to be of use. */
  @Nullable Lifetime life() {
    return life;
  }

  /** Names what it holds as a use of the next step. */
  void useIn(Barriers barriers, boolean writes) {
    if (source instanceof TextureTable.Snapshot || (writes && amongUniforms)) {
      barriers.useEverything();
    } else if (life != null) {
      barriers.use(life, writes);
    }
  }

  /** Writes what it holds into a set. */
  void write(VkDevice device, long to, SetLayout.Entry entry) {
    try (MemoryStack stack = stackPush();
        // A table's thousands of entries would not fit the stack.
        VkDescriptorImageInfo.Buffer images = VkDescriptorImageInfo.calloc(entry.count())) {
      VkWriteDescriptorSet.Buffer write =
          VkWriteDescriptorSet.calloc(1, stack)
              .sType$Default()
              .dstSet(to)
              .dstBinding(entry.binding())
              .descriptorType(entry.type())
              .descriptorCount(entry.count());
      if (source instanceof Block block) {
        write.pBufferInfo(
            VkDescriptorBufferInfo.calloc(1, stack)
                .buffer(block.handle())
                .offset(words[at + 1])
                .range(words[at + 2]));
      } else {
        write.pImageInfo(describe(images));
      }
      vkUpdateDescriptorSets(device, write, null);
    }
  }

  private VkDescriptorImageInfo.Buffer describe(VkDescriptorImageInfo.Buffer images) {
    if (source == null) {
      return images.sampler(words[at]);
    }
    List<TextureView> views =
        source instanceof TextureTable.Snapshot table
            ? table.views()
            : List.of((TextureView) source);
    for (int i = 0; i < images.capacity(); i++) {
      TextureView view = views.get(i);
      images
          .position(i)
          .sampler(view.sampler())
          .imageView(view.handle())
          .imageLayout(view.layout());
    }
    return images.position(0);
  }

  private void put(
      long id, long second, long third, @Nullable Object from, @Nullable Lifetime owner) {
    if (words[at] != id || words[at + 1] != second || words[at + 2] != third) {
      words[at] = id;
      words[at + 1] = second;
      words[at + 2] = third;
      source = from;
      set.disturb();
    }
    life = owner;
    ringBlock = 0;
    stamp = -1;
  }

  private void putOffset(long offset) {
    if (memGetInt(offsetAddress) != (int) offset) {
      memPutInt(offsetAddress, (int) offset);
      set.moved();
    }
  }
}
