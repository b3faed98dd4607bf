package dev.vkglue.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** A type whose every byte has its place, by one {@link Rule}. */
public sealed interface Placed {
  /** Bytes from its start to where the next member may start. */
  long size();

  int alignment();

  /** The type as the record declares it. */
  TypeName declared();

  /** Bytes from one of these to the next in an array. */
  default long stride() {
    return Rule.alignUp(size(), alignment());
  }

  /** Whether it is an array of no length, or a record that ends in one. */
  default boolean isOpen() {
    return false;
  }

  /** The lengths of an array as GLSL writes them, such as {@code [2][3]}; else nothing. */
  default String dimensions() {
    return this instanceof Array array
        ? "[" + (isOpen() ? "" : array.length()) + "]" + array.element().dimensions()
        : "";
  }

  /** What it is an array of, in any number of dimensions; else itself. */
  default Placed innermost() {
    return this instanceof Array array ? array.element().innermost() : this;
  }

  /** Its scalars, vectors and matrices; an array's element counts once. */
  default Stream<Value> values() {
    return innermost() instanceof Struct struct
        ? struct.members().stream().flatMap(member -> member.type().values())
        : Stream.of((Value) innermost());
  }

  /** A scalar, vector or matrix. */
  record Value(Shape shape, int vectorStride, long size, int alignment) implements Placed {
    @Override
    public TypeName declared() {
      return shape.carrier().declared();
    }
  }

  /** One dimension of an array or list. */
  record Array(
      Placed element, int length, Container container, long elementStride, long size, int alignment)
      implements Placed {
    /** The length of an array that has none. */
    public static final int OPEN = 0;

    public boolean isList() {
      return container != Container.ARRAY;
    }

    @Override
    public boolean isOpen() {
      return length == OPEN;
    }

    @Override
    public TypeName declared() {
      return container.of(element.declared());
    }
  }

  /** A record. */
  record Struct(ClassName declared, List<Member> members, long size, int alignment)
      implements Placed {
    public String name() {
      return declared.simpleName();
    }

    public Member last() {
      return members.get(members.size() - 1);
    }

    @Override
    public boolean isOpen() {
      return tail().isPresent();
    }

    /** The last component, where that is an array of no length. */
    public Optional<Array> tail() {
      return last().type() instanceof Array array && array.isOpen()
          ? Optional.of(array)
          : Optional.empty();
    }

    /** Bytes of one value in a buffer or, with a tail, those before it. */
    public long bufferSize() {
      return isOpen() ? last().offset() : stride();
    }

    /** This record and those in it, each once, and each behind all that it holds. */
    public Collection<Struct> withNested() {
      Map<ClassName, Struct> found = new LinkedHashMap<>();
      collect(found);
      return found.values();
    }

    private void collect(Map<ClassName, Struct> found) {
      for (Member member : members) {
        if (member.type().innermost() instanceof Struct inner
            && !found.containsKey(inner.declared)) {
          inner.collect(found);
        }
      }
      found.put(declared, this);
    }
  }

  /**
   * A record's component.
   *
   * @param location as stated
   * @param constantId as stated
   */
  record Member(
      String name, Placed type, long offset, OptionalInt location, OptionalInt constantId) {
    public long end() {
      return offset + type.size();
    }
  }
}
