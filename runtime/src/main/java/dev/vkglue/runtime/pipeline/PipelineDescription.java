package dev.vkglue.runtime.pipeline;

import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;

import dev.vkglue.annotations.Texel;
import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.resource.Sampler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that the processor found out about a pipeline. Generated code fills one in once, as its class
 * loads.
 *
 * @hidden
 */
public final class PipelineDescription {
  record Shader(int stage, String resource, String entryPoint) {}

  record VertexStream(String name, int stride, boolean perInstance) {}

  record VertexAttribute(String name, int location, int binding, int format, int offset) {}

  /** A fragment output, with a bit for each channel that it writes. */
  record Output(int location, Texel texel, int channels) {}

  record ConstantEntry(int id, int offset, int size) {}

  /** A number that a constant gives, if its id is not negative. */
  record Adjustable(int otherwise, int constantId) {}

  record LengthLimit(String array, Adjustable length, int most) {}

  final String name;
  final Function<String, @Nullable InputStream> resources;
  final List<Shader> shaders = new ArrayList<>();
  final List<VertexStream> streams = new ArrayList<>();
  final List<VertexAttribute> attributes = new ArrayList<>();
  final List<Slot> slots = new ArrayList<>();
  final List<Output> outputs = new ArrayList<>();
  final List<ConstantEntry> constants = new ArrayList<>();
  final List<LengthLimit> lengthLimits = new ArrayList<>();
  final List<Adjustable> groupSize = new ArrayList<>();
  final Map<String, String> features = new LinkedHashMap<>();
  String pushName = "";
  int pushSize;
  boolean pushesPastVertexStage;
  boolean writesPointSize;
  boolean writesThroughAddresses;

  public PipelineDescription(String name, Function<String, @Nullable InputStream> resources) {
    this.name = name;
    this.resources = resources;
  }

  public PipelineDescription shader(int stage, String resource, String entryPoint) {
    return added(shaders, new Shader(stage, resource, entryPoint));
  }

  public PipelineDescription stream(String parameter, int stride, boolean perInstance) {
    return added(streams, new VertexStream(parameter, stride, perInstance));
  }

  /** An attribute of the last stream. */
  public PipelineDescription attribute(String component, int location, int format, int offset) {
    return added(
        attributes, new VertexAttribute(component, location, streams.size() - 1, format, offset));
  }

  public PipelineDescription slot(Slot slot) {
    return added(slots, slot);
  }

  public PipelineDescription output(int location, Texel texel, int channels) {
    return added(outputs, new Output(location, texel, channels));
  }

  public PipelineDescription constant(int id, int offset, int size) {
    return added(constants, new ConstantEntry(id, offset, size));
  }

  public PipelineDescription lengthLimit(String array, int otherwise, int constantId, int most) {
    return added(lengthLimits, new LengthLimit(array, new Adjustable(otherwise, constantId), most));
  }

  public PipelineDescription groupAxis(int otherwise, int constantId) {
    return added(groupSize, new Adjustable(otherwise, constantId));
  }

  public PipelineDescription feature(String feature, String neededBy) {
    features.put(feature, neededBy);
    return this;
  }

  public PipelineDescription pushConstants(String record, int size) {
    pushName = record;
    pushSize = (size + 3) & -4;
    pushesPastVertexStage = true;
    return this;
  }

  public PipelineDescription pushesToVertexStageAlone() {
    pushesPastVertexStage = false;
    return this;
  }

  public PipelineDescription writesPointSize() {
    writesPointSize = true;
    return this;
  }

  public PipelineDescription writesThroughAddresses() {
    writesThroughAddresses = true;
    return this;
  }

  /** This, with its static samplers and the shaders' own constants. */
  public Variant with(Sampler... samplers) {
    return new Variant(this, null, List.of(samplers));
  }

  /** This, with its constants and its static samplers. */
  public <C> Variant with(Layout<C> layout, C values, Sampler... samplers) {
    ByteBuffer bytes = layout.allocate(1);
    layout.pack(values, memAddress(bytes), 0);
    return new Variant(this, bytes, List.of(samplers));
  }

  /**
   * Drivers pay for each stage that a push names; lavapipe draws half as fast if the fragment stage
   * is one. Graphics has just two choices, since a change between them disturbs every set.
   */
  int pushStages() {
    if (has(VK_SHADER_STAGE_COMPUTE_BIT)) {
      return VK_SHADER_STAGE_COMPUTE_BIT;
    }
    return pushesPastVertexStage ? VK_SHADER_STAGE_ALL_GRAPHICS : VK_SHADER_STAGE_VERTEX_BIT;
  }

  byte[] spirv(Shader shader) {
    try (InputStream in = resources.apply(shader.resource())) {
      if (in == null) {
        throw new IllegalStateException(
            shader.resource()
                + " is missing. The processor writes it beside the classes of "
                + name
                + "; ship it with them.");
      }
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the two agree in all that comes from the records, and not from the shaders. */
  boolean takesSameInputsAs(PipelineDescription other) {
    return streams.equals(other.streams)
        && constants.equals(other.constants)
        && pushSize == other.pushSize
        && bindings().equals(other.bindings());
  }

  private List<List<Integer>> bindings() {
    return slots.stream()
        .map(slot -> List.of(slot.set(), slot.binding(), slot.type(), slot.count(), slot.size()))
        .toList();
  }

  boolean has(int stage) {
    return shaders.stream().anyMatch(shader -> shader.stage() == stage);
  }

  private <T> PipelineDescription added(List<T> list, T item) {
    list.add(item);
    return this;
  }
}
