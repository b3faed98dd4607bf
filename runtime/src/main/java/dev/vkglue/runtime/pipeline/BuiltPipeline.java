package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.Lifetime;
import dev.vkglue.runtime.resource.Resources;
import dev.vkglue.runtime.resource.TargetFormat;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@code VkPipeline} with what its calls need, which a generated implementation wraps.
 *
 * @hidden
 */
public sealed class BuiltPipeline implements Pipeline permits ReloadablePipeline {
  final Resources resources;
  final PipelineDescription description;
  final Lifetime life;
  final long handle;
  final long layout;
  final SetLayout[] sets;
  final Slot[] slots;

  /** Where each slot is among the bindings of its set. */
  final int[] positions;

  final PipelineDescription.VertexStream[] streams;
  final int[] groupSize;
  final @Nullable TargetFormat target;
  final int pushSize;
  final int pushStages;
  final boolean restarts;
  final boolean discards;
  final boolean usesAddresses;

  /** Whether it writes anything but its target. */
  final boolean writes;

  BuiltPipeline(
      Resources resources,
      Variant variant,
      Lifetime life,
      long handle,
      long layout,
      List<SetLayout> sets,
      @Nullable TargetFormat target,
      @Nullable FixedState state) {
    this.resources = resources;
    this.description = variant.description();
    this.life = life;
    this.handle = handle;
    this.layout = layout;
    this.sets = sets.toArray(SetLayout[]::new);
    this.slots = description.slots.toArray(Slot[]::new);
    this.positions =
        Arrays.stream(slots)
            .mapToInt(
                slot ->
                    sets.get(slot.set()).entries.stream()
                        .map(SetLayout.Entry::binding)
                        .toList()
                        .indexOf(slot.binding()))
            .toArray();
    this.streams = description.streams.toArray(PipelineDescription.VertexStream[]::new);
    this.groupSize = description.groupSize.stream().mapToInt(variant::valueOf).toArray();
    this.target = target;
    this.pushStages = description.pushStages();
    this.pushSize = description.pushSize;
    this.restarts = state != null && state.primitiveRestart;
    this.discards = state != null && state.discard;
    this.usesAddresses = description.features.containsKey("bufferDeviceAddress");
    this.writes =
        description.writesThroughAddresses
            || description.features.containsKey("transformFeedback")
            || Arrays.stream(slots).anyMatch(Slot::writes);
  }

  /** Starts a draw. */
  public GraphicsCall begin(RenderPass pass) {
    GraphicsCall call =
        pass.steady() instanceof GraphicsCall last && last.continuesWith(this) ? last : enter(pass);
    return call.begin();
  }

  private GraphicsCall enter(RenderPass pass) {
    GraphicsCall call = Calls.of(pass.recording()).graphics();
    call.enter(this);
    pass.steady(call);
    return call;
  }

  /** Starts a dispatch. */
  public ComputeCall begin(Commands commands) {
    ComputeCall call = Calls.of(commands.outsidePass("A dispatch")).compute();
    call.start(this);
    return call;
  }

  @Override
  public long handle() {
    life.requireOpen();
    return handle;
  }

  @Override
  public long layoutHandle() {
    life.requireOpen();
    return layout;
  }

  @Override
  public void close() {
    life.close();
  }

  /** One thread's calls, one for each bind point. */
  private record Calls(GraphicsCall graphics, ComputeCall compute) {
    static Calls of(Recording recording) {
      if (recording.calls() instanceof Calls known) {
        return known;
      }
      Calls created = new Calls(new GraphicsCall(recording), new ComputeCall(recording));
      recording.calls(created);
      return created;
    }
  }
}
