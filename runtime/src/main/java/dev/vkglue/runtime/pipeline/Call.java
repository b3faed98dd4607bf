package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC;
import static org.lwjgl.vulkan.VK10.nvkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK13.vkCmdSetRasterizerDiscardEnable;

import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.device.Batch;
import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Lifetimes;
import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Sampler;
import dev.vkglue.runtime.resource.Span;
import dev.vkglue.runtime.resource.Texture;
import dev.vkglue.runtime.resource.TextureTable;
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

  @SuppressWarnings("NullAway.Init")
  Batch batch;

  /** For each of the pipeline's slots, what has been given for it. */
  Binding[] bindings = new Binding[0];

  private final Lifetimes lifetimes;
  private final int bindPoint;
  private final int uniformAlignment;
  private final long storageAlignment;
  private final long storageRange;
  private final ByteBuffer pushed;
  private final long pushedAddress;
  private final List<Map<SetLayout, SetState>> states = new ArrayList<>();

  @SuppressWarnings("NullAway.Init")
  private final SetState[] sets = new SetState[MAX_SETS];

  /** Whether a set may hold something other than the command buffer has. */
  private boolean setsChanged;

  /** How many of the first sets the command buffer may still have. */
  private int undisturbed;

  private long epoch = -1;
  private long closes;

  /**
   * Changes with the pipeline, the epoch and each closing. An input that has passed its checks
   * under a stamp needs none when it is given again.
   */
  private long stamp;

  Call(Recording recording, int bindPoint) {
    this.recording = recording;
    this.device = recording.device();
    this.lifetimes = device.lifetimes();
    this.bindPoint = bindPoint;
    VkPhysicalDeviceLimits limits = device.limits();
    this.uniformAlignment = (int) limits.minUniformBufferOffsetAlignment();
    this.storageAlignment = limits.minStorageBufferOffsetAlignment();
    this.storageRange = Integer.toUnsignedLong(limits.maxStorageBufferRange());
    this.pushed = BufferUtils.createByteBuffer(limits.maxPushConstantsSize());
    this.pushedAddress = memAddress(pushed);
  }

  public final <T> void uniform(int slot, Layout<T> layout, T value) {
    Binding binding = changing(slot);
    UniformCopy copy = binding.copy;
    layout.pack(value, copy.destination(layout.size(), batch, uniformAlignment), 0);
    recording.requireUninterrupted();
    copy.settle(layout.size(), batch, uniformAlignment);
    binding.putValue(copy.block(), copy.offset(), layout.size());
  }

  public final void buffer(int slot, @Nullable Buffer<?> buffer) {
    if (buffer == null || !bindings[slot].holds(buffer.span(), stamp)) {
      changeBuffer(slot, buffer);
    }
  }

  public final void texture(int slot, @Nullable Texture texture) {
    if (texture == null || !bindings[slot].holds(texture.view(), stamp)) {
      changeTexture(slot, texture);
    }
  }

  public final void table(int slot, TextureTable table) {
    Slot place = pipeline.slots[slot];
    if (Components.present(table, place.name()).length() != place.count()) {
      throw new IllegalArgumentException(
          "%s has %d entries, but its @Length is %d. Create it with that many."
              .formatted(place.name(), table.length(), place.count()));
    }
    TextureTable.Snapshot entries = table.snapshot();
    // Thousands of entries are checked once for each pass, and not for each pipeline in it.
    if (!bindings[slot].holdsTable(entries, place, epoch)) {
      entries.life().requireOwner(device, place.name());
      // An entry that has closed since the snapshot lasts as long as this batch.
      for (int i = 0; i < entries.distinct().size(); i++) {
        requireFit(entries.distinct().get(i), place);
      }
      changing(slot).putTable(entries, place, epoch);
    }
  }

  public final void sampler(int slot, Sampler sampler) {
    if (!bindings[slot].holds(sampler, stamp)) {
      Slot place = pipeline.slots[slot];
      place.requireFit(Components.present(sampler, place.name()));
      changing(slot).putSampler(sampler, pipeline.resources.sampler(sampler, false), stamp);
    }
  }

  public final <T> void push(Layout<T> layout, T value) {
    layout.pack(value, pushedAddress, 0);
    recording.requireUninterrupted();
    nvkCmdPushConstants(
        commands, pipeline.layout, pipeline.pushStages, 0, pipeline.pushSize, pushedAddress);
  }

  /** Refuses a pipeline that cannot run here. */
  abstract void requireFit(BuiltPipeline next);

  /** Refuses a texture that cannot be read here. */
  abstract void requireReadable(Texture texture, String name);

  /** Forgets what the command buffer had bound. */
  abstract void forget();

  /** Starts a call, and returns whether its inputs need their checks anew. */
  @SuppressWarnings("ReferenceEquality")
  final boolean start(BuiltPipeline next) {
    recording.startCall();
    boolean bound = next == pipeline && epoch == recording.epoch();
    if (bound && nothingHasClosed()) {
      return false;
    }
    // Read ahead of the checks, so that no closing falls between them.
    long seen = lifetimes.closes();
    next.life.require(device, next.description.name);
    if (!bound) {
      change(next);
    }
    closes = seen;
    stamp++;
    return true;
  }

  final boolean nothingHasClosed() {
    return closes == lifetimes.closes();
  }

  final void bindSets() {
    if (setsChanged) {
      for (int number = 0; number < pipeline.sets.length; number++) {
        sets[number].bind(commands, bindPoint, pipeline.layout, number);
      }
      setsChanged = false;
    }
  }

  final Span span(@Nullable Buffer<?> buffer, String name) {
    Span span = Components.present(buffer, name).span();
    span.require(device, name);
    return span;
  }

  /**
   * A set stays bound while the push constants and the layouts up to it stay the same: "Pipeline
   * Layout Compatibility".
   */
  @SuppressWarnings("ReferenceEquality")
  private void change(BuiltPipeline next) {
    requireFit(next);
    if (epoch != recording.epoch()) {
      epoch = recording.epoch();
      batch = recording.batch();
      commands = batch.commands();
      undisturbed = 0;
      forget();
    } else if (next.pushStages != pipeline.pushStages) {
      undisturbed = 0;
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
    setsChanged = true;
    if (bindings.length < next.slots.length) {
      bindings = new Binding[next.slots.length];
    }
    for (int slot = 0; slot < next.slots.length; slot++) {
      bindings[slot] = sets[next.slots[slot].set()].binding(next.positions[slot]);
    }
    vkCmdBindPipeline(commands, bindPoint, next.handle);
    if (next.discards) {
      vkCmdSetRasterizerDiscardEnable(commands, true);
    }
    pipeline = next;
  }

  private Binding changing(int slot) {
    setsChanged = true;
    return bindings[slot];
  }

  private void changeBuffer(int slot, @Nullable Buffer<?> given) {
    Slot place = pipeline.slots[slot];
    Buffer<?> buffer = Components.present(given, place.name());
    Span span = span(buffer, place.name());
    if (place.type() == VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC) {
      changing(slot).putUniform(asUniform(span, place, buffer.layout()), place.size(), stamp);
    } else {
      changing(slot).putStorage(asStorage(span, place, buffer.layout()), stamp);
    }
  }

  private void changeTexture(int slot, @Nullable Texture given) {
    Slot place = pipeline.slots[slot];
    Texture texture = Components.present(given, place.name());
    texture.view().life().require(device, place.name());
    requireFit(texture, place);
    changing(slot).putTexture(texture.view(), stamp);
  }

  private Span asUniform(Span span, Slot place, Layout<?> layout) {
    if (span.size() == 0 || span.offset() > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          place.name()
              + " is empty, or starts 2 GiB or more into its buffer. A uniform block needs one element, nearer the start.");
    }
    if ((span.offset() & (uniformAlignment - 1)) != 0) {
      throw unaligned(place.name(), layout, uniformAlignment);
    }
    return span;
  }

  private Span asStorage(Span span, Slot place, Layout<?> layout) {
    if (span.size() == 0) {
      return pipeline.resources.nothing();
    }
    if ((span.offset() & (storageAlignment - 1)) != 0) {
      throw unaligned(place.name(), layout, storageAlignment);
    }
    if (span.size() > storageRange) {
      device.requireWithin(
          span.size(),
          (int) storageRange,
          "maxStorageBufferRange",
          place.name() + ", in bytes,",
          "Pass a slice of it");
    }
    return span;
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

  private void requireFit(Texture texture, Slot place) {
    requireNonNull(place.image()).require(texture.view(), place.name());
    requireReadable(texture, place.name());
  }
}
