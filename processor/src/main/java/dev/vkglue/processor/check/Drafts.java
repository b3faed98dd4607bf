package dev.vkglue.processor.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.NameAllocator;
import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Rule;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.Extent;
import dev.vkglue.processor.shader.ShaderInterface;
import dev.vkglue.processor.shader.ShaderType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The Java to paste for an input that a shader uses and the pipeline lacks: each record on a line,
 * then the parameter. Names are unique across all drafts for one pipeline.
 */
final class Drafts {
  private static final int TABLE_LENGTH = 1024;
  private static final List<String> TAKEN_TYPES =
      List.of(
          "Buffer",
          "Texture",
          "Sampler",
          "Draw",
          "Threads",
          "Commands",
          "Pipeline",
          "Address",
          "Uniform",
          "Storage",
          "PushConstants",
          "Binding",
          "Image",
          "Length",
          "Offset",
          "Location",
          "Size",
          "Attributes",
          "Packing",
          "Object",
          "String",
          "Record",
          "Float",
          "Integer",
          "Long",
          "Double",
          "Math",
          "System",
          "List",
          "Gpu",
          "Format",
          "RenderPass",
          "IndexBuffer",
          "TextureTable",
          "VertexLayout",
          "RowMajor",
          "Unsigned",
          "Encoded",
          "Encoding",
          "Texel");
  private static final Map<String, String> PLAIN =
      Map.of(
          "float",
          "Float",
          "int",
          "Integer",
          "uint",
          "Integer",
          "vec2",
          "Vector2f",
          "vec4",
          "Vector4f",
          "ivec4",
          "Vector4i",
          "uvec4",
          "Vector4i");

  private final PipelineModel pipeline;
  private final Set<String> types = new HashSet<>(TAKEN_TYPES);
  private final NameAllocator parameters = new NameAllocator();
  private final Map<ShaderType.Struct, String> pointees = new HashMap<>();
  private final List<String> lines = new ArrayList<>();

  Drafts(PipelineModel pipeline) {
    this.pipeline = pipeline;
    types.addAll(pipeline.name().simpleNames());
    for (Data data : pipeline.reached()) {
      if (data.type() instanceof Placed.Struct struct) {
        struct.withNested().forEach(nested -> types.add(nested.name()));
      }
    }
    pipeline
        .methods()
        .get(0)
        .parameters()
        .forEach(parameter -> parameters.newName(parameter.name()));
  }

  String vertices(List<ShaderInterface.Varying> inputs) {
    List<Inputs.VertexStream> streams = pipeline.inputs().streams();
    int firstFree =
        streams.stream()
            .flatMap(s -> s.attributes().stream())
            .mapToInt(a -> a.location() + a.locations())
            .max()
            .orElse(0);
    boolean behind = inputs.get(0).location() >= firstFree;
    RecordDraft draft = new RecordDraft(Rule.TIGHT, this::typeName, pointer -> "Long");
    NameAllocator names = RecordDraft.componentNames();
    List<String> components = new ArrayList<>();
    int base = behind ? firstFree : 0;
    int next = behind ? firstFree : -1;
    for (ShaderInterface.Varying input : inputs) {
      Placed type = draft.place(input.type(), 0);
      String name =
          names.newName(
              input.name().isEmpty()
                  ? "attribute" + input.location()
                  : variable(ShaderNames.bare(input.name())));
      components.add(
          (input.location() == next ? "" : "@Location(" + (input.location() - base) + ") ")
              + RecordDraft.declare(type, name));
      next = input.location() + (int) Attribute.locations(type);
    }
    lines.addAll(draft.declarations());
    if (!behind) {
      return finish(
          "to "
              + streams.get(0).data().name()
              + ", the components: "
              + String.join(", ", components));
    }
    String record = typeName("Vertex");
    lines.add("@VertexLayout record " + record + "(" + String.join(", ", components) + ") {}");
    return parameter("Buffer<" + record + ">", parameters.newName("vertices"));
  }

  String pushConstants(List<CompiledShader> shaders) {
    ShaderType.Struct block =
        merged(
            shaders.stream()
                .map(shader -> requireNonNull(shader.declared().pushConstants()))
                .toList());
    return parameter(record(block, "PushConstants", 0, shaders), parameters.newName("constants"));
  }

  String output(CompiledShader shader, ShaderType.Struct block) {
    return parameter(
        "@StreamOutput Buffer<" + element(block, List.of(shader)) + ">",
        parameters.newName("captured"));
  }

  /** The one parameter that serves all uses of a binding. */
  String resource(List<ResourceCheck.Use> uses) {
    return resource(uses, name -> parameters.newName(variable(name)));
  }

  /** What to declare in place of a resource, under its name. */
  String replacement(String name, List<ResourceCheck.Use> uses) {
    return resource(uses, inShader -> name);
  }

  private String resource(List<ResourceCheck.Use> uses, UnaryOperator<String> naming) {
    ShaderInterface.Descriptor first =
        uses.stream()
            .map(ResourceCheck.Use::descriptor)
            .min(Comparator.comparing(d -> d.kind() instanceof ShaderInterface.Sampler))
            .orElseThrow();
    String binding =
        first.set() == 0
            ? "@Binding(" + first.binding() + ") "
            : "@Binding(value = " + first.binding() + ", set = " + first.set() + ") ";
    if (first.kind() instanceof ShaderInterface.Block block) {
      List<CompiledShader> shaders = uses.stream().map(ResourceCheck.Use::shader).toList();
      ShaderType.Struct whole =
          merged(
              uses.stream()
                  .map(use -> use.descriptor().kind())
                  .filter(ShaderInterface.Block.class::isInstance)
                  .map(kind -> ((ShaderInterface.Block) kind).type())
                  .toList());
      String type =
          block.storage()
              ? "Buffer<" + element(whole, shaders) + ">"
              : record(whole, "Uniform", 0, shaders);
      return parameter(
          binding + type,
          naming.apply(first.name().isEmpty() ? ShaderNames.typeName(whole.name()) : first.name()));
    }
    if (first.kind() instanceof ShaderInterface.Picture picture) {
      boolean sampled =
          uses.stream().anyMatch(use -> use.descriptor().kind() instanceof ShaderInterface.Sampler);
      Extent extent = first.extent();
      String type =
          extent == null
              ? "Texture"
              : "@Length("
                  + (extent.length() == 0 ? TABLE_LENGTH : extent.length())
                  + ") TextureTable";
      return parameter(
          binding
              + image(
                  picture,
                  sampled && picture.use() == ImageUse.WITHOUT_SAMPLER
                      ? ImageUse.SAMPLED
                      : picture.use())
              + type,
          naming.apply(first.name()));
    }
    return parameter(binding + "Sampler", naming.apply(first.name()));
  }

  private static String image(ShaderInterface.Picture picture, ImageUse use) {
    String stated =
        Stream.of(
                picture.shape() == ImageShape.FLAT ? "" : "value = ImageShape." + picture.shape(),
                use == ImageUse.SAMPLED ? "" : "use = ImageUse." + use,
                picture.texel() == Texel.FLOAT ? "" : "texel = Texel." + picture.texel(),
                picture.multisampled() ? "multisampled = true" : "",
                picture.format().isEmpty() ? "" : "format = \"" + picture.format() + "\"")
            .filter(part -> !part.isEmpty())
            .collect(joining(", "));
    return stated.isEmpty() ? "" : "@Image(" + stated + ") ";
  }

  /** The element type of a buffer that a storage block reads. */
  private String element(ShaderType.Struct block, List<CompiledShader> shaders) {
    return element(block, shaders, name -> {});
  }

  private String element(
      ShaderType.Struct block, List<CompiledShader> shaders, Consumer<String> named) {
    ShaderType.Member only = RecordDraft.members(block).get(0);
    ShaderType.Struct record = block;
    int stride = 0;
    if (block.members().size() == 1
        && only.offset() == 0
        && only.type() instanceof ShaderType.Array array
        && array.extent().equals(Extent.OPEN)) {
      String plain = PLAIN.get(array.element().glsl());
      if (plain != null
          && array.element() instanceof ShaderType.Numeric numeric
          && array.stride() == numeric.vectorLength() * Integer.BYTES) {
        named.accept(plain);
        return plain;
      }
      stride = array.stride();
      record =
          array.element() instanceof ShaderType.Struct struct
              ? struct
              : new ShaderType.Struct(
                  "Element", List.of(new ShaderType.Member("value", 0, array.element(), true)));
    }
    return record(record, "Storage", stride, shaders, named);
  }

  private String record(
      ShaderType.Struct block, String role, int stride, List<CompiledShader> shaders) {
    return record(block, role, stride, shaders, name -> {});
  }

  /** Drafts a record under the first rule that gives the block's layout, and returns its name. */
  private String record(
      ShaderType.Struct block,
      String role,
      int stride,
      List<CompiledShader> shaders,
      Consumer<String> named) {
    ShaderType.Member only = RecordDraft.members(block).get(0);
    ShaderType.Struct struct =
        block.members().size() == 1
                && only.offset() == 0
                && only.type() instanceof ShaderType.Struct inner
                && stride == 0
            ? inner
            : block;
    List<Rule> rules =
        role.equals("Uniform")
            ? List.of(Rule.STD140, Rule.STD430, Rule.SCALAR)
            : List.of(Rule.STD430, Rule.STD140, Rule.SCALAR);
    Rule rule =
        rules.stream()
            .filter(candidate -> isExact(candidate, struct, stride))
            .findFirst()
            .orElse(rules.get(0));
    String name = typeName(struct.name());
    named.accept(name);
    RecordDraft draft =
        new RecordDraft(
            rule,
            nested -> nested.equals("\0") ? name : typeName(nested),
            pointer -> pointee(pointer, shaders));
    draft.struct(
        new ShaderType.Struct("\0", struct.members()),
        "@" + role + (rule == rules.get(0) ? " " : "(packing = Packing." + rule.name() + ") "),
        stride);
    if (!draft.isExact()) {
      lines.add(
          "// No packing gives this layout. In the shader, move what follows an array or a struct to a multiple of 16 bytes.");
    }
    lines.addAll(draft.declarations());
    return name;
  }

  private static boolean isExact(Rule rule, ShaderType.Struct struct, int stride) {
    RecordDraft trial = new RecordDraft(rule, name -> "Trial", pointer -> "Trial");
    trial.struct(struct, "", stride);
    return trial.isExact();
  }

  private String pointee(int pointer, List<CompiledShader> shaders) {
    ShaderType.Struct block =
        shaders.stream()
            .map(shader -> shader.declared().pointees().get(pointer))
            .filter(Objects::nonNull)
            .findFirst()
            .orElseThrow();
    String known = pointees.get(block);
    // The name is noted before the members are drafted, as they may point back.
    return known != null ? known : element(block, shaders, name -> pointees.put(block, name));
  }

  /** Stages may each declare a part of one block. */
  private static ShaderType.Struct merged(List<ShaderType.Struct> blocks) {
    NavigableMap<Long, ShaderType.Member> members = new TreeMap<>();
    blocks.forEach(
        block ->
            block
                .members()
                .forEach(member -> members.merge(member.offset(), member, Drafts::fuller)));
    return new ShaderType.Struct(blocks.get(0).name(), List.copyOf(members.values()));
  }

  private static ShaderType.Member fuller(ShaderType.Member first, ShaderType.Member second) {
    if (first.type() instanceof ShaderType.Struct a
        && second.type() instanceof ShaderType.Struct b) {
      return new ShaderType.Member(first.name(), first.offset(), merged(List.of(a, b)), true);
    }
    return first.touched() ? first : second;
  }

  private String typeName(String inShader) {
    String bare = ShaderNames.typeName(inShader).replaceAll("^[^A-Za-z]+", "");
    String base =
        bare.isEmpty() ? "Block" : Names.capitalized(NameAllocator.toJavaIdentifier(bare));
    String name = base;
    for (int i = 1; name.matches("(Vector|Matrix)[234x]+[fdi]") || !types.add(name); i++) {
      name = base + "Data" + (i == 1 ? "" : i);
    }
    return name;
  }

  private static String variable(String name) {
    if (name.isEmpty()) {
      return "input";
    }
    return name.equals(name.toUpperCase(Locale.ROOT))
        ? name.toLowerCase(Locale.ROOT)
        : Character.toLowerCase(name.charAt(0)) + name.substring(1);
  }

  private String parameter(String type, String name) {
    return finish("the parameter: " + type + " " + name);
  }

  private String finish(String last) {
    lines.add(last);
    String text = lines.stream().map(line -> "    " + line).collect(joining("\n"));
    lines.clear();
    return text;
  }
}
