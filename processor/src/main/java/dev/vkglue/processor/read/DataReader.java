package dev.vkglue.processor.read;

import dev.vkglue.annotations.ConstantId;
import dev.vkglue.annotations.Location;
import dev.vkglue.annotations.Rate;
import dev.vkglue.annotations.VertexLayout;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Reads an annotated record: its roles, its one layout, and what each role asks of it. */
public final class DataReader {
  private static final int MAX_LOCATIONS = 64;

  private final Faults faults;
  private final Map<TypeElement, Optional<Data>> known = new HashMap<>();

  /** A reader for one round, which remembers each record. */
  public DataReader(Consumer<Problem> problems) {
    this.faults = new Faults(problems);
  }

  /** The roles that a type's annotations give it. */
  static Set<Role> roles(TypeElement type) {
    Set<Role> roles = EnumSet.allOf(Role.class);
    roles.removeIf(role -> type.getAnnotation(role.annotation()) == null);
    return roles;
  }

  /**
   * The data of a type that has a role, or nothing where it has problems.
   *
   * @throws Unresolved if a type that it needs does not exist yet
   */
  public Optional<Data> read(TypeElement type) {
    return known.computeIfAbsent(
        type,
        record -> {
          try {
            return Optional.of(record(record));
          } catch (Refused e) {
            return Optional.empty();
          }
        });
  }

  /** What an address of a type leads to, or nothing where that has no layout. */
  public Optional<Data> pointee(TypeElement type) {
    return roles(type).isEmpty() ? ShapeReader.plain(type).map(DataReader::plain) : read(type);
  }

  /** What a buffer of a type holds, or nothing where the type is neither annotated nor plain. */
  Optional<Data> element(TypeMirror type) {
    return Mirrors.element(type)
        .flatMap(
            element -> {
              Optional<Data> data = pointee(element);
              if (data.isEmpty() && !roles(element).isEmpty()) {
                throw new Refused();
              }
              return data;
            });
  }

  private static Data plain(Shape shape) {
    return new Data(
        Rule.STD430.value(shape), Rule.STD430, Set.of(Role.STORAGE), false, List.of(), true);
  }

  private Data record(TypeElement type) {
    Set<Role> roles = roles(type);
    faults.requireRecord(type, roles.iterator().next().annotation());
    Rule rule = rule(type, roles);
    Placed.Struct struct = new StructReader(faults, type, roles, rule).read();
    VertexLayout vertex = type.getAnnotation(VertexLayout.class);
    Data data =
        new Data(
            struct,
            rule,
            roles,
            vertex != null && vertex.rate() == Rate.INSTANCE,
            vertex == null ? List.of() : attributes(type, struct, rule),
            Faults.isPublic(type));
    if (roles.contains(Role.SPECIALIZATION)) {
      checkConstants(type, data);
    }
    return data;
  }

  private Rule rule(TypeElement type, Set<Role> roles) {
    List<Rule> stated =
        roles.stream()
            .flatMap(role -> Mirrors.stated(type, role.annotation(), "packing").stream())
            .map(DataReader::statedRule)
            .distinct()
            .toList();
    if (stated.size() > 1) {
      throw faults.refuse(
          Message.PACKING_CONFLICT,
          new ElementSite(type),
          type.getSimpleName(),
          stated.get(0),
          stated.get(1));
    }
    if (!stated.isEmpty()) {
      return stated.get(0);
    }
    if (roles.contains(Role.UNIFORM)) {
      return Rule.STD140;
    }
    return roles.contains(Role.STORAGE) || roles.contains(Role.PUSH_CONSTANTS)
        ? Rule.STD430
        : Rule.TIGHT;
  }

  private static Rule statedRule(Object packing) {
    if (!(packing instanceof VariableElement constant)) {
      throw new Unresolved();
    }
    return Rule.valueOf(constant.getSimpleName().toString());
  }

  private List<Attribute> attributes(TypeElement type, Placed.Struct struct, Rule rule) {
    if (Attribute.locations(struct) > MAX_LOCATIONS) {
      throw faults.refuse(
          Message.TOO_LARGE,
          new ElementSite(type),
          struct.name(),
          MAX_LOCATIONS + " vertex locations",
          "Read the rest from a storage buffer");
    }
    List<Declaration> components = Declaration.components(type);
    List<Attribute> attributes = new ArrayList<>();
    Map<String, String> taken = new HashMap<>();
    int next = 0;
    for (int i = 0; i < components.size(); i++) {
      Placed.Member member = struct.members().get(i);
      Declaration component = components.get(i);
      int count = (int) Attribute.locations(member.type());
      int first =
          faults.number(
              member.location().orElse(next),
              MAX_LOCATIONS - count,
              "location",
              component.label(),
              component.site());
      attributes.addAll(Attribute.of(member, rule, first));
      for (next = first; next < first + count; next++) {
        faults.claim(
            taken, "location " + next, component.label(), component.site(), Location.class);
      }
    }
    return List.copyOf(attributes);
  }

  private void checkConstants(TypeElement type, Data data) {
    Iterator<Declaration> components = Declaration.components(type).iterator();
    Map<String, String> taken = new HashMap<>();
    faults.each(
        data.constants(),
        constant -> {
          Declaration component = components.next();
          if (!(constant.getValue().type() instanceof Placed.Value value)
              || !(value.shape().carrier() instanceof Carrier.Primitive
                  || value.shape().carrier() instanceof Carrier.Ordinal)) {
            throw faults.refuse(
                Message.UNSUPPORTED_TYPE,
                component.site(),
                component.label(),
                Mirrors.simple(component.type()) + " constant",
                "a number, a boolean or an enum");
          }
          int id =
              faults.number(
                  constant.getKey(), Integer.MAX_VALUE, "id", component.label(), component.site());
          faults.claim(
              taken, "constant id " + id, component.label(), component.site(), ConstantId.class);
        });
  }
}
