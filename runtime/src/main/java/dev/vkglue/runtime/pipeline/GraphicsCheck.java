package dev.vkglue.runtime.pipeline;

import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_GEOMETRY_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT;

import dev.vkglue.runtime.device.Device;
import dev.vkglue.runtime.device.UnsupportedException;
import dev.vkglue.runtime.resource.Compare;
import dev.vkglue.runtime.resource.Format;
import dev.vkglue.runtime.resource.TargetFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Checks a builder's settings against its shaders, its target and the device, before Vulkan is
 * called.
 */
record GraphicsCheck(
    Device device, PipelineDescription pipeline, FixedState state, TargetFormat target) {
  private static final int ALPHA = VK_COLOR_COMPONENT_A_BIT;
  private static final Set<Topology> STRIPS =
      Set.of(
          Topology.LINE_STRIP,
          Topology.TRIANGLE_STRIP,
          Topology.TRIANGLE_FAN,
          Topology.LINE_STRIP_WITH_ADJACENCY,
          Topology.TRIANGLE_STRIP_WITH_ADJACENCY);

  void check() {
    target.requireSupport(device, "The target of " + pipeline.name);
    checkPrimitives();
    checkOutputs();
    needIf(target.renderPass() == VK_NULL_HANDLE, "dynamicRendering", "target");
    refuseIf(
        !state.stencil.isEmpty() && (target.depth() == null || !target.depth().hasStencil()),
        "has a stencil test, but its target has no stencil. Give the target D32_FLOAT_S8 or D24_UNORM_S8");
    refuseIf(
        state.alphaToCoverage
            && pipeline.outputs.stream()
                .noneMatch(output -> output.location() == 0 && (output.channels() & ALPHA) != 0),
        "takes its coverage from the alpha of colour 0, which it does not write. Write a vec4 there, or leave alphaToCoverage() out");
    refuseIf(
        target.depth() == null
            && state.depthTest != Compare.LESS_OR_EQUAL
            && state.depthTest != Compare.ALWAYS,
        "has a depth test, but its target has no depth. Give the target a depth format, such as D32_FLOAT");
    needIf(state.polygonMode != PolygonMode.FILL, "fillModeNonSolid", "polygonMode");
    needIf(state.lineWidth != 1, "wideLines", "lineWidth");
    needIf(state.depthClamp, "depthClamp", "depthClamp");
    needIf(state.biasClamp != 0, "depthBiasClamp", "clamp of depthBias");
    needIf(state.sampleShading > 0, "sampleRateShading", "sampleShading");
    needIf(
        target.views() > 0 && pipeline.has(VK_SHADER_STAGE_GEOMETRY_BIT),
        "multiviewGeometryShader",
        "multiview target");
    needIf(
        target.views() > 0 && state.patchSize > 0,
        "multiviewTessellationShader",
        "multiview target");
  }

  private void checkPrimitives() {
    boolean tessellates = pipeline.has(VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT);
    refuseIf(
        tessellates && state.patchSize == 0,
        "has tessellation shaders. Call patches() with the vertices of each patch");
    refuseIf(
        !tessellates && state.patchSize != 0,
        "has patches, but no tessellation shaders. Add them, or leave patches() out");
    device.requireWithin(
        state.patchSize,
        device.limits().maxTessellationPatchSize(),
        "maxTessellationPatchSize",
        "A patch of " + pipeline.name,
        "Make it smaller");
    refuseIf(
        state.primitiveRestart && (tessellates || !STRIPS.contains(state.topology)),
        "restarts primitives, which only strips and fans can. Choose such a topology");
    refuseIf(
        state.topology == Topology.POINTS
            && !tessellates
            && !pipeline.has(VK_SHADER_STAGE_GEOMETRY_BIT)
            && !pipeline.writesPointSize,
        "draws points, but its vertex shader gives them no size. Write gl_PointSize");
    needIf(
        state.topology.compareTo(Topology.LINES_WITH_ADJACENCY) >= 0, "geometryShader", "topology");
    needIf(
        state.topology == Topology.TRIANGLE_FAN && device.isPortabilitySubset(),
        "triangleFans",
        "topology");
  }

  private void checkOutputs() {
    List<Format> colors = target.colors();
    List<Integer> written =
        pipeline.outputs.stream().map(PipelineDescription.Output::location).toList();
    Stream.concat(state.blends.keySet().stream(), state.writeMasks.keySet().stream())
        .forEach(
            color ->
                refuseIf(
                    color >= colors.size(),
                    "has a setting for colour "
                        + color
                        + ", but its target has "
                        + colors.size()
                        + ". Count from 0"));
    for (PipelineDescription.Output output : pipeline.outputs) {
      int at = output.location();
      // A depth-only pass may run the same fragment shader, for its discards.
      refuseIf(
          at >= colors.size() && !colors.isEmpty(),
          "writes colour "
              + at
              + ", but its target has only "
              + colors
              + ". Add a format to the target, or remove the output");
      refuseIf(
          at < colors.size() && colors.get(at).texel() != output.texel(),
          "writes %s to colour %d, but that is %s. Change the output's type, or the format"
              .formatted(output.texel(), at, at < colors.size() ? colors.get(at) : ""));
    }
    for (int color = 0; color < colors.size(); color++) {
      refuseIf(
          pipeline.has(VK_SHADER_STAGE_FRAGMENT_BIT)
              && !state.discard
              && state.writeMask(color) != 0
              && !written.contains(color),
          "has no output for colour "
              + color
              + " of its target. Write it, or keep it as it is with writeMask("
              + color
              + ")");
      refuseIf(
          state.writtenChannels(color, pipeline) != 0
              && (FixedState.outputChannels(color, pipeline) & ALPHA) == 0
              && state.blend(color).weighsBySourceAlpha(),
          "blends colour " + color + " by an alpha that it does not write. Write a vec4 there");
      if (!state.blend(color).equals(Blend.NONE)
          && (colors.get(color).features(device) & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT)
              == 0) {
        throw new UnsupportedException(
            "%s cannot blend %s, colour %d of %s. Set blend(%d, Blend.NONE), or use another format."
                .formatted(device.name(), colors.get(color), color, pipeline.name, color));
      }
      needIf(
          !state.blend(color).equals(state.blend(0))
              || state.writtenChannels(color, pipeline) != state.writtenChannels(0, pipeline),
          "independentBlend",
          "blending or write mask for each colour");
    }
  }

  private void refuseIf(boolean wrong, String what) {
    if (wrong) {
      throw new IllegalArgumentException(pipeline.name + " " + what + ".");
    }
  }

  private void needIf(boolean used, String feature, String setting) {
    if (used) {
      device.require(feature, "the " + setting + " of " + pipeline.name);
    }
  }
}
