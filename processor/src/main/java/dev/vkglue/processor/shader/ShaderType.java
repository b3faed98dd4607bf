package dev.vkglue.processor.shader;

import dev.vkglue.processor.layout.Scalar;
import java.io.Serializable;
import java.util.List;

/** A type in a shader's block, with the offsets and strides that its SPIR-V states. */
public sealed interface ShaderType extends Serializable {
  /** The type as GLSL writes it. */
  String glsl();

  /** What it is an array of, in any number of dimensions; else itself. */
  default ShaderType innermost() {
    return this instanceof Array array ? array.element().innermost() : this;
  }

  /** The order of a matrix in its source language. */
  enum Order {
    COLUMNS,
    ROWS,
    UNKNOWN
  }

  /** A scalar, a vector, or a matrix as {@code vectors} vectors that lie {@code stride} apart. */
  record Numeric(Scalar scalar, int vectors, int vectorLength, int stride, Order order)
      implements ShaderType {
    public static Numeric vector(Scalar scalar, int length) {
      return new Numeric(scalar, 1, length, 0, Order.UNKNOWN);
    }

    @Override
    public String glsl() {
      return order == Order.ROWS
          ? "row_major " + scalar.glsl(vectorLength, vectors)
          : scalar.glsl(vectors, vectorLength);
    }
  }

  /** One dimension of an array. */
  record Array(ShaderType element, Extent extent, int stride) implements ShaderType {
    @Override
    public String glsl() {
      return element.glsl().replaceFirst("\\[|$", extent.glsl() + "$0");
    }
  }

  /** A struct, or a whole block. */
  record Struct(String name, List<Member> members) implements ShaderType {
    /** A block of one member, with no names. */
    public static Struct around(ShaderType only) {
      return new Struct("", List.of(new Member("", 0, only, true)));
    }

    @Override
    public String glsl() {
      return name.isEmpty() ? "struct" : name;
    }
  }

  /** A buffer reference, whose target is one of {@link ShaderInterface#pointees}. */
  record Pointer(int pointee) implements ShaderType {
    @Override
    public String glsl() {
      return "buffer_reference";
    }
  }

  /**
   * A member of a struct.
   *
   * @param name empty where names are stripped
   * @param touched whether any instruction picks it out
   */
  record Member(String name, long offset, ShaderType type, boolean touched)
      implements Serializable {}
}
