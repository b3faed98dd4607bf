package dev.vkglue.processor.layout;

import static java.util.stream.Collectors.joining;

import dev.vkglue.annotations.Encoding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One vector of a vertex record, as the input assembler fetches it.
 *
 * @param component the record's component that holds it
 * @param path its whole name, such as {@code model[2]}
 * @param widened whether a fourth component, of value 1, is stored behind three narrow ones
 */
public record Attribute(
    String component, String path, int location, long offset, Shape shape, boolean widened) {

  /** Whether a vertex record stores a fourth component for this vector. Few devices fetch three. */
  public static boolean widens(Shape shape, Rule rule) {
    return rule == Rule.TIGHT && shape.rows() == 3 && shape.scalar().bytes() < 4;
  }

  /** The locations that a type takes, without listing them. */
  public static long locations(Placed type) {
    if (type instanceof Placed.Value value) {
      return (long) value.shape().vectors() * locations(value.shape());
    }
    if (type instanceof Placed.Array array) {
      return array.length() * locations(array.element());
    }
    return ((Placed.Struct) type).members().stream().mapToLong(m -> locations(m.type())).sum();
  }

  /** The attributes of a component, from a location on. */
  public static List<Attribute> of(Placed.Member member, Rule rule, int location) {
    List<Attribute> all = new ArrayList<>();
    flatten(member.name(), member.name(), member.type(), member.offset(), rule, location, all);
    return all;
  }

  /** The locations that it takes: two for more than 16 bytes. */
  public int locations() {
    return locations(shape);
  }

  /** The components that the Java type holds. */
  public int components() {
    return shape.isBitPacked() ? ((Carrier.Joml) shape.carrier()).rows() : shape.vectorLength();
  }

  /** What a shader receives: every encoding is expanded to floats. */
  public Scalar fetched() {
    Scalar stored = shape.scalar();
    if (stored.bytes() == 8) {
      return stored;
    }
    return shape.encoding() != null || stored.isFloat()
        ? Scalar.F32
        : stored.isSigned() ? Scalar.I32 : Scalar.U32;
  }

  /** The name of its {@code VkFormat}, without the prefix. */
  public String format() {
    Encoding encoding = shape.encoding();
    String numbers;
    if (encoding != null && encoding != Encoding.HALF) {
      numbers = encoding.name().substring(0, "UNORM".length());
    } else {
      numbers = shape.scalar().isFloat() ? "SFLOAT" : shape.scalar().isSigned() ? "SINT" : "UINT";
    }
    if (shape.isBitPacked()) {
      return "A2B10G10R10_" + numbers + "_PACK32";
    }
    return Stream.of("R", "G", "B", "A")
        .limit(widened ? 4 : shape.vectorLength())
        .map(channel -> channel + shape.scalar().bytes() * 8)
        .collect(joining("", "", "_" + numbers));
  }

  public Attribute shifted(int by) {
    return new Attribute(component, path, location + by, offset, shape, widened);
  }

  private static int locations(Shape shape) {
    return shape.vectorBytes() > 16 ? 2 : 1;
  }

  private static int flatten(
      String component,
      String path,
      Placed type,
      long offset,
      Rule rule,
      int location,
      List<Attribute> all) {
    int next = location;
    if (type instanceof Placed.Value value) {
      Shape shape = value.shape();
      for (int i = 0; i < shape.vectors(); i++) {
        String name = shape.isMatrix() ? path + "[" + i + "]" : path;
        long at = offset + (long) i * value.vectorStride();
        all.add(new Attribute(component, name, next, at, shape, widens(shape, rule)));
        next += locations(shape);
      }
    } else if (type instanceof Placed.Array array) {
      for (int i = 0; i < array.length(); i++) {
        long at = offset + i * array.elementStride();
        next = flatten(component, path + "[" + i + "]", array.element(), at, rule, next, all);
      }
    } else {
      for (Placed.Member inner : ((Placed.Struct) type).members()) {
        long at = offset + inner.offset();
        next = flatten(component, path + "." + inner.name(), inner.type(), at, rule, next, all);
      }
    }
    return next;
  }
}
