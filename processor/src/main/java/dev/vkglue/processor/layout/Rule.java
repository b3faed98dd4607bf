package dev.vkglue.processor.layout;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Locale;

/**
 * A way of placing values. The block rules follow "Offset and Stride Assignment" in the Vulkan
 * specification, and glslang where that leaves a choice.
 */
public enum Rule {
  STD140,
  STD430,
  SCALAR,
  /** Vertex streams: as scalar, but nothing aligns to less than 4 bytes. */
  TIGHT;

  private static final int VEC4 = 16;

  public static long alignUp(long value, int alignment) {
    return (value + alignment - 1) / alignment * alignment;
  }

  public Placed.Value value(Shape shape) {
    int alignment = vectorAlignment(shape);
    if (!shape.isMatrix()) {
      return new Placed.Value(shape, 0, shape.vectorBytes(), alignment);
    }
    alignment = aggregateAlignment(alignment);
    int stride = (int) alignUp(shape.vectorBytes(), alignment);
    return new Placed.Value(shape, stride, (long) stride * shape.vectors(), alignment);
  }

  public Placed.Array array(Placed element, int length, Container container) {
    int alignment = aggregateAlignment(element.alignment());
    long stride = alignUp(element.size(), alignment);
    long size =
        length == Placed.Array.OPEN ? 0 : stride * (length - 1) + padded(element.size(), alignment);
    return new Placed.Array(element, length, container, stride, size, alignment);
  }

  /** A record of members that have their offsets. */
  public Placed.Struct struct(ClassName name, List<Placed.Member> members) {
    int alignment =
        aggregateAlignment(
            members.stream().mapToInt(m -> m.type().alignment()).max().orElseThrow());
    long end = members.get(members.size() - 1).end();
    return new Placed.Struct(name, List.copyOf(members), padded(end, alignment), alignment);
  }

  /**
   * Whether a stated offset is legal. Vulkan's relaxed block layout, which HLSL relies on, lets a
   * vector lie at any multiple of its scalar so long as it does not straddle 16 bytes.
   */
  public boolean allows(Placed type, long offset) {
    if (offset % type.alignment() == 0) {
      return true;
    }
    return this != TIGHT
        && type instanceof Placed.Value value
        && !value.shape().isMatrix()
        && offset % value.shape().scalar().bytes() == 0
        && (offset % VEC4 == 0 || offset % VEC4 + value.size() <= VEC4);
  }

  /** The name that GLSL and the docs use. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  private int vectorAlignment(Shape shape) {
    int scalar = shape.scalar().bytes();
    return switch (this) {
      case STD140, STD430 -> scalar * (shape.vectorLength() == 3 ? 4 : shape.vectorLength());
      case SCALAR -> scalar;
      case TIGHT -> Math.max(4, scalar);
    };
  }

  private int aggregateAlignment(int ofContents) {
    return this == STD140 ? Math.max(VEC4, ofContents) : ofContents;
  }

  /** Under the scalar rule alone, the next member may lie in an aggregate's tail padding. */
  private long padded(long size, int alignment) {
    return this == SCALAR ? size : alignUp(size, alignment);
  }
}
