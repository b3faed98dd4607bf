package dev.vkglue.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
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
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** The cursor classes of a record: one for itself, and one for each record in it. */
final class CursorCode {
  private final Data data;
  private final PackerCode packers;
  private final Map<ClassName, ClassName> classes = new HashMap<>();

  CursorCode(Data data, PackerCode packers) {
    this.data = data;
    this.packers = packers;
    NameAllocator names = new NameAllocator();
    ClassName glue = Names.glue(data.struct().declared());
    // A class of the unnamed package cannot be named from where a nested class hides it.
    data.struct().withNested().stream()
        .map(s -> s.declared().topLevelClassName())
        .filter(c -> c.packageName().isEmpty())
        .distinct()
        .forEach(c -> names.newName(c.simpleName()));
    classes.put(data.struct().declared(), glue.nestedClass(names.newName("Cursor")));
    for (Placed.Struct struct : data.struct().withNested()) {
      classes.computeIfAbsent(
          struct.declared(), type -> glue.nestedClass(names.newName(struct.name() + "Cursor")));
    }
  }

  void addTo(TypeSpec.Builder glue) {
    ClassName root = classOf(data.struct());
    glue.addMethod(
        MethodSpec.methodBuilder("cursor")
            .addJavadoc(
                "A cursor over a direct buffer, from its position to its limit. It starts at the first value.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(root)
            .addParameter(ByteBuffer.class, "bytes")
            .addStatement("return new $T(bytes)", root)
            .build());
    for (Placed.Struct struct : data.struct().withNested()) {
      TypeSpec.Builder cursor = classOf(struct).equals(root) ? root(root) : nested(classOf(struct));
      NameAllocator names = new NameAllocator();
      names.newName("Class");
      for (Placed.Member member : struct.members()) {
        new Accessors(struct, member, names.newName(Names.capitalized(member.name())))
            .addTo(cursor);
      }
      glue.addType(
          cursor
              .addJavadoc(
                  "Sets and gets the components of {@code $L} in place, and allocates nothing.\n",
                  struct.name())
              .build());
    }
  }

  private TypeSpec.Builder root(ClassName name) {
    TypeSpec.Builder cursor =
        start(name)
            .superclass(Names.in("layout", "RecordCursor"))
            .addMethod(constructor().addStatement("super(bytes, LAYOUT)").build());
    if (data.isOpenEnded()) {
      return cursor;
    }
    return cursor.addMethod(
        MethodSpec.methodBuilder("at")
            .addJavadoc("Moves to the value of an index.\n")
            .addModifiers(Modifier.PUBLIC)
            .returns(name)
            .addParameter(int.class, "index")
            .addStatement("moveTo(index)")
            .addStatement("return this")
            .build());
  }

  private static TypeSpec.Builder nested(ClassName name) {
    return start(name)
        .addField(ByteBuffer.class, "bytes", Modifier.PRIVATE, Modifier.FINAL)
        .addField(long.class, "address", Modifier.PRIVATE)
        .addMethod(constructor().addStatement("this.bytes = bytes").build());
  }

  private static TypeSpec.Builder start(ClassName name) {
    return TypeSpec.classBuilder(name)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL);
  }

  private static MethodSpec.Builder constructor() {
    return MethodSpec.constructorBuilder()
        .addModifiers(Modifier.PRIVATE)
        .addParameter(ByteBuffer.class, "bytes");
  }

  private ClassName classOf(Placed.Struct struct) {
    return requireNonNull(classes.get(struct.declared()));
  }

  /** The methods for one component, which take an index for each of its dimensions. */
  private final class Accessors {
    private final Placed.Struct owner;
    private final Placed.Member member;
    private final String name;
    private final String label;

    Accessors(Placed.Struct owner, Placed.Member member, String name) {
      this.owner = owner;
      this.member = member;
      this.name = name;
      this.label = owner.name() + "." + member.name();
    }

    void addTo(TypeSpec.Builder cursor) {
      if (member.type().innermost() instanceof Placed.Struct struct) {
        ClassName type = classOf(struct);
        String field = "in" + name;
        cursor.addField(FieldSpec.builder(type, field, Modifier.PRIVATE).build());
        cursor.addMethod(
            method("get", type)
                .addJavadoc(
                    "A cursor at {@code $L}. Each call moves and returns the same one.\n",
                    member.name())
                .beginControlFlow("if ($L == null)", field)
                .addStatement("$L = new $T(bytes)", field, type)
                .endControlFlow()
                .addStatement("$L.address = at", field)
                .addStatement("return $L", field)
                .build());
        return;
      }
      Placed.Value value = (Placed.Value) member.type().innermost();
      TypeName declared =
          value.declared().isBoxedPrimitive() ? value.declared().unbox() : value.declared();
      if (!(value.shape().carrier() instanceof Carrier.Joml joml)) {
        cursor.addMethod(
            setter(
                method("set", classOf(owner)).addParameter(declared, "value"),
                !declared.isPrimitive(),
                packers.store(value, "value", "at", 0)));
        cursor.addMethod(
            fenced(
                method("get", declared)
                    .addStatement("$T value = $L", declared, packers.load(value, "at", 0, label)),
                "value"));
        return;
      }
      ValueCode code = new ValueCode(value, data.rule());
      cursor.addMethod(
          setter(
              method("set", classOf(owner)).addParameter(joml.readOnly(), "value"),
              true,
              packers.store(value, "value", "at", 0)));
      if (!value.shape().isMatrix()) {
        MethodSpec.Builder byParts = method("set", classOf(owner));
        TypeName number =
            joml.scalar() == Scalar.F32
                ? TypeName.FLOAT
                : joml.scalar() == Scalar.F64 ? TypeName.DOUBLE : TypeName.INT;
        ValueCode.parts(joml).forEach(part -> byParts.addParameter(number, part));
        cursor.addMethod(setter(byParts, false, code.storeParts(ValueCode.parts(joml), "at", 0)));
      }
      cursor.addMethod(
          fenced(
              method("get", joml.concrete())
                  .addParameter(joml.concrete(), "dest")
                  .addStatement("dest.set($L)", code.loadParts("at", 0)),
              "dest"));
    }

    private MethodSpec setter(MethodSpec.Builder method, boolean nullable, CodeBlock store) {
      if (nullable) {
        method.addStatement("$T.present(value, $S)", Generated.COMPONENTS, label);
      }
      return fenced(method.addCode(store), "this");
    }

    private MethodSpec fenced(MethodSpec.Builder method, String result) {
      return method
          .addStatement("$T.reachabilityFence(bytes)", Reference.class)
          .addStatement("return $L", result)
          .build();
    }

    private MethodSpec.Builder method(String verb, TypeName returned) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(verb + name).addModifiers(Modifier.PUBLIC).returns(returned);
      CodeBlock.Builder at =
          CodeBlock.builder().add("long at = $L", Generated.plus("address", member.offset()));
      int dimension = 0;
      for (Placed type = member.type();
          type instanceof Placed.Array array;
          type = array.element()) {
        String index = "index" + (dimension++ == 0 ? "" : dimension);
        method.addParameter(int.class, index);
        at.add(
            "$W+ $T.index($L, $L, $S) * $L",
            Generated.COMPONENTS,
            index,
            array.isOpen() ? "count()" : array.length(),
            label,
            array.elementStride());
      }
      return method.addStatement(at.build());
    }
  }
}
