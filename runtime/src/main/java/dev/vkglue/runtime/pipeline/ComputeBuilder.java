package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.Handles;
import java.util.function.Function;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;

/**
 * Builds a compute pipeline.
 *
 * @param <P> the pipeline's interface
 */
public final class ComputeBuilder<P> {
  private final Pipelines pipelines;
  private final Variant variant;
  private final Function<BuiltPipeline, P> implementation;

  /**
   * @hidden
   */
  public ComputeBuilder(
      Pipelines pipelines, Variant variant, Function<BuiltPipeline, P> implementation) {
    this.pipelines = pipelines;
    this.variant = variant;
    this.implementation = implementation;
  }

  /**
   * Builds it. Several threads may build at once.
   *
   * @throws dev.vkglue.runtime.device.UnsupportedException if the device lacks a feature or a limit
   *     that it needs
   */
  public P build() {
    Device device = pipelines.device;
    return implementation.apply(
        pipelines.build(
            variant,
            null,
            null,
            (stages, layout) ->
                Handles.create(
                    "vkCreateComputePipelines",
                    (stack, out) ->
                        vkCreateComputePipelines(
                            device.handle(),
                            device.pipelineCache(),
                            VkComputePipelineCreateInfo.calloc(1, stack)
                                .sType$Default()
                                .stage(stages.get(0))
                                .layout(layout),
                            null,
                            out))));
  }
}
