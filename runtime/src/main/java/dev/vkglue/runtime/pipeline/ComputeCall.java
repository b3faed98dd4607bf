package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDispatchIndirect;

import dev.vkglue.runtime.command.DispatchCommand;
import dev.vkglue.runtime.command.Recording;
import dev.vkglue.runtime.command.Threads;
import dev.vkglue.runtime.device.Barriers;
import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.Span;
import dev.vkglue.runtime.resource.Texture;

/**
 * A dispatch, with the barrier that its resources need ahead of it.
 *
 * @hidden
 */
public final class ComputeCall extends Call {
  ComputeCall(Recording recording) {
    super(recording, VK_PIPELINE_BIND_POINT_COMPUTE);
  }

  public void dispatch(Threads threads) {
    int x = groups(threads.unit(), threads.x(), 0);
    int y = groups(threads.unit(), threads.y(), 1);
    int z = groups(threads.unit(), threads.z(), 2);
    if (x > 0 && y > 0 && z > 0) {
      prepare().dispatchStep();
      vkCmdDispatch(commands, x, y, z);
    }
  }

  /** Runs each of a buffer's commands in turn. */
  public void dispatchIndirect(Buffer<DispatchCommand> groups) {
    Span span = span(groups, "The buffer of dispatch commands");
    for (int i = 0; i < groups.count(); i++) {
      prepare().use(span.life(), false).step();
      vkCmdDispatchIndirect(
          commands, span.block().handle(), span.offset() + groups.layout().bytes(i));
    }
  }

  @Override
  void requireFit(BuiltPipeline next) {}

  @Override
  void requireReadable(Texture texture, String name) {}

  @Override
  void forget() {}

  /** Binds the sets, and names what they hold for the next step. */
  private Barriers prepare() {
    recording.requireUninterrupted();
    bindSets();
    Barriers barriers = batch.barriers();
    for (int slot = 0; slot < pipeline.slots.length; slot++) {
      bindings[slot].useIn(barriers, pipeline.slots[slot].writes());
    }
    return pipeline.usesAddresses ? barriers.useEverything() : barriers;
  }

  private int groups(Threads.Unit unit, int count, int axis) {
    int size = unit == Threads.Unit.GROUPS ? 1 : pipeline.groupSize[axis];
    if (unit == Threads.Unit.EXACTLY && count % size != 0) {
      throw new IllegalArgumentException(
          "%d threads do not fill whole groups of %s, which are %d wide. Use a multiple, or Threads.of with a bounds check in the shader."
              .formatted(count, pipeline.description.name, size));
    }
    long groups = ((long) count + size - 1) / size;
    int most = device.limits().maxComputeWorkGroupCount(axis);
    if (groups > Integer.toUnsignedLong(most)) {
      device.requireWithin(
          groups,
          most,
          "maxComputeWorkGroupCount",
          "This dispatch, in groups,",
          "Use larger groups, a second axis, or several dispatches");
    }
    return (int) groups;
  }
}
