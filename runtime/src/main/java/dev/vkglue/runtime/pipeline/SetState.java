package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.nvkCmdBindDescriptorSets;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What one thread has given for one set number, and whether the command buffer has it bound. */
final class SetState {
  final SetLayout layout;

  private final SetLayout.Key key;
  private final Binding[] bindings;

  /** The set's handle, and behind it the dynamic offsets. */
  private final ByteBuffer arguments;

  private final long setAddress;
  private final int offsets;
  private boolean found;
  private boolean bound;

  SetState(SetLayout layout) {
    int count = layout.entries.size();
    this.layout = layout;
    this.key = new SetLayout.Key(new long[count * Binding.WORDS]);
    this.bindings = new Binding[count];
    this.arguments = BufferUtils.createByteBuffer(Long.BYTES + count * Integer.BYTES);
    this.setAddress = memAddress(arguments);
    int dynamic = 0;
    for (int i = 0; i < count; i++) {
      bindings[i] =
          new Binding(this, key.words, i, setAddress + Long.BYTES + (long) dynamic * Integer.BYTES);
      dynamic += layout.entries.get(i).type() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC ? 1 : 0;
    }
    this.offsets = dynamic;
  }

  SetLayout.Key key() {
    return key;
  }

  Binding binding(int position) {
    return bindings[position];
  }

  /**
   * Forgets that it is bound, and its set, which may be reclaimed once a command buffer is done.
   */
  void disturb() {
    found = false;
    // A set number that a pipeline skips has nothing to bind.
    bound = bindings.length == 0;
  }

  /** Notes that a dynamic offset has changed. */
  void moved() {
    bound = false;
  }

  void bind(VkCommandBuffer commands, int bindPoint, long pipelineLayout, int number) {
    if (bound) {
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
        offsets,
        setAddress + Long.BYTES);
    bound = true;
  }

  List<Lifetime> lifetimes() {
    return Arrays.stream(bindings).map(Binding::life).filter(Objects::nonNull).toList();
  }

  /** Writes all that was given into a set. */
  void write(Device device, long to) {
    for (int i = 0; i < bindings.length; i++) {
      if (layout.entries.get(i).sampler() == VK_NULL_HANDLE) {
        bindings[i].write(device.handle(), to, layout.entries.get(i));
      }
    }
  }
}
