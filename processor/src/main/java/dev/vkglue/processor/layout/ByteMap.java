package dev.vkglue.processor.layout;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's bytes as rows for people to read. An array shows its first element. */
public final class ByteMap {
  /**
   * A component, at any depth.
   *
   * @param path its whole name, such as {@code lights[0].color}
   */
  public record Row(long offset, Placed type, String path, @Nullable ClassName owner) {
    /** Its name in the record that owns it. */
    public String component() {
      return path.substring(path.lastIndexOf('.') + 1);
    }

    /** Its declaration in Java, with the lengths of an array. */
    public String declaration() {
      return name(type.innermost()) + type.dimensions() + " " + path;
    }
  }

  private ByteMap() {}

  /** Every component, each nested record followed by its own. */
  public static List<Row> rows(Placed type) {
    List<Row> rows = new ArrayList<>();
    if (type instanceof Placed.Struct struct) {
      addMembers(struct, 0, "", rows);
    } else {
      rows.add(new Row(0, type, "", null));
    }
    return rows;
  }

  /** A type's simple name, with its encoding and order. */
  public static String name(Placed type) {
    String name = type.declared().toString().replaceAll("[^<>]*\\.", "");
    if (type instanceof Placed.Value value) {
      Shape shape = value.shape();
      return (shape.rowMajor() ? "@RowMajor " : "")
          + (shape.encoding() == null ? "" : "@Encoded(" + shape.encoding() + ") ")
          + name;
    }
    return name;
  }

  private static void addMembers(Placed.Struct struct, long base, String prefix, List<Row> rows) {
    for (Placed.Member member : struct.members()) {
      String path = prefix + member.name();
      rows.add(new Row(base + member.offset(), member.type(), path, struct.declared()));
      Placed type = member.type();
      for (; type instanceof Placed.Array array; type = array.element()) {
        path += "[0]";
      }
      if (type instanceof Placed.Struct inner) {
        addMembers(inner, base + member.offset(), path + ".", rows);
      }
    }
  }
}
