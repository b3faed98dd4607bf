package dev.vkglue.processor.check;

import dev.vkglue.processor.shader.ShaderType;
import java.util.ArrayList;
import java.util.List;

/**
 * A member of a shader's block, at any depth. An array shows its first element.
 *
 * @param path its whole name; empty where it or a member around it has none
 */
record ShaderRow(long offset, ShaderType type, String path) {
  /** Every member, each struct followed by its own. */
  static List<ShaderRow> of(ShaderType.Struct block) {
    List<ShaderRow> rows = new ArrayList<>();
    add(block, 0, "", true, rows);
    return rows;
  }

  String declaration() {
    return (type.glsl() + " " + path).strip();
  }

  private static void add(
      ShaderType.Struct struct, long base, String prefix, boolean named, List<ShaderRow> rows) {
    for (ShaderType.Member member : struct.members()) {
      boolean hasName = named && !member.name().isEmpty();
      String path = hasName ? prefix + member.name() : "";
      rows.add(new ShaderRow(base + member.offset(), member.type(), path));
      if (member.type().innermost() instanceof ShaderType.Struct inner) {
        add(
            inner,
            base + member.offset(),
            path + (member.type() instanceof ShaderType.Array ? "[0]." : "."),
            hasName,
            rows);
      }
    }
  }
}
