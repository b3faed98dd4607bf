package dev.vkglue.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Data;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The methods that fill a record made of floats alone from a plain run of them. */
final class FloatsCode {
  private final Data data;
  private final TypeSpec.Builder glue;
  private final NameAllocator names = new NameAllocator();
  private final Map<Placed, String> methods = new HashMap<>();

  FloatsCode(Data data, TypeSpec.Builder glue) {
    this.data = data;
    this.glue = glue;
  }

  /** Whether a run of floats can fill it. */
  static boolean suits(Data data) {
    return !data.isOpenEnded()
        && shapes(data).allMatch(shape -> shape.scalar() == Scalar.F32 || shape.encoding() != null);
  }

  /** The floats that Java holds for a type. */
  static int count(Placed type) {
    if (type instanceof Placed.Value value) {
      return value.shape().carrier() instanceof Carrier.Joml joml
          ? joml.columns() * joml.rows()
          : 1;
    }
    if (type instanceof Placed.Array array) {
      return array.length() * count(array.element());
    }
    return ((Placed.Struct) type).members().stream().mapToInt(m -> count(m.type())).sum();
  }

  /** The layout's {@code packFloats}, unless the inherited bulk copy serves. */
  Optional<MethodSpec> packFloats() {
    int floats = count(data.type());
    if (data.size() == (long) floats * Float.BYTES
        && shapes(data).allMatch(shape -> shape.encoding() == null && !shape.rowMajor())) {
      return Optional.empty();
    }
    return Optional.of(
        Generated.override("packFloats")
            .addParameter(FloatBuffer.class, "from")
            .addParameter(int.class, "first")
            .addParameter(int.class, "count")
            .addParameter(long.class, "start")
            .addStatement("$T.memSet(start, 0, (long) count * SIZE)", Generated.MEMORY)
            .beginControlFlow("for (int i = 0; i < count; i++)")
            .addStatement(
                "$L(from, (first + i) * $L, start + (long) i * SIZE)",
                methodOf(data.type()),
                floats)
            .endControlFlow()
            .build());
  }

  private static Stream<Shape> shapes(Data data) {
    return data.type().values().map(Placed.Value::shape);
  }

  /** Only scalars and vectors go inline, so that the widest record fits in one method. */
  private CodeBlock store(Placed type, int index, long offset) {
    if (type instanceof Placed.Value value && !value.shape().isMatrix()) {
      return storeParts(value, index, offset);
    }
    return CodeBlock.builder()
        .addStatement(
            "$L(from, $L, $L)",
            methodOf(type),
            Generated.plus("index", index),
            Generated.plus("address", offset))
        .build();
  }

  private CodeBlock storeParts(Placed.Value value, int index, long offset) {
    List<String> parts =
        IntStream.range(index, index + count(value))
            .mapToObj(i -> "from.get(" + Generated.plus("index", i) + ")")
            .toList();
    return new ValueCode(value, data.rule()).storeParts(parts, "address", offset);
  }

  private String methodOf(Placed type) {
    String name = methods.get(type);
    if (name == null) {
      name =
          names.newName(
              "fill"
                  + (type instanceof Placed.Struct struct
                      ? struct.name()
                      : type instanceof Placed.Array ? "Array" : "Matrix"));
      methods.put(type, name);
      glue.addMethod(
          MethodSpec.methodBuilder(name)
              .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
              .addParameter(FloatBuffer.class, "from")
              .addParameter(int.class, "index")
              .addParameter(long.class, "address")
              .addCode(body(type))
              .build());
    }
    return name;
  }

  private CodeBlock body(Placed type) {
    if (type instanceof Placed.Value matrix) {
      return storeParts(matrix, 0, 0);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    if (type instanceof Placed.Array array) {
      return code.beginControlFlow("for (int i = 0; i < $L; i++)", array.length())
          .add(store(array.element(), 0, 0))
          .addStatement("index += $L", count(array.element()))
          .addStatement("address += $L", array.elementStride())
          .endControlFlow()
          .build();
    }
    int index = 0;
    for (Placed.Member member : ((Placed.Struct) type).members()) {
      code.add(store(member.type(), index, member.offset()));
      index += count(member.type());
    }
    return code.build();
  }
}
