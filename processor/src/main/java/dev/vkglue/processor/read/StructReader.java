package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import dev.vkglue.annotations.Binding;
import dev.vkglue.annotations.ConstantId;
import dev.vkglue.annotations.Length;
import dev.vkglue.annotations.Location;
import dev.vkglue.annotations.Offset;
import dev.vkglue.annotations.Size;
import dev.vkglue.annotations.Storage;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.layout.Container;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lays out one annotated record, and the records in it, by one rule. */
final class StructReader {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_COMPONENTS = 4096;
  private static final long MAX_BYTES = 1L << 30;

  private static final ClassName LIST = ClassName.get(List.class);

  private record Dimension(Container container, TypeMirror element) {}

  private final Faults faults;
  private final ShapeReader shapes;
  private final TypeElement root;
  private final Set<Role> roles;
  private final Rule rule;
  private final Deque<TypeElement> enclosing = new ArrayDeque<>();
  private int components;

  StructReader(Faults faults, TypeElement root, Set<Role> roles, Rule rule) {
    this.faults = faults;
    this.shapes = new ShapeReader(faults);
    this.root = root;
    this.roles = roles;
    this.rule = rule;
  }

  Placed.Struct read() {
    return struct(root, 0);
  }

  private Placed.Struct struct(TypeElement record, int depth) {
    List<Declaration> declared = Declaration.components(record);
    List<Placed.Member> members = new ArrayList<>();
    enclosing.push(record);
    try {
      faults.each(
          declared,
          component -> {
            boolean mayBeOpen =
                depth == 0
                    && component.equals(declared.get(declared.size() - 1))
                    && roles.equals(Set.of(Role.STORAGE));
            long end = members.isEmpty() ? 0 : members.get(members.size() - 1).end();
            members.add(member(component, type(component, mayBeOpen, depth + 1), end, depth));
          });
    } finally {
      enclosing.pop();
    }
    return sized(record, bounded(rule.struct(ClassName.get(record), members)));
  }

  private Placed.Member member(Declaration component, Placed type, long end, int depth) {
    // A nested record may have roles of its own, which its numbers are for.
    faults.onlyIf(
        depth > 0 || roles.contains(Role.VERTEX),
        component,
        Location.class,
        "the components of a @VertexLayout record");
    faults.onlyIf(
        depth > 0 || roles.contains(Role.SPECIALIZATION),
        component,
        ConstantId.class,
        "the components of a @Specialization record");
    faults.onlyIf(
        false,
        component,
        Binding.class,
        "parameters and the components of a @DescriptorSet record");
    long next = Rule.alignUp(end, type.alignment());
    long offset =
        component.annotation(Offset.class).map(stated -> (long) stated.value()).orElse(next);
    if (offset < end || !rule.allows(type, offset)) {
      String why =
          offset < end
              ? "the components before it end at byte " + end
              : rule + " aligns it to " + type.alignment() + " bytes";
      throw faults.refuse(
          Message.BAD_OFFSET,
          component.site(),
          component.label(),
          offset,
          why,
          Math.max(next, Rule.alignUp(offset, type.alignment())));
    }
    return new Placed.Member(
        component.name(),
        type,
        offset,
        component.annotation(Location.class).stream().mapToInt(Location::value).findFirst(),
        component.annotation(ConstantId.class).stream().mapToInt(ConstantId::value).findFirst());
  }

  private Placed type(Declaration component, boolean mayBeOpen, int depth) {
    List<Container> dimensions = new ArrayList<>();
    TypeMirror type = component.type();
    for (Optional<Dimension> next = dimension(type); next.isPresent(); next = dimension(type)) {
      dimensions.add(next.get().container());
      type = next.get().element();
    }
    if (++components > MAX_COMPONENTS) {
      throw tooLarge(
          MAX_COMPONENTS + " components, those of nested records included",
          "Use arrays for what repeats");
    }
    if (depth + dimensions.size() > MAX_DEPTH) {
      throw tooLarge(MAX_DEPTH + " levels of records and array dimensions", "Flatten it");
    }
    boolean inList =
        !dimensions.isEmpty() && dimensions.get(dimensions.size() - 1) != Container.ARRAY;
    Placed placed = innermost(component, type, inList, depth + dimensions.size());
    int[] lengths = lengths(component, dimensions.size(), mayBeOpen);
    for (int i = dimensions.size() - 1; i >= 0; i--) {
      placed = bounded(rule.array(placed, lengths[i], dimensions.get(i)));
    }
    return placed;
  }

  private Placed innermost(Declaration component, TypeMirror type, boolean inList, int depth) {
    Optional<TypeElement> element = Mirrors.element(type);
    String glue = ClassName.get(root).packageName();
    if (element.isEmpty()
        || element.get().getKind() != ElementKind.RECORD
        || Mirrors.is(type, Names.ADDRESS)) {
      Shape shape = shapes.read(component, type, inList);
      Mirrors.argument(type, Names.ADDRESS)
          .flatMap(Mirrors::element)
          .or(() -> element)
          .ifPresent(
              named -> {
                faults.requireReachable(named, glue, component.site());
                faults.requireNotGeneric(named);
              });
      return rule.value(shape);
    }
    TypeElement record = element.get();
    if (enclosing.contains(record)) {
      throw faults.refuse(
          Message.RECURSIVE_RECORD, component.site(), component.label(), record.getSimpleName());
    }
    shapes.annotations(component, null);
    faults.requireRecord(record, Storage.class);
    faults.requireReachable(record, glue, component.site());
    return struct(record, depth);
  }

  private int[] lengths(Declaration component, int dimensions, boolean mayBeOpen) {
    faults.onlyIf(dimensions > 0, component, Length.class, "arrays, lists and texture tables");
    int[] stated = component.annotation(Length.class).map(Length::value).orElse(new int[0]);
    int open = dimensions - stated.length;
    if (open != 0 && !(open == 1 && mayBeOpen)) {
      String what =
          stated.length == 0
              ? "has no length"
              : "has %d dimensions and %d lengths".formatted(dimensions, stated.length);
      throw faults.refuse(Message.BAD_LENGTH, component.site(), component.label(), what);
    }
    if (Arrays.stream(stated).anyMatch(length -> length < 1)) {
      throw faults.refuse(
          Message.BAD_LENGTH, component.site(), component.label(), "has a length below 1");
    }
    int[] lengths = new int[dimensions];
    System.arraycopy(stated, 0, lengths, open, stated.length);
    return lengths;
  }

  private Placed.Struct sized(TypeElement record, Placed.Struct struct) {
    Size size = record.getAnnotation(Size.class);
    if (size == null) {
      return struct;
    }
    if (struct.isOpen() || size.value() < struct.size() || size.value() % struct.alignment() != 0) {
      String fix =
          struct.isOpen()
              ? "Remove @Size, or give the last array a @Length"
              : "Under %s it needs at least %d, and a multiple of %d"
                  .formatted(rule, struct.stride(), struct.alignment());
      throw faults.refuse(
          Message.BAD_SIZE, new ElementSite(record), struct.name(), size.value(), fix);
    }
    return bounded(
        new Placed.Struct(struct.declared(), struct.members(), size.value(), struct.alignment()));
  }

  private <T extends Placed> T bounded(T type) {
    if (type.size() > MAX_BYTES) {
      throw tooLarge(
          "1 GiB for one value",
          "Keep the elements in a Buffer, or in a last array without @Length");
    }
    return type;
  }

  private Refused tooLarge(String limit, String fix) {
    return faults.refuse(
        Message.TOO_LARGE, new ElementSite(root), root.getSimpleName(), limit, fix);
  }

  /** The outermost dimension of an array or a list. */
  private static Optional<Dimension> dimension(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return Optional.of(new Dimension(Container.ARRAY, ((ArrayType) type).getComponentType()));
    }
    return Mirrors.argument(type, LIST)
        .map(element -> new Dimension(Container.LIST, element))
        .or(
            () ->
                Mirrors.upperBound(type, LIST)
                    .map(bound -> new Dimension(Container.LIST_OF_SUBTYPES, bound)));
  }
}
