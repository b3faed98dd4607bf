package dev.vkglue.processor.random;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The tests' own model of a record. It shares nothing with the processor and holds no offset. */
public sealed interface Type {
  /** Its type in Java. */
  String java(boolean boxed);

  /** What it is an array of, or itself. */
  default Type innermost() {
    return this instanceof Array array ? array.element().innermost() : this;
  }

  /** Its leaves; an array's element counts once. */
  default Stream<Leaf> leaves() {
    return innermost() instanceof Struct struct
        ? struct.members().stream().flatMap(member -> member.type().leaves())
        : Stream.of((Leaf) innermost());
  }

  /** A random code for each of its numbers, in the order of declaration, matrices by columns. */
  default LongStream randomCodes(Random random) {
    if (this instanceof Struct struct) {
      return struct.members().stream().flatMapToLong(member -> member.type().randomCodes(random));
    }
    if (this instanceof Array array) {
      return IntStream.range(0, array.length())
          .boxed()
          .flatMapToLong(i -> array.element().randomCodes(random));
    }
    Leaf leaf = (Leaf) this;
    return IntStream.range(0, leaf.columns() * leaf.rows())
        .map(i -> i % leaf.rows())
        .mapToLong(row -> random.nextLong(leaf.kind().lowest(row), leaf.kind().highest(row) + 1));
  }

  /**
   * A scalar, vector or matrix.
   *
   * @param joml the simple name of its JOML type; empty for a scalar
   */
  record Leaf(Kind kind, String joml, int columns, int rows) implements Type {
    @Override
    public String java(boolean boxed) {
      if (!joml.isEmpty()) {
        return joml;
      }
      return kind == Kind.ADDRESS ? "Address<Float>" : scalarClass(boxed).getName();
    }

    Class<?> scalarClass(boolean boxed) {
      return boxed ? kind.value(0, 0).getClass() : kind.java;
    }

    public String glsl() {
      if (rows == 1 || kind.isBitPacked()) {
        return kind.glsl;
      }
      return kind.prefix + (columns == 1 ? "vec" : "mat" + columns + "x") + rows;
    }
  }

  /**
   * One dimension.
   *
   * @param isOpen whether the length is left out of the declaration
   */
  record Array(Type element, int length, boolean isList, boolean isOpen) implements Type {
    @Override
    public String java(boolean boxed) {
      return isList ? "List<" + element.java(true) + ">" : element.java(false) + "[]";
    }
  }

  /**
   * A record.
   *
   * @param tailGap elements of an unused array behind it, which Java states by {@code @Size}
   */
  record Struct(String name, List<Member> members, int tailGap) implements Type {
    @Override
    public String java(boolean boxed) {
      return name;
    }

    /** The last array, where it has no length. */
    public Optional<Array> tail() {
      return members.get(members.size() - 1).type() instanceof Array array && array.isOpen()
          ? Optional.of(array)
          : Optional.empty();
    }

    /** The records in it, innermost first, and then itself. */
    public Stream<Struct> withNested() {
      return Stream.concat(
          members.stream()
              .flatMap(
                  m ->
                      m.type().innermost() instanceof Struct inner
                          ? inner.withNested()
                          : Stream.empty()),
          Stream.of(this));
    }
  }

  /**
   * A component.
   *
   * @param gap elements of an unused array before it, which Java states by {@code @Offset}
   */
  record Member(String name, Type type, int gap) {}
}
