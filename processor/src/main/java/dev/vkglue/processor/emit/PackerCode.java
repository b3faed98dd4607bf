package dev.vkglue.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Container;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.model.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.lang.model.element.Modifier;

/**
 * The private methods of a record's class that pack and unpack. Each record, array and kind of
 * matrix gets one pair, so code grows with the declaration and not with the data.
 */
final class PackerCode {
  /** HotSpot does not compile a method of over 8,000 bytes, which about 100 vectors would fill. */
  private static final int MEMBERS_PER_METHOD = 48;

  /** What a local named after a component would hide. */
  private static final List<String> TAKEN =
      List.of(
          "value",
          "address",
          "tailLength",
          "org",
          "dev",
          "java",
          "Components",
          "Encodings",
          "Floats",
          "MemoryUtil");

  private final Rule rule;
  private final TypeSpec.Builder glue;
  private final NameAllocator fields;
  private final NameAllocator suffixes = new NameAllocator();
  private final Map<Object, String> pairs = new HashMap<>();
  private final Map<ClassName, String> constants = new HashMap<>();

  PackerCode(Rule rule, TypeSpec.Builder glue, NameAllocator fields) {
    this.rule = rule;
    this.glue = glue;
    this.fields = fields;
  }

  /** The end of the names of a record's {@code pack} and {@code unpack} methods. */
  String methodsOf(Placed.Struct struct) {
    return pair(
        struct.declared(),
        struct.name(),
        suffix -> {
          packStruct(struct, suffix);
          unpackStruct(struct, suffix);
        });
  }

  /** Stores a value that is in a variable, or is primitive. */
  CodeBlock store(Placed.Value value, String from, String base, long offset) {
    ValueCode code = new ValueCode(value, rule);
    if (!value.shape().isMatrix() || code.isCopied()) {
      return code.store(from, base, offset);
    }
    return CodeBlock.builder()
        .addStatement("pack$L($L, $L)", methodsOf(value), from, Generated.plus(base, offset))
        .build();
  }

  CodeBlock load(Placed.Value value, String base, long offset, String label) {
    if (value.shape().isMatrix()) {
      return CodeBlock.of("unpack$L($L)", methodsOf(value), Generated.plus(base, offset));
    }
    String all =
        value.shape().carrier() instanceof Carrier.Ordinal ordinal
            ? constants(ordinal.declared())
            : "";
    return new ValueCode(value, rule).load(base, offset, all, label);
  }

  private void packStruct(Placed.Struct struct, String suffix) {
    List<Placed.Member> members = struct.members();
    MethodSpec.Builder whole = packer(suffix, struct);
    whole.addCode(ValueCode.zeros("address", 0, members.get(0).offset()));
    for (int first = 0; first < members.size(); first += MEMBERS_PER_METHOD) {
      MethodSpec.Builder method = whole;
      if (members.size() > MEMBERS_PER_METHOD) {
        String part = suffixes.newName(suffix + "From" + first);
        method = packer(part, struct);
        whole.addStatement("pack$L(value, address$L)", part, tail(struct));
      }
      NameAllocator locals = new NameAllocator();
      TAKEN.forEach(locals::newName);
      for (int i = first; i < Math.min(members.size(), first + MEMBERS_PER_METHOD); i++) {
        Placed.Member member = members.get(i);
        String label = struct.name() + "." + member.name();
        method.addCode(
            storeAny(
                member.type(),
                "value." + member.name() + "()",
                locals.newName(member.name()),
                "address",
                member.offset(),
                label));
        long next =
            i + 1 < members.size()
                ? members.get(i + 1).offset()
                : struct.isOpen() ? 0 : struct.size();
        method.addCode(ValueCode.zeros("address", member.offset() + written(member.type()), next));
      }
      if (members.size() > MEMBERS_PER_METHOD) {
        glue.addMethod(method.build());
      }
    }
    glue.addMethod(whole.build());
  }

  private void unpackStruct(Placed.Struct struct, String suffix) {
    CodeBlock arguments =
        struct.members().stream()
            .map(
                member ->
                    loadAny(
                        member.type(),
                        "address",
                        member.offset(),
                        struct.name() + "." + member.name()))
            .collect(CodeBlock.joining(",\n"));
    glue.addMethod(
        unpacker(suffix, struct)
            .addStatement("return new $T(\n$L)", struct.declared(), arguments)
            .build());
  }

  private CodeBlock storeAny(
      Placed type, String from, String local, String base, long offset, String label) {
    if (type instanceof Placed.Value value && type.declared().isPrimitive()) {
      return store(value, from, base, offset);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    CodeBlock present = CodeBlock.of("$T.present($L, $S)", Generated.COMPONENTS, from, label);
    if (type instanceof Placed.Value value) {
      return code.addStatement("$T $L = $L", type.declared(), local, present)
          .add(store(value, local, base, offset))
          .build();
    }
    return code.addStatement(
            "pack$L($L, $L$L)",
            methodsOf(type, label),
            present,
            Generated.plus(base, offset),
            tail(type))
        .build();
  }

  private CodeBlock loadAny(Placed type, String base, long offset, String label) {
    return type instanceof Placed.Value value
        ? load(value, base, offset, label)
        : CodeBlock.of(
            "unpack$L($L$L)", methodsOf(type, label), Generated.plus(base, offset), tail(type));
  }

  private String methodsOf(Placed type, String label) {
    if (type instanceof Placed.Array array) {
      return pair(
          List.of(array, label),
          Names.capitalized(label.substring(label.lastIndexOf('.') + 1).replace("[i]", "Element")),
          suffix -> array(array, suffix, label));
    }
    return methodsOf((Placed.Struct) type);
  }

  private String methodsOf(Placed.Value matrix) {
    Carrier.Joml joml = (Carrier.Joml) matrix.shape().carrier();
    boolean rows = matrix.shape().rowMajor();
    return pair(
        List.of(joml.concrete(), rows),
        joml.concrete().simpleName() + (rows ? "ByRows" : ""),
        suffix -> {
          ValueCode code = new ValueCode(matrix, rule);
          if (!code.isCopied()) {
            glue.addMethod(
                method("pack" + suffix)
                    .addParameter(joml.readOnly(), "value")
                    .addParameter(long.class, "address")
                    .addCode(code.store("value", "address", 0))
                    .build());
          }
          glue.addMethod(
              method("unpack" + suffix)
                  .returns(joml.concrete())
                  .addParameter(long.class, "address")
                  .addStatement("return $L", code.load("address", 0, "", ""))
                  .build());
        });
  }

  private void array(Placed.Array array, String suffix, String label) {
    Object length = array.isOpen() ? "tailLength" : array.length();
    Placed element = array.element();
    String step = "long at = address + i * " + array.elementStride() + "L";
    CodeBlock padding = ValueCode.zeros("at", written(element), array.elementStride());
    MethodSpec.Builder pack =
        packer(suffix, array)
            .addStatement(
                "$T.length(value.$L, $L, $S)",
                Generated.COMPONENTS,
                array.isList() ? "size()" : "length",
                length,
                label)
            .beginControlFlow("for (int i = 0; i < $L; i++)", length)
            .addStatement(step)
            .addCode(
                storeAny(
                    element,
                    array.isList() ? "value.get(i)" : "value[i]",
                    "element",
                    "at",
                    0,
                    label + "[i]"));
    if (!array.isOpen() && array.size() < array.length() * array.elementStride()) {
      // The last element's padding belongs to what follows the array.
      pack.beginControlFlow("if (i < $L)", array.length() - 1).addCode(padding).endControlFlow();
    } else {
      pack.addCode(padding);
    }
    glue.addMethod(pack.endControlFlow().build());

    MethodSpec.Builder unpack = unpacker(suffix, array);
    if (array.isList()) {
      unpack.addStatement(
          "$T value = new $T<>($L)",
          Container.LIST.of(element.declared()),
          ArrayList.class,
          length);
    } else {
      newArray(unpack, array, length);
    }
    glue.addMethod(
        unpack
            .beginControlFlow("for (int i = 0; i < $L; i++)", length)
            .addStatement(step)
            .addStatement(
                array.isList() ? "value.add($L)" : "value[i] = $L",
                loadAny(element, "at", 0, label + "[i]"))
            .endControlFlow()
            .addStatement("return value")
            .build());
  }

  private static void newArray(MethodSpec.Builder method, Placed.Array array, Object length) {
    TypeName base = array.element().declared();
    String more = "";
    for (; base instanceof ArrayTypeName inner; base = inner.componentType()) {
      more += "[]";
    }
    if (base instanceof ParameterizedTypeName generic) {
      method
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "unchecked")
                  .build())
          .addStatement(
              "$1T value = ($1T) new $2T<?>[$3L]$4L",
              array.declared(),
              generic.rawType(),
              length,
              more);
    } else {
      method.addStatement("$T value = new $T[$L]$L", array.declared(), base, length, more);
    }
  }

  private long written(Placed type) {
    return type instanceof Placed.Value value ? new ValueCode(value, rule).written() : type.size();
  }

  private String constants(ClassName enumeration) {
    return constants.computeIfAbsent(
        enumeration,
        type -> {
          String name = fields.newName(RecordGlue.constantCase(type.simpleName()) + "_VALUES");
          glue.addField(
              FieldSpec.builder(
                      ArrayTypeName.of(type),
                      name,
                      Modifier.PRIVATE,
                      Modifier.STATIC,
                      Modifier.FINAL)
                  .initializer("$T.values()", type)
                  .build());
          return name;
        });
  }

  private String pair(Object key, String wanted, Consumer<String> emit) {
    String suffix = pairs.get(key);
    if (suffix == null) {
      // Layout's own packAll and packFloats would hide methods of those names.
      suffix = suffixes.newName(List.of("All", "Floats").contains(wanted) ? wanted + "Of" : wanted);
      pairs.put(key, suffix);
      emit.accept(suffix);
    }
    return suffix;
  }

  /** The extra argument of the methods of an open-ended record or its tail. */
  static String tail(Placed type) {
    return type.isOpen() ? ", tailLength" : "";
  }

  private static MethodSpec.Builder packer(String suffix, Placed type) {
    return withAddress(method("pack" + suffix).addParameter(type.declared(), "value"), type);
  }

  private static MethodSpec.Builder unpacker(String suffix, Placed type) {
    return withAddress(method("unpack" + suffix).returns(type.declared()), type);
  }

  private static MethodSpec.Builder withAddress(MethodSpec.Builder method, Placed type) {
    method.addParameter(long.class, "address");
    return type.isOpen() ? method.addParameter(int.class, "tailLength") : method;
  }

  private static MethodSpec.Builder method(String name) {
    return MethodSpec.methodBuilder(name).addModifiers(Modifier.PRIVATE, Modifier.STATIC);
  }
}
