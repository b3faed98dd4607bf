package dev.vkglue.processor.random;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Function;

/** Makes the Java value of a random record. */
public final class Values {
  private final Function<String, Class<?>> classes;
  private final PrimitiveIterator.OfLong codes;

  private Values(Function<String, Class<?>> classes, long[] codes) {
    this.classes = classes;
    this.codes = Arrays.stream(codes).iterator();
  }

  /** Takes a code for each of {@link Glslang#cells}, and finds records by their simple names. */
  public static Object of(RandomRecord record, Function<String, Class<?>> classes, long[] codes) {
    try {
      return new Values(classes, codes).value(record.root());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(record.name(), e);
    }
  }

  private Object value(Type type) throws ReflectiveOperationException {
    List<Object> parts = new ArrayList<>();
    if (type instanceof Type.Struct struct) {
      for (Type.Member member : struct.members()) {
        parts.add(value(member.type()));
      }
      Constructor<?> constructor = classOf(struct).getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return constructor.newInstance(parts.toArray());
    }
    if (type instanceof Type.Array array) {
      Object elements =
          Array.newInstance(
              array.isList() ? Object.class : classOf(array.element()), array.length());
      for (int i = 0; i < array.length(); i++) {
        Array.set(elements, i, value(array.element()));
      }
      return array.isList() ? List.of((Object[]) elements) : elements;
    }
    Type.Leaf leaf = (Type.Leaf) type;
    for (int i = 0; i < leaf.columns() * leaf.rows(); i++) {
      parts.add(leaf.kind().value(codes.nextLong(), i % leaf.rows()));
    }
    if (leaf.joml().isEmpty()) {
      return parts.get(0);
    }
    return Class.forName("org.joml." + leaf.joml().replaceFirst("c$", ""))
        .getConstructor(
            Collections.nCopies(parts.size(), leaf.kind().java).toArray(new Class<?>[0]))
        .newInstance(parts.toArray());
  }

  private Class<?> classOf(Type type) throws ClassNotFoundException {
    if (type instanceof Type.Array array) {
      return array.isList() ? List.class : classOf(array.element()).arrayType();
    }
    if (type instanceof Type.Leaf leaf) {
      return leaf.joml().isEmpty()
          ? leaf.scalarClass(false)
          : Class.forName("org.joml." + leaf.joml());
    }
    return classes.apply(((Type.Struct) type).name());
  }
}
