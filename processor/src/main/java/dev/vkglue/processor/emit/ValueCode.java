package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The statements and expressions that store and load one scalar, vector or matrix. */
final class ValueCode {
  private static final ClassName ENCODINGS = Names.in("layout", "Encodings");
  private static final ClassName FLOATS = Names.in("layout", "Floats");
  private static final Set<String> COPIED = Set.of("Vector2f", "Vector3f", "Vector4f", "Matrix4f");
  private static final List<String> AXES = List.of("x", "y", "z", "w");

  private final Placed.Value value;
  private final Shape shape;
  private final Rule rule;

  ValueCode(Placed.Value value, Rule rule) {
    this.value = value;
    this.shape = value.shape();
    this.rule = rule;
  }

  /** The bytes that {@link #store} writes, with no gap left in them. */
  long written() {
    return value.size() + (Attribute.widens(shape, rule) ? shape.scalar().bytes() : 0);
  }

  /** Whether it is stored just as JOML holds it, and the runtime has a quick copy for it. */
  boolean isCopied() {
    return shape.carrier() instanceof Carrier.Joml joml
        && COPIED.contains(joml.concrete().simpleName())
        && shape.encoding() == null
        && !shape.rowMajor();
  }

  /** The names of a JOML value's parts, in the order of its constructor. */
  static List<String> parts(Carrier.Joml joml) {
    if (joml.columns() == 1) {
      return AXES.subList(0, joml.rows());
    }
    return IntStream.range(0, joml.columns() * joml.rows())
        .mapToObj(i -> "m" + i / joml.rows() + i % joml.rows())
        .toList();
  }

  /**
   * Stores a value, which is an expression for a primitive and else a variable that is not null.
   */
  CodeBlock store(String from, String base, long offset) {
    if (isCopied()) {
      return CodeBlock.builder()
          .addStatement("$T.put($L, $L)", FLOATS, from, Generated.plus(base, offset))
          .build();
    }
    Carrier carrier = shape.carrier();
    if (carrier instanceof Carrier.Joml joml) {
      return storeParts(
          parts(joml).stream().map(part -> from + "." + part + "()").toList(), base, offset);
    }
    String suffix =
        carrier instanceof Carrier.Ordinal
            ? ".ordinal()"
            : carrier instanceof Carrier.Pointer
                ? ".value()"
                : shape.scalar() == Scalar.BOOL ? " ? 1 : 0" : "";
    return storeParts(List.of(from + suffix), base, offset);
  }

  /** Stores the parts of a value, given in the order of its constructor. */
  CodeBlock storeParts(List<String> parts, String base, long offset) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (shape.isBitPacked()) {
      List<CodeBlock> fields = new ArrayList<>();
      for (int i = 0; i < 4; i++) {
        CodeBlock field = normalized(i < parts.size() ? parts.get(i) : "1", i < 3 ? 10 : 2);
        fields.add(i == 0 ? field : CodeBlock.of("($L << $L)", field, 10 * i));
      }
      return put(code, base, offset, CodeBlock.join(fields, "$W| ")).build();
    }
    for (int vector = 0; vector < shape.vectors(); vector++) {
      long start = offset + (long) vector * value.vectorStride();
      for (int i = 0; i < shape.vectorLength(); i++) {
        int part = shape.rowMajor() ? i * shape.rows() + vector : vector * shape.rows() + i;
        put(code, base, start + (long) i * shape.scalar().bytes(), encoded(parts.get(part)));
      }
      code.add(zeros(base, start + shape.vectorBytes(), start + value.vectorStride()));
    }
    if (Attribute.widens(shape, rule)) {
      put(code, base, offset + value.size(), encoded("1"));
    }
    return code.build();
  }

  /** The expression for the stored value; {@code constants} is an enum's array of them. */
  CodeBlock load(String base, long offset, String constants, String label) {
    Carrier carrier = shape.carrier();
    if (carrier instanceof Carrier.Joml joml) {
      return CodeBlock.of("new $T($L)", joml.concrete(), loadParts(base, offset));
    }
    CodeBlock stored = decoded(get(base, offset));
    if (carrier instanceof Carrier.Ordinal) {
      return CodeBlock.of(
          "$T.constant($L, $L, $S)", Generated.COMPONENTS, constants, stored, label);
    }
    if (carrier instanceof Carrier.Pointer) {
      return CodeBlock.of("new $T<>($L)", Names.ADDRESS, stored);
    }
    return shape.scalar() == Scalar.BOOL ? CodeBlock.of("$L != 0", stored) : stored;
  }

  /** The arguments of a JOML constructor or {@code set}. */
  CodeBlock loadParts(String base, long offset) {
    Carrier.Joml joml = (Carrier.Joml) shape.carrier();
    List<CodeBlock> parts = new ArrayList<>();
    for (int column = 0; column < joml.columns(); column++) {
      for (int row = 0; row < joml.rows(); row++) {
        long at =
            (long) (shape.rowMajor() ? row : column) * value.vectorStride()
                + (long) (shape.rowMajor() ? column : row) * shape.scalar().bytes();
        parts.add(
            shape.isBitPacked()
                ? denormalized(
                    CodeBlock.of("$L >> $L", get(base, offset), 10 * row), row < 3 ? 10 : 2)
                : decoded(get(base, offset + at)));
      }
    }
    return CodeBlock.join(parts, ",$W");
  }

  /** Zeroes padding: a short run by the widest stores that fit. */
  static CodeBlock zeros(String base, long from, long to) {
    CodeBlock.Builder code = CodeBlock.builder();
    if (to - from > 32) {
      return code.addStatement(
              "$T.memSet($L, 0, $L)", Generated.MEMORY, Generated.plus(base, from), to - from)
          .build();
    }
    long at = from;
    for (Scalar unit : List.of(Scalar.I64, Scalar.I32, Scalar.I16, Scalar.I8)) {
      for (; at + unit.bytes() <= to; at += unit.bytes()) {
        String zero = unit.bytes() < Integer.BYTES ? "(" + unit.primitive() + ") 0" : "0";
        code.addStatement(
            "$T.memPut$L($L, $L)",
            Generated.MEMORY,
            Names.capitalized(unit.primitive()),
            Generated.plus(base, at),
            zero);
      }
    }
    return code.build();
  }

  private CodeBlock.Builder put(CodeBlock.Builder code, String base, long offset, CodeBlock bits) {
    return code.addStatement(
        "$T.memPut$L($L, $L)",
        Generated.MEMORY,
        Names.capitalized(shape.scalar().primitive()),
        Generated.plus(base, offset),
        bits);
  }

  private CodeBlock get(String base, long offset) {
    return CodeBlock.of(
        "$T.memGet$L($L)",
        Generated.MEMORY,
        Names.capitalized(shape.scalar().primitive()),
        Generated.plus(base, offset));
  }

  private CodeBlock encoded(String number) {
    if (shape.encoding() == null) {
      return CodeBlock.of("$L", number);
    }
    return shape.encoding() == Encoding.HALF
        ? CodeBlock.of("$T.half($L)", ENCODINGS, number)
        : CodeBlock.of(
            "($L) $L", shape.scalar().primitive(), normalized(number, shape.scalar().bytes() * 8));
  }

  private CodeBlock decoded(CodeBlock stored) {
    if (shape.encoding() == null) {
      return stored;
    }
    return shape.encoding() == Encoding.HALF
        ? CodeBlock.of("$T.fromHalf($L)", ENCODINGS, stored)
        : denormalized(stored, shape.scalar().bytes() * 8);
  }

  private CodeBlock normalized(String number, int bits) {
    return CodeBlock.of("$T.$L($L, $L)", ENCODINGS, isSigned() ? "snorm" : "unorm", number, bits);
  }

  private CodeBlock denormalized(CodeBlock stored, int bits) {
    return CodeBlock.of(
        "$T.$L($L, $L)", ENCODINGS, isSigned() ? "fromSnorm" : "fromUnorm", stored, bits);
  }

  private boolean isSigned() {
    return shape.scalar().isSigned() || shape.encoding() == Encoding.SNORM_10_10_10_2;
  }
}
