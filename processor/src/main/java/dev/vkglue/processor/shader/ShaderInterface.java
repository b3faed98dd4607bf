package dev.vkglue.processor.shader;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.processor.layout.Scalar;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that one entry point takes and gives.
 *
 * @param hlsl whether its source was HLSL or Slang
 * @param descriptors those that it uses
 * @param captures its stream output, by {@code xfb_buffer}, each as an array of vertices
 * @param groupSize x, y and z, for a compute shader
 */
public record ShaderInterface(
    Stage stage,
    String entryPoint,
    boolean hlsl,
    List<Varying> inputs,
    List<Varying> outputs,
    List<Descriptor> descriptors,
    ShaderType.@Nullable Struct pushConstants,
    List<Constant> constants,
    Map<Integer, ShaderType.Struct> pointees,
    Map<Integer, ShaderType.Struct> captures,
    List<Extent> groupSize,
    boolean writesPointSize,
    boolean writesThroughAddresses,
    NavigableSet<String> features)
    implements Serializable {

  /**
   * An input or output variable, or a member of such a block.
   *
   * @param semantic HLSL's, in upper case and without the index 0; else empty
   * @param parts its vectors, in the order of their locations
   */
  public record Varying(
      String name, String semantic, ShaderType type, int component, boolean patch, List<Part> parts)
      implements Serializable {
    public int location() {
      return parts.get(0).location();
    }

    public String declaration() {
      return (type.glsl() + " " + name).strip();
    }
  }

  /** One vector of a varying. */
  public record Part(int location, Scalar scalar, int length) implements Serializable {}

  /**
   * A resource.
   *
   * @param extent its length, where it is an array of resources
   */
  public record Descriptor(
      String name, int set, int binding, Kind kind, @Nullable Extent extent, boolean writes)
      implements Serializable {}

  /** What a descriptor is. */
  public sealed interface Kind extends Serializable {}

  /** A uniform or storage buffer. */
  public record Block(ShaderType.Struct type, boolean storage) implements Kind {}

  /** An image, with or without a sampler. */
  public record Picture(
      ImageShape shape, ImageUse use, Texel texel, boolean multisampled, String format)
      implements Kind {}

  /** A sampler alone, and for each of its known uses whether that compares. */
  public record Sampler(Set<Boolean> compares) implements Kind {}

  /** A kind that no parameter gives, and what to use in its place. */
  public record Unsupported(String what, String instead) implements Kind {}

  /** A specialization constant. */
  public record Constant(String name, int id, Scalar scalar) implements Serializable {}
}
