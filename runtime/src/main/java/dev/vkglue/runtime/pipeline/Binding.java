package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.vkglue.runtime.device.Barriers;
import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.Sampler;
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

  /**
   * A {@link Span}, the ring's {@link Block}, a {@link TextureView}, a table's snapshot or a {@link
   * Sampler}. All else is derived from it, since storing a reference costs a draw a memory fence.
   */
  private @Nullable Object source;

  /** Under which stamp the source passed its checks; for a table, in which epoch. */
  private long stamp;

  private int size;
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
  boolean holds(Object given, long now) {
    return source == given && stamp == now;
  }

  boolean holdsTable(TextureTable.Snapshot entries, Slot slot, long epoch) {
    return holds(entries, epoch) && Objects.equals(tableNeeds, slot.image());
  }

  /** Takes a uniform value that lies in the ring. */
  @SuppressWarnings("ReferenceEquality")
  void putValue(Block block, long offset, int bytes) {
    if (source != block || size != bytes) {
      put(block, 0, block.id(), 0, bytes);
      size = bytes;
    }
    putOffset(offset);
  }

  void putUniform(Span span, int bytes, long now) {
    put(span, now, span.block().id(), 0, bytes);
    putOffset(span.offset());
  }

  void putStorage(Span span, long now) {
    put(span, now, span.block().id(), span.offset(), span.size());
  }

  void putTexture(TextureView view, long now) {
    put(view, now, view.id(), view.sampler(), 0);
  }

  void putSampler(Sampler sampler, long handle, long now) {
    put(sampler, now, handle, 0, 0);
  }

  void putTable(TextureTable.Snapshot entries, Slot slot, long epoch) {
    put(entries, epoch, entries.life().id(), 0, 0);
    tableNeeds = slot.image();
  }

  /** What has to stay open for a set with this in it to be of use. */
  @Nullable Lifetime life() {
    if (source instanceof Span span) {
      return span.life();
    }
    if (source instanceof TextureView view) {
      return view.life();
    }
    return source instanceof TextureTable.Snapshot table ? table.life() : null;
  }

  /** Names what it holds as a use of the next step. */
  void useIn(Barriers barriers, boolean writes) {
    Lifetime life = life();
    if (source instanceof TextureTable.Snapshot
        || (writes && source instanceof Span span && span.liesAmongUniforms())) {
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
      if ((source instanceof Span span ? span.block() : source) instanceof Block block) {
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
    if (source instanceof Sampler) {
      return images.sampler(words[at]);
    }
    List<TextureView> views =
        source instanceof TextureTable.Snapshot table
            ? table.views()
            : List.of((TextureView) requireNonNull(source));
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

  private void put(Object given, long now, long id, long second, long third) {
    source = given;
    stamp = now;
    if (words[at] != id || words[at + 1] != second || words[at + 2] != third) {
      words[at] = id;
      words[at + 1] = second;
      words[at + 2] = third;
      set.disturb();
    }
  }

  private void putOffset(long offset) {
    if (memGetInt(offsetAddress) != (int) offset) {
      memPutInt(offsetAddress, (int) offset);
      set.moved();
    }
  }
}
