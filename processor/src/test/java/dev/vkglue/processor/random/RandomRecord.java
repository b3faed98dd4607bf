package dev.vkglue.processor.random;

import static java.util.stream.Collectors.joining;

import dev.vkglue.annotations.Packing;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A {@code @Storage} record, in Java and in GLSL.
 *
 * @param rowMajor the order of all its matrices, since a GLSL struct has one
 */
public record RandomRecord(Type.Struct root, Packing packing, boolean rowMajor) {
  /** What the GLSL of any such records needs ahead of it. */
  public static final String PREAMBLE =
      """
      #version 460
      #extension GL_GOOGLE_include_directive : require
      #extension GL_EXT_scalar_block_layout : require
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      #extension GL_EXT_buffer_reference : require
      layout(buffer_reference) buffer Pointer { float at[]; };
      """;

  public String name() {
    return root.name();
  }

  /** Whether its generated include can declare it: a struct has no order and no open array. */
  public boolean isIncludable() {
    return !rowMajor && root.tail().isEmpty();
  }

  /** Its structs, in which gaps are unused arrays. An open-ended root is no struct. */
  public String glslStructs() {
    return root.withNested()
        .filter(struct -> struct.tail().isEmpty())
        .map(struct -> "struct %s { %s};\n".formatted(struct.name(), glslMembers(struct)))
        .collect(joining());
  }

  /**
   * A block {@code <name>Block}, of an array {@code at} of a struct or of an open-ended root's
   * members.
   */
  public String glslBlock(Type.Struct struct, int binding) {
    return "layout(binding = %d, %s) buffer %sBlock { %s} data%3$s;\n"
        .formatted(
            binding,
            glslLayout(),
            struct.name(),
            struct.tail().isPresent() ? glslMembers(struct) : struct.name() + " at[]; ");
  }

  /** The qualifiers of a block that holds it. */
  public String glslLayout() {
    return packing.name().toLowerCase(Locale.ROOT) + (rowMajor ? ", row_major" : ", column_major");
  }

  /** Its records. The numbers in {@code @Offset} and {@code @Size} are the oracle's. */
  public String java(Glslang oracle) {
    return java("Storage", oracle);
  }

  /** Its records, which have no gaps, with the annotation of a role. */
  public String java(String role) {
    return java(role, null);
  }

  private String java(String role, Glslang oracle) {
    return root.withNested()
        .map(
            struct ->
                "%s%srecord %s(%s) {}\n"
                    .formatted(
                        struct.equals(root)
                            ? "@" + role + "(packing = Packing." + packing + ") "
                            : "",
                        struct.tailGap() > 0 ? "@Size(" + oracle.size(struct) + ") " : "",
                        struct.name(),
                        struct.members().stream()
                            .map(member -> component(struct, member, oracle))
                            .collect(joining(", "))))
        .collect(joining());
  }

  /** A record of two components, so that the second lies behind something of another size. */
  public static RandomRecord pair(String name, Type first, Type second, Packing packing) {
    return new RandomRecord(
        new Type.Struct(
            name,
            List.of(new Type.Member("first", first, 0), new Type.Member("second", second, 0)),
            0),
        packing,
        false);
  }

  private String component(Type.Struct owner, Type.Member member, Glslang oracle) {
    List<String> words = new ArrayList<>();
    if (member.gap() > 0) {
      words.add("@Offset(" + oracle.offset(owner, member) + ")");
    }
    String lengths =
        dimensions(member.type())
            .filter(a -> !a.isOpen())
            .map(a -> "" + a.length())
            .collect(joining(", "));
    if (!lengths.isEmpty()) {
      words.add("@Length({" + lengths + "})");
    }
    if (member.type().innermost() instanceof Type.Leaf leaf) {
      words.add(rowMajor && leaf.columns() > 1 ? "@RowMajor" : leaf.kind().annotation);
    }
    return String.join(" ", words) + " " + member.type().java(false) + " " + member.name();
  }

  private static String glslMembers(Type.Struct struct) {
    StringBuilder text = new StringBuilder();
    for (Type.Member member : struct.members()) {
      if (member.gap() > 0) {
        text.append("uint8_t before_%s[%d]; ".formatted(member.name(), member.gap()));
      }
      Type innermost = member.type().innermost();
      text.append(
          "%s %s%s; "
              .formatted(
                  innermost instanceof Type.Leaf leaf
                      ? leaf.glsl()
                      : ((Type.Struct) innermost).name(),
                  member.name(),
                  dimensions(member.type())
                      .map(a -> a.isOpen() ? "[]" : "[" + a.length() + "]")
                      .collect(joining())));
    }
    if (struct.tailGap() > 0) {
      // Of the widest scalar, so that the struct ends on its alignment, as @Size demands.
      int widest = struct.leaves().mapToInt(leaf -> leaf.kind().bytes).max().orElseThrow();
      text.append("uint%d_t behind[%d]; ".formatted(8 * widest, struct.tailGap()));
    }
    return text.toString();
  }

  private static Stream<Type.Array> dimensions(Type type) {
    return type instanceof Type.Array array
        ? Stream.concat(Stream.of(array), dimensions(array.element()))
        : Stream.empty();
  }
}
