package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.layout.Container;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.Role;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Locale;
import javax.lang.model.element.Modifier;

/** Writes {@code RGlue} for a record {@code R}. */
public final class RecordGlue {
  private static final ClassName LAYOUT = Names.in("layout", "Layout");
  private static final ClassName FLOAT_LAYOUT = Names.in("layout", "FloatLayout");
  private static final ClassName BYTES = Names.in("layout", "Bytes");

  private final Data data;
  private final Placed.Struct struct;
  private final ClassName record;
  private final TypeSpec.Builder glue;

  private RecordGlue(Data data) {
    this.data = data;
    this.struct = data.struct();
    this.record = struct.declared();
    this.glue = Generated.glueOf(record, data.isPublic());
  }

  public static TypeSpec.Builder of(Data data) {
    return new RecordGlue(data).emit();
  }

  /** {@code viewProj} as {@code VIEW_PROJ}. */
  static String constantCase(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
        .toUpperCase(Locale.ROOT);
  }

  private TypeSpec.Builder emit() {
    glue.addJavadoc(
        "The $L layout of {@link $T}.\n\n<pre>\n$L\n</pre>\n",
        data.rule(),
        record,
        ByteMapDoc.of(data));
    NameAllocator fields = new NameAllocator();
    constant(
        "SIZE",
        data.size(),
        data.isOpenEnded()
            ? "Bytes before the last array."
            : "Bytes of one value, tail padding included.");
    for (Placed.Member member : struct.members()) {
      constant(
          fields.newName(constantCase(member.name()) + "_OFFSET"),
          member.offset(),
          "Where {@code " + member.name() + "} starts.");
    }
    // The private methods go to the end of the class, behind all that users call.
    TypeSpec.Builder rest = TypeSpec.classBuilder("Rest");
    PackerCode packers = new PackerCode(data.rule(), rest, fields);
    String suffix = packers.methodsOf(struct);
    glue.addField(layout(suffix, rest)).addMethod(write(suffix)).addMethod(read(suffix));
    if (data.roles().contains(Role.VERTEX)) {
      glue.addMethods(VertexDescriptions.of(data));
    }
    new CursorCode(data, packers).addTo(glue);
    TypeSpec hidden = rest.build();
    return glue.addFields(hidden.fieldSpecs()).addMethods(hidden.methodSpecs());
  }

  private void constant(String name, long value, String doc) {
    glue.addField(
        FieldSpec.builder(int.class, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
            .addJavadoc("$L\n", doc)
            .initializer("$L", value)
            .build());
  }

  private MethodSpec write(String suffix) {
    MethodSpec.Builder write =
        MethodSpec.methodBuilder("write")
            .addJavadoc(
                "Packs a value into a direct buffer, and zeroes its padding. Leaves the position, the limit\nand the byte order alone.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .addParameter(record, "value")
            .addParameter(ByteBuffer.class, "to")
            .addParameter(int.class, "offset");
    if (data.isOpenEnded()) {
      write.addStatement("int tailLength = LAYOUT.tailLength(value)");
    }
    return write
        .addStatement(
            "long address = $T.writable(to, offset, $L, $S)", BYTES, bytes(), struct.name())
        .addCode(packOne(suffix, "value"))
        .addStatement("$T.reachabilityFence(to)", Reference.class)
        .build();
  }

  private MethodSpec read(String suffix) {
    MethodSpec.Builder read =
        MethodSpec.methodBuilder("read")
            .addJavadoc(
                "Unpacks a value from a direct buffer. Leaves the position, the limit and the byte order alone.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(record)
            .addParameter(ByteBuffer.class, "from")
            .addParameter(int.class, "offset");
    if (data.isOpenEnded()) {
      read.addParameter(int.class, "tailLength");
    }
    return read.addStatement(
            "long address = $T.readable(from, offset, $L, $S)", BYTES, bytes(), struct.name())
        .addStatement("$T value = unpack$L(address$L)", record, suffix, PackerCode.tail(struct))
        .addStatement("$T.reachabilityFence(from)", Reference.class)
        .addStatement("return value")
        .build();
  }

  private String bytes() {
    return data.isOpenEnded() ? "LAYOUT.bytes(tailLength)" : "SIZE";
  }

  /** Packs the value at {@code address}, with the padding that only its stride has. */
  private CodeBlock packOne(String suffix, String value) {
    return CodeBlock.builder()
        .addStatement(
            "pack$L($T.present($L, $S), address$L)",
            suffix,
            Generated.COMPONENTS,
            value,
            "A " + struct.name(),
            PackerCode.tail(struct))
        .add(ValueCode.zeros("address", struct.size(), data.size()))
        .build();
  }

  private FieldSpec layout(String suffix, TypeSpec.Builder rest) {
    boolean ofFloats = FloatsCode.suits(data);
    TypeName type = ParameterizedTypeName.get(LAYOUT, record);
    CodeBlock.Builder arguments =
        CodeBlock.builder()
            .add(
                "$S, SIZE, $L",
                struct.name(),
                ofFloats
                    ? FloatsCode.count(struct)
                    : struct.tail().map(Placed.Array::elementStride).orElse(0L));
    data.features().forEach(feature -> arguments.add(", $S", feature));
    TypeSpec.Builder layout =
        TypeSpec.anonymousClassBuilder(arguments.build())
            .superclass(ofFloats ? ParameterizedTypeName.get(FLOAT_LAYOUT, record) : type)
            .addMethod(
                Generated.override("pack")
                    .addParameter(record, "value")
                    .addParameter(long.class, "address")
                    .addParameter(int.class, "tailLength")
                    .addCode(packOne(suffix, "value"))
                    .build())
            .addMethod(
                Generated.override("unpack")
                    .returns(record)
                    .addParameter(long.class, "address")
                    .addParameter(int.class, "tailLength")
                    .addStatement("return unpack$L(address$L)", suffix, PackerCode.tail(struct))
                    .build());
    layout.addMethod(struct.tail().map(this::tailLength).orElseGet(() -> packAll(suffix)));
    if (ofFloats) {
      new FloatsCode(data, rest).packFloats().ifPresent(layout::addMethod);
    }
    return FieldSpec.builder(type, "LAYOUT", Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .addJavadoc("What the runtime takes.\n")
        .initializer("$L", layout.build())
        .build();
  }

  private MethodSpec tailLength(Placed.Array tail) {
    String name = struct.last().name();
    return Generated.override("tailLength")
        .returns(int.class)
        .addParameter(record, "value")
        .addStatement(
            "return $T.present(value.$L(), $S).$L",
            Generated.COMPONENTS,
            name,
            struct.name() + "." + name,
            tail.isList() ? "size()" : "length")
        .build();
  }

  private MethodSpec packAll(String suffix) {
    return Generated.override("packAll")
        .addParameter(Container.LIST_OF_SUBTYPES.of(record), "values")
        .addParameter(int.class, "first")
        .addParameter(int.class, "count")
        .addParameter(long.class, "start")
        .beginControlFlow("for (int i = 0; i < count; i++)")
        .addStatement("long address = start + (long) i * SIZE")
        .addCode(packOne(suffix, "values.get(first + i)"))
        .endControlFlow()
        .build();
  }
}
