package dev.vkglue.runtime.pipeline;

import static java.util.Objects.requireNonNull;

import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Target;
import dev.vkglue.runtime.resource.TargetFormat;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Builds a graphics pipeline. Only the target is needed: the defaults are filled triangles, no
 * culling, no blending, and a less-or-equal depth test that writes, where the target has depth.
 *
 * @param <P> the pipeline's interface
 */
public final class GraphicsBuilder<P> {
  private final Pipelines pipelines;
  private final Variant variant;
  private final Function<BuiltPipeline, P> implementation;
  private final FixedState state = new FixedState();
  private @Nullable TargetFormat target;

  /**
   * @hidden
   */
  public GraphicsBuilder(
      Pipelines pipelines, Variant variant, Function<BuiltPipeline, P> implementation) {
    this.pipelines = pipelines;
    this.variant = variant;
    this.implementation = implementation;
  }

  /** Draws to this target, and to any other with the same formats and samples. */
  public GraphicsBuilder<P> target(Target like) {
    return target(like.format());
  }

  /** Draws to targets of these formats, such as an engine's own. */
  public GraphicsBuilder<P> target(TargetFormat format) {
    target = requireNonNull(format);
    return this;
  }

  /** How vertices make primitives. */
  public GraphicsBuilder<P> topology(Topology topology) {
    state.topology = requireNonNull(topology);
    return this;
  }

  /** Lets the index -1 end one strip or fan and start the next. */
  public GraphicsBuilder<P> primitiveRestart() {
    state.primitiveRestart = true;
    return this;
  }

  /** Makes each run of that many vertices a patch, for the tessellation shaders. */
  public GraphicsBuilder<P> patches(int vertices) {
    require(vertices > 0, "A patch has at least one vertex");
    state.patchSize = vertices;
    return this;
  }

  /** Whether triangles are filled, or only their edges or corners drawn. */
  public GraphicsBuilder<P> polygonMode(PolygonMode mode) {
    state.polygonMode = requireNonNull(mode);
    return this;
  }

  /** The width of lines, in pixels. */
  public GraphicsBuilder<P> lineWidth(float pixels) {
    require(pixels > 0, "A line's width is above 0");
    state.lineWidth = pixels;
    return this;
  }

  /** Which triangles are left out. */
  public GraphicsBuilder<P> cull(Cull cull) {
    state.cull = requireNonNull(cull);
    return this;
  }

  /**
   * Which way a front face's corners run, as seen on the target. The default is counter-clockwise.
   */
  public GraphicsBuilder<P> front(Winding winding) {
    state.front = requireNonNull(winding);
    return this;
  }

  /** Draws no pixels, for a pipeline that only has stream output. */
  public GraphicsBuilder<P> discardPrimitives() {
    state.discard = true;
    return this;
  }

  /** Adds to each depth a number of the smallest steps, and a multiple of its triangle's slope. */
  public GraphicsBuilder<P> depthBias(float steps, float slope) {
    return depthBias(steps, slope, 0);
  }

  /** As {@link #depthBias(float, float)}, but by no more than {@code clamp}, unless that is 0. */
  public GraphicsBuilder<P> depthBias(float steps, float slope, float clamp) {
    state.biasConstant = steps;
    state.biasSlope = slope;
    state.biasClamp = clamp;
    return this;
  }

  /** Draws what lies past the near and far planes at their depth, in place of cutting it off. */
  public GraphicsBuilder<P> depthClamp() {
    state.depthClamp = true;
    return this;
  }

  /** The test of a fragment's depth against the target's; {@code ALWAYS} lets all pass. */
  public GraphicsBuilder<P> depthTest(Compare test) {
    state.depthTest = requireNonNull(test);
    return this;
  }

  /** Whether a fragment that passes stores its depth. */
  public GraphicsBuilder<P> depthWrite(boolean on) {
    state.depthWrite = on;
    return this;
  }

  /** The stencil test of both faces. */
  public GraphicsBuilder<P> stencil(Stencil both) {
    return stencil(both, both);
  }

  /** The stencil test of each face. */
  public GraphicsBuilder<P> stencil(Stencil front, Stencil back) {
    state.stencil = List.of(front, back);
    return this;
  }

  /** Shades at least this part, from 0 to 1, of a pixel's samples separately. */
  public GraphicsBuilder<P> sampleShading(float part) {
    require(part >= 0 && part <= 1, "The part of the samples is from 0 to 1");
    state.sampleShading = part;
    return this;
  }

  /** Lets the first colour's alpha say how many of a pixel's samples are covered. */
  public GraphicsBuilder<P> alphaToCoverage() {
    state.alphaToCoverage = true;
    return this;
  }

  /** The blending of every colour image that has none of its own. */
  public GraphicsBuilder<P> blend(Blend blend) {
    state.blends.put(FixedState.EVERY_COLOR, requireNonNull(blend));
    return this;
  }

  /** The blending of one colour image. */
  public GraphicsBuilder<P> blend(int color, Blend blend) {
    state.blends.put(color(color), requireNonNull(blend));
    return this;
  }

  /** The channels to write, of every colour image that has no mask of its own. */
  public GraphicsBuilder<P> writeMask(Channel... channels) {
    state.writeMasks.put(FixedState.EVERY_COLOR, mask(channels));
    return this;
  }

  /** The channels to write, of one colour image; none leaves it as it is. */
  public GraphicsBuilder<P> writeMask(int color, Channel... channels) {
    state.writeMasks.put(color(color), mask(channels));
    return this;
  }

  /**
   * Builds it. Several threads may build at once, each with a builder of its own.
   *
   * @throws IllegalArgumentException if the settings, the shaders and the target do not fit
   *     together
   * @throws dev.vkglue.runtime.device.UnsupportedException if the device lacks a feature, a format
   *     or a limit that it needs
   */
  public P build() {
    PipelineDescription description = variant.description();
    TargetFormat format = target;
    if (format == null) {
      throw new IllegalStateException(
          description.name + " has no target. Call target() with a window or a render target.");
    }
    // A copy, since hot reload keeps it and this builder may go on to another pipeline.
    return implementation.apply(pipelines.build(variant, format, state.clone()));
  }

  @SuppressWarnings("EnumOrdinal")
  private static int mask(Channel... channels) {
    return Arrays.stream(channels)
        .mapToInt(channel -> 1 << channel.ordinal())
        .reduce(0, (a, b) -> a | b);
  }

  private static int color(int index) {
    require(index >= 0, "Colour images count from 0");
    return index;
  }

  private static void require(boolean holds, String rule) {
    if (!holds) {
      throw new IllegalArgumentException(rule + ".");
    }
  }
}
