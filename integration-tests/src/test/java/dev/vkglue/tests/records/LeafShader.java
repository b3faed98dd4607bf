package dev.vkglue.tests.records;

import dev.vkglue.processor.random.Kind;
import dev.vkglue.processor.random.RandomRecord;
import dev.vkglue.processor.random.Type;

/**
 * Writes compute shaders that visit each number of a random record by name, in the order of {@link
 * Type#randomCodes}. Arrays are loops, which keeps a software driver's compilation short.
 */
final class LeafShader {
  private final StringBuilder code = new StringBuilder();
  private final boolean swaps;

  private LeafShader(boolean swaps) {
    this.swaps = swaps;
  }

  /** Exchanges each number in a storage buffer with its code in {@code codes}. */
  static String swapping(RandomRecord record, int values) {
    Type.Struct root = record.root();
    boolean open = root.tail().isPresent();
    return new LeafShader(true)
        .source(
            record,
            record.glslBlock(root, 1),
            open ? root : new Type.Array(root, values, false, false),
            "data" + root.name() + (open ? "" : ".at"));
  }

  /** Copies the code of each number in a uniform or push constant block to {@code codes}. */
  static String reading(RandomRecord record, String place) {
    String block =
        "layout(%s, %s) uniform Block { %s data; };\n"
            .formatted(place, record.glslLayout(), record.name());
    return new LeafShader(false).source(record, block, record.root(), "data");
  }

  private String source(RandomRecord record, String block, Type type, String path) {
    visit(type, path, 0);
    return RandomRecord.PREAMBLE.replace(
            "#version 460", "#version 460\n#extension GL_EXT_control_flow_attributes : require")
        + record.glslStructs()
        + block
        + "layout(binding = 0) buffer Codes { int64_t codes[]; };\n"
        + "void main() {\nint k = 0;\n"
        + code
        + "}\n";
  }

  private void visit(Type type, String path, int depth) {
    if (type instanceof Type.Struct struct) {
      struct.members().forEach(member -> visit(member.type(), path + "." + member.name(), depth));
    } else if (type instanceof Type.Array array) {
      String index = "i" + depth;
      loop(index, array.length());
      visit(array.element(), path + "[" + index + "]", depth + 1);
      code.append("}\n");
    } else {
      Type.Leaf leaf = (Type.Leaf) type;
      loop("part", leaf.columns() * leaf.rows());
      code.append("int column = part / %d, row = part %% %1$d;\n".formatted(leaf.rows()));
      String cell =
          path
              + (leaf.columns() > 1 ? "[column]" : "")
              + (leaf.rows() > 1 && !leaf.kind().isBitPacked() ? "[row]" : "");
      code.append("int64_t old = int64_t(%s);\n".formatted(codeOf(leaf.kind(), cell)));
      if (swaps) {
        code.append("%s = %s;\n".formatted(cell, valueOf(leaf.kind(), cell)));
      }
      code.append("codes[k++] = old;\n}\n");
    }
  }

  private void loop(String index, int count) {
    code.append(
        "[[dont_unroll]] for (int %1$s = 0; %1$s < %2$d; %1$s++) {\n".formatted(index, count));
  }

  private static String codeOf(Kind kind, String cell) {
    return switch (kind) {
      case HALF -> "(float(%s) - 1) * 1024".formatted(cell);
      case ADDRESS -> "uint64_t(%s)".formatted(cell);
      case UNORM10 -> "bitfieldExtract(%s, 10 * row, row < 3 ? 10 : 2)".formatted(cell);
      case SNORM10 -> codeOf(Kind.UNORM10, "int(" + cell + ")");
      default -> cell;
    };
  }

  private static String valueOf(Kind kind, String cell) {
    return switch (kind) {
      case HALF -> "float16_t(1 + float(codes[k]) / 1024)";
      case ADDRESS -> "Pointer(uint64_t(codes[k]))";
      case UNORM10, SNORM10 ->
          "bitfieldInsert(%s, uint(codes[k]), 10 * row, row < 3 ? 10 : 2)".formatted(cell);
      default -> kind.glsl + "(codes[k])";
    };
  }
}
