package dev.vkglue.processor.emit;

import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.model.Data;
import java.util.ArrayList;
import java.util.List;

/** The table of a record's bytes, padding included, that heads its class's Javadoc. */
final class ByteMapDoc {
  private final List<String> lines = new ArrayList<>(List.of("offset  bytes  component"));

  private ByteMapDoc() {}

  static String of(Data data) {
    ByteMapDoc table = new ByteMapDoc();
    table.add(data.struct(), 0, data.size(), "");
    return String.join("\n", table.lines)
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("@", "&#64;");
  }

  private void add(Placed.Struct struct, long base, long size, String indent) {
    long end = 0;
    for (Placed.Member member : struct.members()) {
      padding(base + end, member.offset() - end, indent);
      Placed type = member.type();
      String declaration = new ByteMap.Row(0, type, member.name(), null).declaration();
      lines.add(
          "%6d  %5s  %s%s%s"
              .formatted(
                  base + member.offset(),
                  type.size() == 0 ? "" : type.size(),
                  indent,
                  declaration,
                  strides(type)));
      if (type.innermost() instanceof Placed.Struct inner) {
        add(inner, base + member.offset(), inner.size(), indent + "  ");
      }
      end = member.end();
    }
    padding(base + end, size - end, indent);
  }

  private static String strides(Placed type) {
    if (type instanceof Placed.Array array) {
      long unused = array.elementStride() - array.element().size();
      return "; stride "
          + array.elementStride()
          + (unused == 0 ? "" : ", of which " + unused + " padding")
          + strides(array.element());
    }
    if (type instanceof Placed.Value value && value.vectorStride() > value.shape().vectorBytes()) {
      return "; "
          + (value.vectorStride() - value.shape().vectorBytes())
          + " padding behind each "
          + (value.shape().rowMajor() ? "row" : "column");
    }
    return "";
  }

  private void padding(long offset, long bytes, String indent) {
    if (bytes > 0) {
      lines.add("%6d  %5d  %s(padding)".formatted(offset, bytes, indent));
    }
  }
}
