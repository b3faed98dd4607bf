package dev.vkglue.runtime.pipeline;

import java.util.function.Function;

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
    return implementation.apply(pipelines.build(variant, null, null));
  }
}
