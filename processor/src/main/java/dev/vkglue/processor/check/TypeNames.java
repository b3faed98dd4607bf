package dev.vkglue.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.vkglue.annotations.Encoding;
import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.shader.ShaderType;
import java.util.Optional;

/** The Java that stands for a shader's scalars, vectors and matrices. */
final class TypeNames {
  private TypeNames() {}

  /** The type for a message, with its annotations. */
  static String java(ShaderType.Numeric type) {
    return shape(type)
        .map(TypeNames::java)
        .orElse(
            "an array of "
                + type.vectors() * type.vectorLength()
                + " "
                + type.scalar().primitive()
                + "s");
  }

  static String java(Shape shape) {
    return (!shape.scalar().isFloat()
                && !shape.scalar().isSigned()
                && shape.scalar() != Scalar.BOOL
                && shape.encoding() == null
            ? "@Unsigned "
            : "")
        + ByteMap.name(Rule.SCALAR.value(shape)).replace("@Encoded(", "@Encoded(Encoding.");
  }

  /** The one Java value that holds a type, where there is such. */
  static Optional<Shape> shape(ShaderType.Numeric type) {
    Scalar scalar = type.scalar();
    if (type.vectors() > 1) {
      boolean rows = type.order() == ShaderType.Order.ROWS;
      String size =
          Scalar.F32
              .glsl(
                  rows ? type.vectorLength() : type.vectors(),
                  rows ? type.vectors() : type.vectorLength())
              .substring("mat".length());
      return scalar == Scalar.F16
          ? Optional.empty()
          : joml("Matrix" + size + (scalar == Scalar.F64 ? "d" : "f"))
              .map(shape -> rows ? shape.byRows() : shape);
    }
    if (type.vectorLength() == 1) {
      TypeName primitive =
          switch (scalar) {
            case BOOL -> TypeName.BOOLEAN;
            case I8, U8 -> TypeName.BYTE;
            case I16, U16 -> TypeName.SHORT;
            case I32, U32 -> TypeName.INT;
            case I64, U64 -> TypeName.LONG;
            case F16, F32 -> TypeName.FLOAT;
            case F64 -> TypeName.DOUBLE;
          };
      Shape shape = Shape.of(new Carrier.Primitive(primitive), scalar);
      return Optional.of(scalar == Scalar.F16 ? shape.encoded(Encoding.HALF) : shape);
    }
    String vector = "Vector" + type.vectorLength();
    return switch (scalar) {
      case F32 -> joml(vector + "f");
      case F64 -> joml(vector + "d");
      case I32, BOOL -> joml(vector + "i");
      case U32 -> joml(vector + "i").map(Shape::unsigned);
      case F16 -> joml(vector + "f").map(shape -> shape.encoded(Encoding.HALF));
      case U8 -> joml(vector + "f").map(shape -> shape.encoded(Encoding.UNORM8));
      case I8 -> joml(vector + "f").map(shape -> shape.encoded(Encoding.SNORM8));
      case U16 -> joml(vector + "f").map(shape -> shape.encoded(Encoding.UNORM16));
      case I16 -> joml(vector + "f").map(shape -> shape.encoded(Encoding.SNORM16));
      case I64, U64 -> Optional.empty();
    };
  }

  private static Optional<Shape> joml(String name) {
    return Carrier.Joml.of(ClassName.get("org.joml", name)).map(Shape::of);
  }
}
