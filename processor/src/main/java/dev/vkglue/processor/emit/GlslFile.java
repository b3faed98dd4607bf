package dev.vkglue.processor.emit;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.ByteMap;
import dev.vkglue.processor.layout.Carrier;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.layout.Shape;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.GlslInclude;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One generated include as it grows: its extensions, the types it needs, and its body. */
final class GlslFile {
  /** Thrown where GLSL cannot say what Java declares. */
  static final class Inexpressible extends RuntimeException {
    private static final long serialVersionUID = 1;

    final transient Problem problem;

    Inexpressible(Problem problem) {
      super(null, null, false, false);
      this.problem = problem;
    }
  }

  private final String fileName;
  private final Site site;
  private final Function<ClassName, Optional<Data>> pointees;
  private final NavigableSet<String> extensions = new TreeSet<>();
  private final Map<String, Object> globals = new HashMap<>();
  private final Set<ClassName> references = new LinkedHashSet<>();
  private final Set<ClassName> structs = new HashSet<>();
  private final StringBuilder types = new StringBuilder();
  private final StringBuilder body = new StringBuilder();

  GlslFile(String fileName, Site site, Function<ClassName, Optional<Data>> pointees) {
    this.fileName = fileName;
    this.site = site;
    this.pointees = pointees;
  }

  void line(String text) {
    body.append(text).append('\n');
  }

  /** Claims a name at file scope for one thing. */
  String global(String name, Object owner) {
    GlslNames.faultOfGlobal(name)
        .ifPresent(
            why -> {
              throw refuse(why, "Rename it");
            });
    Object other = globals.put(name, owner);
    if (other != null && !other.equals(owner)) {
      throw refuse("two things in it are named " + name, "Rename one");
    }
    return name;
  }

  /** The GLSL type of a value or struct, which this declares if it must. */
  String type(Placed type, Rule rule) {
    if (type instanceof Placed.Struct struct) {
      declare(struct, rule);
      return struct.name();
    }
    Shape shape = ((Placed.Value) type).shape();
    if (shape.carrier() instanceof Carrier.Pointer pointer) {
      extensions.add("GL_EXT_buffer_reference");
      references.add(pointer.pointee());
      return global(referenceName(pointer.pointee()), pointer.pointee());
    }
    return numeric(shape.scalar(), shape.columns(), shape.rows());
  }

  String numeric(Scalar scalar, int columns, int rows) {
    if (scalar.bytes() != Integer.BYTES && scalar != Scalar.F64) {
      extensions.add("GL_EXT_shader_explicit_arithmetic_types");
    }
    return scalar.glsl(columns, rows);
  }

  /**
   * The qualifiers, name and members of a block.
   *
   * @param arrayName the name of the block's one array, where it is an array of the data
   */
  String block(
      Data data, String qualifiers, String keywords, String blockName, Optional<String> arrayName) {
    if (data.rule() != Rule.STD140) {
      // Uniform blocks need it for std430, too.
      extensions.add("GL_EXT_scalar_block_layout");
    }
    StringBuilder text =
        new StringBuilder(
            "layout(%s, %s) %s %s {\n"
                .formatted(qualifiers, blockRule(data.rule()), keywords, blockName));
    if (arrayName.isPresent()) {
      String order = isRowMajor(data.type()) ? "layout(row_major) " : "";
      text.append(
          "  %s%s %s[];\n".formatted(order, type(data.type(), data.rule()), arrayName.get()));
    } else {
      for (Placed.Member member : data.struct().members()) {
        text.append(
            "  layout(offset = %d%s) %s;\n"
                .formatted(
                    member.offset(),
                    isRowMajor(member.type()) ? ", row_major" : "",
                    member(data.struct(), member, data.rule())));
      }
    }
    return text.append('}').toString();
  }

  Inexpressible refuse(String why, String fix) {
    return new Inexpressible(Message.NOT_INCLUDABLE.on(site, fileName, why, fix));
  }

  String text(String guard) {
    StringBuilder behindAddresses = new StringBuilder();
    Set<ClassName> done = new HashSet<>();
    // A reference's block may name further references.
    while (done.size() < references.size()) {
      List.copyOf(references).stream()
          .filter(done::add)
          .forEach(pointee -> behindAddresses.append(reference(pointee)));
    }
    return GlslInclude.HEADER
        + guarded(
            guard,
            extensions.stream()
                    .map(extension -> "#extension " + extension + " : require\n")
                    .collect(joining())
                + references.stream()
                    .map(
                        r ->
                            guarded(
                                macro("DECLARED", r),
                                "layout(buffer_reference) buffer " + referenceName(r) + ";\n"))
                    .collect(joining())
                + types
                + behindAddresses
                + body);
  }

  static String macro(String kind, ClassName type) {
    return ("VKGLUE_" + kind + "_" + type.canonicalName()).replaceAll("[\\W_]+", "_");
  }

  private String reference(ClassName pointee) {
    Data data =
        pointees
            .apply(pointee)
            .orElseThrow(
                () ->
                    refuse(
                        pointee.simpleName() + " is behind an address, but has no layout",
                        "Put @Storage on that record"));
    String qualifiers = "buffer_reference, buffer_reference_align = " + data.type().alignment();
    return guarded(
        macro("REFERENCE", pointee),
        block(
                data,
                qualifiers,
                "buffer",
                referenceName(pointee),
                data.isOpenEnded() ? Optional.empty() : Optional.of("at"))
            + ";\n");
  }

  private static String referenceName(ClassName pointee) {
    return pointee.simpleName() + "Address";
  }

  private void declare(Placed.Struct struct, Rule rule) {
    global(struct.name(), struct.declared());
    if (rule == Rule.SCALAR || rule == Rule.TIGHT) {
      extensions.add("GL_EXT_scalar_block_layout");
    }
    if (!structs.add(struct.declared())) {
      return;
    }
    StringBuilder text = new StringBuilder("struct " + struct.name() + " {\n");
    long end = 0;
    for (Placed.Member member : struct.members()) {
      pad(text, struct, rule, end, member.offset(), alignment(member.type(), rule));
      text.append("  ").append(member(struct, member, rule)).append(";\n");
      end = member.end();
    }
    pad(
        text,
        struct,
        rule,
        end,
        struct.size(),
        rule == Rule.STD140 || rule == Rule.STD430 ? struct.alignment() : 1);
    types.append(guarded(macro("STRUCT", struct.declared()), text + "};\n"));
  }

  private String member(Placed.Struct owner, Placed.Member member, Rule rule) {
    String label = owner.name() + "." + member.name();
    GlslNames.faultOfMember(member.name())
        .ifPresent(
            why -> {
              throw refuse(why, "Rename " + label);
            });
    if (member.offset() % alignment(member.type(), rule) != 0) {
      throw refuse(
          label + " lies at an offset that only HLSL's packing gives",
          "Declare the block by hand, or use Packing.SCALAR");
    }
    return type(member.type().innermost(), rule) + " " + member.name() + member.type().dimensions();
  }

  /**
   * Adds members until one of an alignment would land on {@code to}; they leave the struct's
   * alignment as it is.
   */
  private void pad(
      StringBuilder text, Placed.Struct struct, Rule rule, long from, long to, int alignment) {
    long at = from;
    while (Rule.alignUp(at, alignment) < to) {
      int unit = Math.min(Integer.BYTES, struct.alignment());
      while (Rule.alignUp(at, unit) + unit > to) {
        unit /= 2;
      }
      at = Rule.alignUp(at, unit);
      // An array's stride is 16 bytes under std140, so only whole vectors repeat there.
      boolean wide = rule == Rule.STD140 && at % 16 == 0 && to - at >= 16;
      int size = wide ? 16 : unit;
      long count = rule == Rule.STD140 && !wide ? 1 : (to - at) / size;
      String type =
          wide
              ? "uvec4"
              : numeric(unit == 4 ? Scalar.U32 : unit == 2 ? Scalar.U16 : Scalar.U8, 1, 1);
      text.append(
          "  %s vkglue_pad%d%s;\n".formatted(type, at, count == 1 ? "" : "[" + count + "]"));
      at += count * size;
    }
  }

  /** The alignment that GLSL gives a type. It has no tight rule, and scalar is the nearest. */
  private static int alignment(Placed type, Rule rule) {
    return rule == Rule.TIGHT
        ? type.values().mapToInt(value -> value.shape().scalar().bytes()).max().orElseThrow()
        : type.alignment();
  }

  private static Rule blockRule(Rule rule) {
    return rule == Rule.TIGHT ? Rule.SCALAR : rule;
  }

  /** A block's member states one order for all the matrices in it. */
  private boolean isRowMajor(Placed type) {
    Set<Boolean> orders =
        type.values()
            .map(Placed.Value::shape)
            .filter(Shape::isMatrix)
            .map(Shape::rowMajor)
            .collect(Collectors.toSet());
    if (orders.size() > 1) {
      throw refuse(
          ByteMap.name(type.innermost())
              + " holds matrices of both orders, and a GLSL struct has one",
          "Make all or none of them @RowMajor");
    }
    return orders.contains(true);
  }

  private static String guarded(String macro, String text) {
    return "#ifndef " + macro + "\n#define " + macro + "\n" + text + "#endif\n";
  }
}
