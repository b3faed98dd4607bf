package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.nvkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK13.vkCmdSetRasterizerDiscardEnable;

import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Span;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureTable;
import dev.vkglue.runtime.resource.TextureView;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * Takes the inputs of one draw or dispatch from generated code, checks them, and records only what
 * differs from the call before. One thread uses it again and again.
 *
 * @hidden
 */
public abstract sealed class Call permits GraphicsCall, ComputeCall {
  private static final int MAX_SETS = 32;

  final Recording recording;
  final Device device;

  @SuppressWarnings("NullAway.Init") // Each call starts with begin.
  BuiltPipeline pipeline;

  @SuppressWarnings("NullAway.Init")
  VkCommandBuffer commands;

  private final int bindPoint;
  private final int uniformAlignment;
  private final long storageAlignment;
  private final long storageRange;
  private final ByteBuffer pushed;
  private final long pushedAddress;
  private final List<Map<SetLayout, SetState>> states = new ArrayList<>();

  @SuppressWarnings("NullAway.Init")
  private final SetState[] sets = new SetState[MAX_SETS];

  /** How many of the first sets the command buffer may still have. */
  private int undisturbed;

  private long epoch = -1;

  Call(Recording recording, int bindPoint) {
    this.recording = recording;
    this.device = recording.device();
    this.bindPoint = bindPoint;
    VkPhysicalDeviceLimits limits = device.limits();
    this.uniformAlignment = (int) limits.minUniformBufferOffsetAlignment();
    this.storageAlignment = limits.minStorageBufferOffsetAlignment();
    this.storageRange = Integer.toUnsignedLong(limits.maxStorageBufferRange());
    this.pushed = BufferUtils.createByteBuffer(limits.maxPushConstantsSize());
    this.pushedAddress = memAddress(pushed);
  }

  public final <T> void uniform(int slot, Layout<T> layout, T value) {
    SetState set = sets[pipeline.slots[slot].set()];
    int position = pipeline.positions[slot];
    UniformCopy copy = set.uniform(position);
    copy.place(layout, value, recording.batch(), uniformAlignment);
    set.putUniform(position, copy.block(), copy.offset(), layout.size());
  }

  public final void buffer(int slot, Buffer<?> buffer) {
    Slot place = pipeline.slots[slot];
    Span span = span(buffer, place.name());
    boolean uniform = place.type() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
    long alignment = uniform ? uniformAlignment : storageAlignment;
    if (span.size() == 0 && !uniform) {
      span = pipeline.resources.nothing();
    } else if ((span.offset() & (alignment - 1)) != 0 && span.size() > 0) {
      throw unaligned(place.name(), buffer.layout(), alignment);
    }
    if (uniform && (span.size() == 0 || span.offset() > Integer.MAX_VALUE)) {
      throw new IllegalArgumentException(
          place.name()
              + " is empty, or starts 2 GiB or more into its buffer. A uniform block needs one element, nearer the start.");
    }
    if (uniform) {
      sets[place.set()].putUniform(
          pipeline.positions[slot], span.block(), span.offset(), place.size());
    } else {
      if (span.size() > storageRange) {
        device.requireWithin(
            span.size(),
            (int) storageRange,
            "maxStorageBufferRange",
            place.name() + ", in bytes,",
            "Pass a slice of it");
      }

      sets[place.set()].put(
          pipeline.positions[slot],
          span.block().id(),
          span.offset(),
          span.size(),
          span.block(),
          span.life());
    }
    uses(span.life(), place.writes());
    if (span.liesAmongUniforms() && place.writes()) {
      usesEverything();
    }
  }

  public final void texture(int slot, Texture texture) {
    Slot place = pipeline.slots[slot];
    SetState set = sets[place.set()];
    int position = pipeline.positions[slot];
    TextureView view = Components.present(texture, place.name()).view();
    // A texture is checked when it changes, and not for each draw.
    if (!set.isChecked(position, view, place, epoch) || view.life().isClosed()) {
      check(texture, place);
      set.put(position, view.id(), view.sampler(), 0, view, view.life());
      set.checked(position, view, place, epoch);
    }
    uses(view.life(), place.writes());
  }

  public final void table(int slot, TextureTable table) {
    Slot place = pipeline.slots[slot];
    if (Components.present(table, place.name()).length() != place.count()) {
      throw new IllegalArgumentException(
          "%s has %d entries, but its @Length is %d. Create it with that many."
              .formatted(place.name(), table.length(), place.count()));
    }
    TextureTable.Snapshot entries = table.snapshot();
    // Thousands of entries are checked once for each pass, and not for each draw.
    if (!sets[place.set()].isChecked(pipeline.positions[slot], entries, place, epoch)) {
      for (int i = 0; i < entries.distinct().size(); i++) {
        check(entries.distinct().get(i), place);
      }
      sets[place.set()].checked(pipeline.positions[slot], entries, place, epoch);
    }
    sets[place.set()].put(
        pipeline.positions[slot], entries.life().id(), 0, 0, entries, entries.life());
    usesEverything();
  }

  public final void sampler(int slot, Sampler sampler) {
    Slot place = pipeline.slots[slot];
    sets[place.set()].put(
        pipeline.positions[slot],
        pipeline.resources.sampler(place.fitting(Components.present(sampler, place.name())), false),
        0,
        0,
        null,
        null);
  }

  public final <T> void push(Layout<T> layout, T value) {
    layout.pack(value, pushedAddress, 0);
    nvkCmdPushConstants(
        commands, pipeline.layout, pipeline.pushStages, 0, pipeline.pushSize, pushedAddress);
  }

  /** Notes a resource of this call. */
  abstract void uses(Lifetime resource, boolean writes);

  /** Notes that this call may use any resource. */
  abstract void usesEverything();

  /** Refuses a pipeline that cannot run here. */
  abstract void requireFit(BuiltPipeline next);

  /** Refuses a texture that cannot be read here. */
  abstract void requireReadable(Texture texture, String name);

  /** Forgets what the command buffer had bound. */
  abstract void forget();

  @SuppressWarnings("ReferenceEquality")
  final void start(BuiltPipeline next) {
    if (next != pipeline || epoch != recording.epoch() || next.life.isClosed()) {
      change(next);
    }
  }

  final void bindSets() {
    for (int number = 0; number < pipeline.sets.length; number++) {
      sets[number].bind(commands, bindPoint, pipeline.layout, number);
    }
  }

  final Span span(@Nullable Buffer<?> buffer, String name) {
    Span span = Components.present(buffer, name).span();
    span.require(device, name);
    return span;
  }

  /**
   * A set stays bound while the layouts up to it stay the same: "Pipeline Layout Compatibility".
   */
  @SuppressWarnings("ReferenceEquality")
  private void change(BuiltPipeline next) {
    next.life.require(device, next.description.name);
    requireFit(next);
    if (epoch != recording.epoch()) {
      epoch = recording.epoch();
      commands = recording.batch().commands();
      undisturbed = 0;
      forget();
    }
    for (int number = 0; number < next.sets.length; number++) {
      if (number >= undisturbed || sets[number].layout != next.sets[number]) {
        if (states.size() == number) {
          states.add(new HashMap<>());
        }
        sets[number] = states.get(number).computeIfAbsent(next.sets[number], SetState::new);
        sets[number].disturb();
        undisturbed = number + 1;
      }
    }
    vkCmdBindPipeline(commands, bindPoint, next.handle);
    if (next.discards) {
      vkCmdSetRasterizerDiscardEnable(commands, true);
    }
    pipeline = next;
  }

  private IllegalArgumentException unaligned(String name, Layout<?> layout, long alignment) {
    long elements =
        alignment
            / Math.min(
                alignment, Integer.lowestOneBit(Math.max(layout.size(), layout.tailStride())));
    // Only the layouts of records are made outside the runtime.
    boolean ofRecord = !layout.getClass().getPackage().equals(Layout.class.getPackage());
    String fix =
        elements == 1
            ? "Move the start of the slice that it is a view of"
            : "Start it at an index that is a multiple of "
                + elements
                + (ofRecord ? ", or pad " + layout + " with @Size(256)" : "");
    return new IllegalArgumentException(
        "%s is a slice that does not start at a multiple of %d bytes, as %s needs. %s."
            .formatted(name, alignment, device.name(), fix));
  }

  private void check(Texture texture, Slot place) {
    TextureView view = texture.view();
    view.life().require(device, place.name());
    requireNonNull(place.image()).require(view, place.name());
    requireReadable(texture, place.name());
  }
}
