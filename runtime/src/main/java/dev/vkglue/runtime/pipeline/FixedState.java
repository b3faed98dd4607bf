package dev.vkglue.runtime.pipeline;

import dev.vkglue.runtime.resource.Compare;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The settings of a graphics builder, with their defaults. */
final class FixedState implements Cloneable {
  /** The key of a setting that holds for every colour image that has none of its own. */
  static final int EVERY_COLOR = -1;

  Topology topology = Topology.TRIANGLES;
  boolean primitiveRestart;
  int patchSize;
  PolygonMode polygonMode = PolygonMode.FILL;
  Cull cull = Cull.NONE;
  Winding front = Winding.COUNTER_CLOCKWISE;
  float lineWidth = 1;
  boolean discard;
  float biasConstant;
  float biasSlope;
  float biasClamp;
  boolean depthClamp;
  Compare depthTest = Compare.LESS_OR_EQUAL;
  boolean depthWrite = true;

  /** Front and back, or none. */
  List<Stencil> stencil = List.of();

  float sampleShading;
  boolean alphaToCoverage;
  Map<Integer, Blend> blends = new HashMap<>();
  Map<Integer, Integer> writeMasks = new HashMap<>();

  @Override
  public FixedState clone() {
    try {
      FixedState copy = (FixedState) super.clone();
      copy.blends = new HashMap<>(blends);
      copy.writeMasks = new HashMap<>(writeMasks);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  Blend blend(int color) {
    return blends.getOrDefault(color, blends.getOrDefault(EVERY_COLOR, Blend.NONE));
  }

  int writeMask(int color) {
    return writeMasks.getOrDefault(color, writeMasks.getOrDefault(EVERY_COLOR, 0xF));
  }

  /** The channels that are written: of those asked for, the ones that the shader gives a value. */
  int writtenChannels(int color, PipelineDescription pipeline) {
    return writeMask(color) & outputChannels(color, pipeline);
  }

  static int outputChannels(int color, PipelineDescription pipeline) {
    return pipeline.outputs.stream()
        .filter(output -> output.location() == color)
        .mapToInt(PipelineDescription.Output::channels)
        .reduce(0, (a, b) -> a | b);
  }
}
