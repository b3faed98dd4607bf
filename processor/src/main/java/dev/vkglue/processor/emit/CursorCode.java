package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Names;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * The cursor class of a record. A nested component's accessors are on it too, under their whole
 * name: a cursor of their own would have to be allocated, or be shared and move under its holder.
 */
final class CursorCode {
  /**
   * A component, at any depth.
   *
   * @param arrays each dimension on the way to it, with its name in messages
   */
  private record Reach(
      String name, String label, long offset, List<Map.Entry<String, Placed.Array>> arrays) {
    Reach into(Placed.Member member) {
      String path = label + "." + member.name();
      List<Map.Entry<String, Placed.Array>> all = new ArrayList<>(arrays);
      for (Placed type = member.type();
          type instanceof Placed.Array array;
          type = array.element()) {
        all.add(Map.entry(path, array));
      }
      return new Reach(
          name + Names.capitalized(member.name()), path, offset + member.offset(), all);
    }

    Reach named(String free) {
      return new Reach(free, label, offset, arrays);
    }
  }

  private final Data data;
  private final PackerCode packers;
  private final ClassName type;
  private final TypeSpec.Builder cursor;
  private final NameAllocator names = new NameAllocator();

  CursorCode(Data data, PackerCode packers) {
    this.data = data;
    this.packers = packers;
    // A class of the unnamed package cannot be named from where a nested class hides it.
    boolean taken =
        data.struct().withNested().stream()
            .anyMatch(
                struct -> struct.declared().topLevelClassName().canonicalName().equals("Cursor"));
    this.type = Names.glue(data.struct().declared()).nestedClass(taken ? "Cursor_" : "Cursor");
    this.cursor =
        TypeSpec.classBuilder(type).addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
    names.newName("Class");
  }

  void addTo(TypeSpec.Builder glue) {
    glue.addMethod(
        MethodSpec.methodBuilder("cursor")
            .addJavadoc(
                "A cursor over a direct buffer, from its position to its limit. It starts at the first value.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(type)
            .addParameter(ByteBuffer.class, "bytes")
            .addStatement("return new $T(bytes)", type)
            .build());
    cursor
        .addJavadoc(
            "Sets and gets the components of {@code $L} in place, and allocates nothing.\n",
            data.name())
        .superclass(Names.in("layout", "RecordCursor"))
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addParameter(ByteBuffer.class, "bytes")
                .addStatement("super(bytes, LAYOUT)")
                .build());
    if (!data.isOpenEnded()) {
      cursor.addMethod(
          MethodSpec.methodBuilder("at")
              .addJavadoc("Moves to the value of an index.\n")
              .addModifiers(Modifier.PUBLIC)
              .returns(type)
              .addParameter(int.class, "index")
              .addStatement("moveTo(index)")
              .addStatement("return this")
              .build());
    }
    addMembers(data.struct(), new Reach("", data.name(), 0, List.of()));
    glue.addType(cursor.build());
  }

  private void addMembers(Placed.Struct struct, Reach outer) {
    for (Placed.Member member : struct.members()) {
      Reach reach = outer.into(member);
      if (member.type().innermost() instanceof Placed.Struct inner) {
        addMembers(inner, reach);
      } else {
        addAccessors(
            (Placed.Value) member.type().innermost(), reach.named(names.newName(reach.name())));
      }
    }
  }

  private void addAccessors(Placed.Value value, Reach reach) {
    CodeBlock store = packers.store(value, "value", "at", 0);
    if (!(value.shape().carrier() instanceof Carrier.Joml joml)) {
      TypeName declared =
          value.declared().isBoxedPrimitive() ? value.declared().unbox() : value.declared();
      finish(setter(reach, declared).addCode(store), "this");
      finish(
          method("get", "address", reach, declared)
              .addStatement("$T value = $L", declared, packers.load(value, "at", 0, reach.label())),
          "value");
      return;
    }
    ValueCode code = new ValueCode(value, data.rule());
    finish(setter(reach, joml.readOnly()).addCode(store), "this");
    if (!value.shape().isMatrix()) {
      MethodSpec.Builder byParts = method("set", "writable()", reach, type);
      TypeName number =
          joml.scalar() == Scalar.F32
              ? TypeName.FLOAT
              : joml.scalar() == Scalar.F64 ? TypeName.DOUBLE : TypeName.INT;
      ValueCode.parts(joml).forEach(part -> byParts.addParameter(number, part));
      finish(byParts.addCode(code.storeParts(ValueCode.parts(joml), "at", 0)), "this");
    }
    finish(
        method("get", "address", reach, joml.concrete())
            .addParameter(joml.concrete(), "dest")
            .addStatement("dest.set($L)", code.loadParts("at", 0)),
        "dest");
  }

  private MethodSpec.Builder setter(Reach reach, TypeName of) {
    MethodSpec.Builder method = method("set", "writable()", reach, type).addParameter(of, "value");
    return of.isPrimitive()
        ? method
        : method.addStatement("$T.present(value, $S)", Generated.COMPONENTS, reach.label());
  }

  /** A method that takes an index for each dimension, and starts by finding the component. */
  private static MethodSpec.Builder method(
      String verb, String base, Reach reach, TypeName returned) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(verb + reach.name())
            .addModifiers(Modifier.PUBLIC)
            .returns(returned);
    CodeBlock.Builder at =
        CodeBlock.builder().add("long at = $L", Generated.plus(base, reach.offset()));
    for (int i = 0; i < reach.arrays().size(); i++) {
      Placed.Array array = reach.arrays().get(i).getValue();
      String index = "index" + (i == 0 ? "" : i + 1);
      method.addParameter(int.class, index);
      at.add(
          "$W+ $T.index($L, $L, $S) * $L",
          Generated.COMPONENTS,
          index,
          array.isOpen() ? "count()" : array.length(),
          reach.arrays().get(i).getKey(),
          array.elementStride());
    }
    return method.addStatement(at.build());
  }

  private void finish(MethodSpec.Builder method, String result) {
    cursor.addMethod(
        method
            .addStatement("$T.reachabilityFence(bytes)", Reference.class)
            .addStatement("return $L", result)
            .build());
  }
}
