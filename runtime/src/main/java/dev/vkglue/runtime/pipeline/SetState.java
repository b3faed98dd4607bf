package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.nvkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.vkglue.runtime.device.Block;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.TextureTable;
import dev.vkglue.runtime.resource.TextureView;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** What one thread has given for one set number, and whether the command buffer has it bound. */
final class SetState {
  private static final int WORDS = 3;

  private static final class Passed {
    @Nullable Object source;
    @Nullable Slot slot;
    long epoch;
  }

  final SetLayout layout;

  private final SetLayout.Key key;
  private final long[] words;

  /** For each binding, a {@link Block}, a {@link TextureView}, a table's snapshot, or nothing. */
  private final @Nullable Object[] sources;

  private final @Nullable Lifetime[] lives;
  private final UniformCopy[] uniforms;
  private final Passed[] passed;
  private final int[] offsetIndex;
  private final IntBuffer offsets;
  private final long offsetsAddress;
  private final LongBuffer set = BufferUtils.createLongBuffer(1);
  private final long setAddress = memAddress(set);
  private boolean found;
  private boolean bound;

  SetState(SetLayout layout) {
    int count = layout.entries.size();
    this.layout = layout;
    this.words = new long[count * WORDS];
    this.key = new SetLayout.Key(words);
    this.sources = new Object[count];
    this.lives = new Lifetime[count];
    this.uniforms = new UniformCopy[count];
    Arrays.setAll(uniforms, i -> new UniformCopy());
    this.passed = new Passed[count];
    Arrays.setAll(passed, i -> new Passed());
    this.offsetIndex = new int[count];
    int dynamic = 0;
    for (int i = 0; i < count; i++) {
      offsetIndex[i] = dynamic;
      dynamic += layout.entries.get(i).type() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC ? 1 : 0;
    }
    this.offsets = BufferUtils.createIntBuffer(dynamic);
    this.offsetsAddress = memAddress(offsets);
  }

  SetLayout.Key key() {
    return key;
  }

  UniformCopy uniform(int position) {
    return uniforms[position];
  }

  /**
   * Forgets that it is bound, and its set, which may be reclaimed once a command buffer is done.
   */
  void disturb() {
    found = false;
    bound = false;
  }

  void put(
      int position,
      long id,
      long second,
      long third,
      @Nullable Object source,
      @Nullable Lifetime life) {
    int at = position * WORDS;
    if (words[at] != id || words[at + 1] != second || words[at + 2] != third) {
      words[at] = id;
      words[at + 1] = second;
      words[at + 2] = third;
      sources[position] = source;
      lives[position] = life;
      disturb();
    }
  }

  void putUniform(int position, Block block, long offset, int size) {
    put(position, block.id(), 0, size, block, null);
    long at = offsetsAddress + (long) offsetIndex[position] * Integer.BYTES;
    if (memGetInt(at) != (int) offset) {
      memPutInt(at, (int) offset);
      bound = false;
    }
  }

  void bind(VkCommandBuffer commands, int bindPoint, long pipelineLayout, int number) {
    if (bound || words.length == 0) {
      return;
    }
    if (!found) {
      memPutLong(setAddress, layout.set(this));
      found = true;
    }
    nvkCmdBindDescriptorSets(
        commands,
        bindPoint,
        pipelineLayout,
        number,
        1,
        setAddress,
        offsets.capacity(),
        offsetsAddress);
    bound = true;
  }

  /** Whether what a binding holds has passed the checks of a slot in this epoch. */
  @SuppressWarnings("ReferenceEquality")
  boolean isChecked(int position, Object source, Slot slot, long epoch) {
    Passed last = passed[position];
    return last.source == source && last.slot == slot && last.epoch == epoch;
  }

  void checked(int position, Object source, Slot slot, long epoch) {
    Passed last = passed[position];
    last.source = source;
    last.slot = slot;
    last.epoch = epoch;
  }

  List<Lifetime> lifetimes() {
    return Arrays.stream(lives).filter(Objects::nonNull).toList();
  }

  /** Writes all that was given into a set. */
  void write(Device device, long to) {
    for (int i = 0; i < sources.length; i++) {
      SetLayout.Entry entry = layout.entries.get(i);
      if (entry.sampler() != VK_NULL_HANDLE) {
        continue;
      }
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
        if (sources[i] instanceof Block block) {
          write.pBufferInfo(
              VkDescriptorBufferInfo.calloc(1, stack)
                  .buffer(block.handle())
                  .offset(words[i * WORDS + 1])
                  .range(words[i * WORDS + 2]));
        } else {
          write.pImageInfo(describe(sources[i], words[i * WORDS], images));
        }
        vkUpdateDescriptorSets(device.handle(), write, null);
      }
    }
  }

  private static VkDescriptorImageInfo.Buffer describe(
      @Nullable Object source, long sampler, VkDescriptorImageInfo.Buffer images) {
    if (source == null) {
      return images.sampler(sampler);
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
}
