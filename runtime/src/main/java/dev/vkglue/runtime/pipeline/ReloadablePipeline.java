package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.command.Commands;
import dev.vkglue.runtime.command.RenderPass;
import dev.vkglue.runtime.device.Device;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline whose calls go to its newest version. Only a device with hot reload has these, so no
 * other draw pays for the detour.
 *
 * @hidden
 */
public final class ReloadablePipeline extends BuiltPipeline {
  private final Pipelines pipelines;
  private final Variant variant;
  private final @Nullable FixedState state;
  private final List<BuiltPipeline> open = new ArrayList<>();

  /** Replaced versions that no thread can still be about to bind. */
  private final Queue<BuiltPipeline> unreachable = new ConcurrentLinkedQueue<>();

  /** A version that is read after a batch has begun stays open until that batch is done. */
  private volatile BuiltPipeline current;

  private ReloadablePipeline(
      Pipelines pipelines, Variant variant, @Nullable FixedState state, BuiltPipeline first) {
    super(
        first.resources,
        variant,
        first.life,
        first.handle,
        first.layout,
        List.of(first.sets),
        first.target,
        state);
    this.pipelines = pipelines;
    this.variant = variant;
    this.state = state;
    this.current = first;
    open.add(first);
  }

  static BuiltPipeline announce(
      Pipelines pipelines,
      Variant variant,
      @Nullable FixedState state,
      BuiltPipeline first,
      Consumer<ReloadablePipeline> listener) {
    ReloadablePipeline pipeline = new ReloadablePipeline(pipelines, variant, state, first);
    listener.accept(pipeline);
    return pipeline;
  }

  /** The generated class, which is where the lambda that opens its resources was written. */
  public Class<?> glue() {
    return description.resources.getClass().getNestHost();
  }

  public boolean isClosed() {
    return current.life.isClosed();
  }

  /** Whether it already runs the shaders of a description. */
  public boolean runs(PipelineDescription other) {
    PipelineDescription own = current.description;
    return own.shaders.equals(other.shaders)
        && own.shaders.stream()
            .allMatch(shader -> Arrays.equals(own.spirv(shader), other.spirv(shader)));
  }

  /**
   * Builds a new version with the first one's settings, which later calls use. If that throws,
   * nothing has changed.
   */
  public void replace(PipelineDescription next) {
    if (!description.takesSameInputsAs(next)) {
      throw new IllegalStateException(
          "The source of "
              + description.name
              + " or its records is not what this program was built from. Build it and start it again.");
    }
    BuiltPipeline built =
        pipelines.create(new Variant(next, variant.constants(), variant.samplers()), target, state);
    Device device = pipelines.device;
    synchronized (device) {
      if (isClosed()) {
        built.close();
        return;
      }
      BuiltPipeline old = current;
      current = built;
      open.add(built);
      built.life.omitFromLeaks();
      device.lifetimes().afterWork(() -> unreachable.add(old));
      for (BuiltPipeline each = unreachable.poll(); each != null; each = unreachable.poll()) {
        open.remove(each);
        each.close();
      }
    }
  }

  @Override
  public GraphicsCall begin(RenderPass pass) {
    return current.begin(pass);
  }

  @Override
  public ComputeCall begin(Commands commands) {
    return current.begin(commands);
  }

  @Override
  public long handle() {
    return current.handle();
  }

  @Override
  public long layoutHandle() {
    return current.layoutHandle();
  }

  @Override
  public void close() {
    synchronized (pipelines.device) {
      open.forEach(BuiltPipeline::close);
    }
  }
}
