package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.vkglue.annotations.Encoded;
import dev.vkglue.annotations.RowMajor;
import dev.vkglue.annotations.Unsigned;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Names;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a component's innermost type as a scalar, vector or matrix. */
final class ShapeReader {
  private static final Map<TypeName, Scalar> PRIMITIVES =
      Map.of(
          TypeName.BOOLEAN, Scalar.BOOL,
          TypeName.BYTE, Scalar.I8,
          TypeName.SHORT, Scalar.I16,
          TypeName.INT, Scalar.I32,
          TypeName.LONG, Scalar.I64,
          TypeName.FLOAT, Scalar.F32,
          TypeName.DOUBLE, Scalar.F64);

  /** The types that the runtime's {@code Layouts} covers. */
  private static final Set<String> PLAIN =
      Set.of(
          "Float",
          "Integer",
          "Double",
          "Long",
          "Vector2f",
          "Vector3f",
          "Vector4f",
          "Vector4i",
          "Matrix4f");

  private final Faults faults;

  ShapeReader(Faults faults) {
    this.faults = faults;
  }

  /** The element of a plain array, which needs no record. */
  static Optional<Shape> plain(TypeElement type) {
    return PLAIN.contains(type.getSimpleName().toString())
        ? of(type.asType(), true)
        : Optional.empty();
  }

  /**
   * The shape of a type, with the component's annotations applied.
   *
   * @param inList whether a box may stand for its primitive
   */
  Shape read(Declaration component, TypeMirror type, boolean inList) {
    Shape shape = of(type, inList).orElseThrow(() -> unsupported(component, type));
    annotations(component, shape);
    if (component.has(Unsigned.class)) {
      shape = shape.unsigned();
    }
    if (component.has(RowMajor.class)) {
      shape = shape.byRows();
    }
    Optional<Encoded> encoded = component.annotation(Encoded.class);
    if (encoded.isEmpty()) {
      return shape;
    }
    Shape narrow = shape.encoded(encoded.get().value());
    faults.onlyIf(
        !narrow.isBitPacked() || shape.rows() > 2,
        component,
        Encoded.class,
        "a Vector3f or Vector4f, with this encoding");
    return narrow;
  }

  /** Refuses the annotations that do not fit a shape; none fits a record. */
  void annotations(Declaration component, @Nullable Shape shape) {
    faults.onlyIf(
        shape != null && shape.scalar().isSigned(),
        component,
        Unsigned.class,
        "integers and their vectors");
    faults.onlyIf(shape != null && shape.isMatrix(), component, RowMajor.class, "matrices");
    faults.onlyIf(
        shape != null && shape.scalar() == Scalar.F32 && !shape.isMatrix(),
        component,
        Encoded.class,
        "a float or a vector of floats");
  }

  private static Optional<Shape> of(TypeMirror type, boolean boxes) {
    TypeName name = TypeName.get(Unresolved.require(type));
    Scalar scalar = PRIMITIVES.get(boxes && name.isBoxedPrimitive() ? name.unbox() : name);
    if (scalar != null) {
      return Optional.of(Shape.of(new Carrier.Primitive(name), scalar));
    }
    Optional<TypeElement> pointee = Mirrors.argument(type, Names.ADDRESS).flatMap(Mirrors::element);
    if (pointee.isPresent()) {
      return Optional.of(
          Shape.of(new Carrier.Pointer(name, ClassName.get(pointee.get())), Scalar.U64));
    }
    return Mirrors.element(type)
        .flatMap(
            element ->
                element.getKind() == ElementKind.ENUM
                    ? Optional.of(Shape.of(new Carrier.Ordinal(ClassName.get(element)), Scalar.U32))
                    : Carrier.Joml.of(ClassName.get(element)).map(Shape::of));
  }

  private Refused unsupported(Declaration component, TypeMirror type) {
    TypeName name = TypeName.get(type);
    String instead =
        name.isBoxedPrimitive() && PRIMITIVES.containsKey(name.unbox())
            ? name.unbox().toString()
            : "a number, a boolean, an enum, a JOML vector or matrix, a record, an Address<T>, or an array or List of those";
    return faults.refuse(
        Message.UNSUPPORTED_TYPE,
        component.site(),
        component.label(),
        Mirrors.simple(component.type()),
        instead);
  }
}
