package dev.vkglue.processor.layout;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Java type that carries a scalar, vector or matrix. */
public sealed interface Carrier {
  /** The type as the record declares it. */
  TypeName declared();

  /** A primitive. */
  record Primitive(TypeName declared) implements Carrier {}

  /** An enum, stored as its ordinal. */
  record Ordinal(ClassName declared) implements Carrier {}

  /** An {@code Address} of the pointee. */
  record Pointer(TypeName declared, ClassName pointee) implements Carrier {}

  /** A JOML class, or its read-only interface. */
  record Joml(ClassName declared, ClassName concrete, Scalar scalar, int columns, int rows)
      implements Carrier {
    private static final Pattern NAME =
        Pattern.compile(
            "(Vector(?<length>[234])[fdi]|Quaternion[fd]|Matrix(?<size>2|3|4|3x2|4x3)[fd])c?");

    /** The JOML type of a name, if it is one that a shader has a form of. */
    public static Optional<Joml> of(ClassName declared) {
      Matcher name = NAME.matcher(declared.simpleName());
      if (!declared.packageName().equals("org.joml") || !name.matches()) {
        return Optional.empty();
      }
      String concrete = name.group(1);
      Scalar scalar =
          concrete.endsWith("f") ? Scalar.F32 : concrete.endsWith("d") ? Scalar.F64 : Scalar.I32;
      String size = name.group("size");
      String length = name.group("length");
      int columns = size == null ? 1 : size.charAt(0) - '0';
      int rows =
          size != null
              ? size.charAt(size.length() - 1) - '0'
              : length != null ? length.charAt(0) - '0' : 4;
      return Optional.of(new Joml(declared, declared.peerClass(concrete), scalar, columns, rows));
    }

    public ClassName readOnly() {
      return concrete.peerClass(concrete.simpleName() + "c");
    }
  }
}
