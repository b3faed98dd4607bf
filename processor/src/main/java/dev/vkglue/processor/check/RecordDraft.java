package dev.vkglue.processor.check;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Container;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.shader.Extent;
import dev.vkglue.processor.shader.ShaderType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The source of the records that give a shader's struct its exact layout, under one rule. */
final class RecordDraft {
  private final Rule rule;
  private final Function<String, String> typeNames;
  private final IntFunction<String> pointees;
  private final Map<ShaderType.Struct, Placed.Struct> drafted = new HashMap<>();
  private final List<String> declarations = new ArrayList<>();
  private boolean exact = true;

  /**
   * Starts a draft.
   *
   * @param typeNames gives a struct a name that is free
   * @param pointees gives the name of the type behind a pointer
   */
  RecordDraft(Rule rule, Function<String, String> typeNames, IntFunction<String> pointees) {
    this.rule = rule;
    this.typeNames = typeNames;
    this.pointees = pointees;
  }

  /** Whether the rule gave every offset and stride that the shader has. */
  boolean isExact() {
    return exact;
  }

  /** The nested records, and then the outermost. */
  List<String> declarations() {
    return declarations;
  }

  /**
   * Drafts a record.
   *
   * @param stride the size that it must have, or 0 for any
   */
  Placed.Struct struct(ShaderType.Struct struct, String annotation, int stride) {
    List<Placed.Member> members = new ArrayList<>();
    List<String> components = new ArrayList<>();
    NameAllocator names = componentNames();
    long end = 0;
    for (ShaderType.Member member : members(struct)) {
      Placed type = place(member.type(), 0);
      String name =
          names.newName(member.name().isEmpty() ? "member" + members.size() : member.name());
      exact &= member.offset() >= end && rule.allows(type, member.offset());
      components.add(
          (member.offset() == Rule.alignUp(end, type.alignment())
                  ? ""
                  : "@Offset(" + member.offset() + ") ")
              + declare(type, name));
      members.add(
          new Placed.Member(name, type, member.offset(), OptionalInt.empty(), OptionalInt.empty()));
      end = member.offset() + type.size();
    }
    Placed.Struct placed = rule.struct(ClassName.get("", typeNames.apply(struct.name())), members);
    String size = "";
    if (stride != 0 && stride != placed.stride()) {
      exact &= stride > placed.size() && stride % placed.alignment() == 0;
      size = "@Size(" + stride + ") ";
      placed = new Placed.Struct(placed.declared(), members, stride, placed.alignment());
    }
    declarations.add(
        annotation
            + size
            + "record "
            + placed.name()
            + "("
            + String.join(", ", components)
            + ") {}");
    return placed;
  }

  /** A struct's members by offset. HLSL's may have none, but a record needs one. */
  static List<ShaderType.Member> members(ShaderType.Struct struct) {
    return struct.members().isEmpty()
        ? List.of(
            new ShaderType.Member("unused", 0, ShaderType.Numeric.vector(Scalar.I32, 1), false))
        : struct.members().stream()
            .sorted(Comparator.comparingLong(ShaderType.Member::offset))
            .toList();
  }

  /** Gives out names for components, which cannot be those of Object's methods. */
  static NameAllocator componentNames() {
    NameAllocator names = new NameAllocator();
    List.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait")
        .forEach(names::newName);
    return names;
  }

  /** A component of a type, with its annotations. */
  static String declare(Placed type, String name) {
    List<String> lengths = new ArrayList<>();
    String brackets = "";
    for (Placed at = type; at instanceof Placed.Array array; at = array.element()) {
      brackets += "[]";
      if (!array.isOpen()) {
        lengths.add(String.valueOf(array.length()));
      }
    }
    String length =
        lengths.isEmpty()
            ? ""
            : "@Length("
                + (lengths.size() == 1 ? lengths.get(0) : "{" + String.join(", ", lengths) + "}")
                + ") ";
    Placed element = type.innermost();
    boolean plain =
        element instanceof Placed.Value value
            && !(value.shape().carrier() instanceof Carrier.Pointer);
    return length
        + (plain ? TypeNames.java(((Placed.Value) element).shape()) : ByteMap.name(element))
        + brackets
        + " "
        + name;
  }

  Placed place(ShaderType type, int stride) {
    if (type instanceof ShaderType.Struct struct) {
      Placed.Struct known = drafted.get(struct);
      if (known == null) {
        known = struct(struct, "", stride);
        drafted.put(struct, known);
      }
      return known;
    }
    if (type instanceof ShaderType.Array array) {
      Placed.Array placed =
          rule.array(
              place(array.element(), array.stride()), array.extent().length(), Container.ARRAY);
      exact &= placed.elementStride() == array.stride();
      return placed;
    }
    if (type instanceof ShaderType.Pointer pointer) {
      ClassName pointee = ClassName.get("", pointees.apply(pointer.pointee()));
      return rule.value(
          Shape.of(
              new Carrier.Pointer(ParameterizedTypeName.get(Names.ADDRESS, pointee), pointee),
              Scalar.U64));
    }
    return numeric((ShaderType.Numeric) type);
  }

  /** Where JOML has no such type, an array of its vectors or scalars stands in. */
  private Placed numeric(ShaderType.Numeric type) {
    Optional<Placed.Value> value = TypeNames.shape(type).map(rule::value);
    if (value.isPresent()) {
      exact &= value.get().vectorStride() == type.stride();
      return value.get();
    }
    return type.vectors() > 1
        ? place(
            new ShaderType.Array(
                ShaderType.Numeric.vector(type.scalar(), type.vectorLength()),
                Extent.of(type.vectors()),
                type.stride()),
            0)
        : place(
            new ShaderType.Array(
                ShaderType.Numeric.vector(type.scalar(), 1),
                Extent.of(type.vectorLength()),
                type.scalar().bytes()),
            0);
  }
}
