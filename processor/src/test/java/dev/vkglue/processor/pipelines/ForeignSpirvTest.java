package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.processor.Compiled;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** One shader in the shapes that glslang, DXC and Slang give it, with names and without. */
class ForeignSpirvTest {
  private static final String VERTEX = "Vector3f position, Vector3f color";
  private static final String UBO = "Matrix4f model,\nMatrix4f view,\n@Length(2) float[] weights";

  private static final String GLSL =
      """
      layout(location = 0) in vec3 inPosition;
      layout(binding = 0) uniform UBO { mat4 model; mat4 view; float weights[2]; } ubo;
      layout(binding = 1) uniform sampler2D height;
      void main() {
        gl_Position = ubo.model * ubo.view * textureLod(height, inPosition.xy, ubo.weights[1]);
      }
      """;

  private static final String MODULE =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint Vertex %main "mainVS" %position %out
      NAMES
      OpDecorate %position Location 0
      OpDecorate %out BuiltIn Position
      OpDecorate %ubo DescriptorSet 0
      OpDecorate %ubo Binding 0
      OpDecorate %height DescriptorSet 0
      OpDecorate %height Binding 1
      OpDecorate %Block Block
      OpDecorate %floats ArrayStride 16
      OpMemberDecorate %UBO 0 Offset 0
      OpMemberDecorate %UBO 1 Offset 64
      OpMemberDecorate %UBO 2 Offset 128
      DECORATIONS
      %void = OpTypeVoid
      %function = OpTypeFunction %void
      %float = OpTypeFloat 32
      %int = OpTypeInt 32 1
      %vec3 = OpTypeVector %float 3
      %vec4 = OpTypeVector %float 4
      %zero = OpConstant %float 0
      %two = OpConstant %int 2
      %four = OpConstant %int 4
      %floats = OpTypeArray %float %two
      %image = OpTypeImage %float 2D 2 0 0 1 Unknown
      %combined = OpTypeSampledImage %image
      TYPES
      %toBlock = OpTypePointer Uniform %Block
      %toInput = OpTypePointer Input %vec3
      %toOutput = OpTypePointer Output %vec4
      %ubo = OpVariable %toBlock Uniform
      %position = OpVariable %toInput Input
      %out = OpVariable %toOutput Output
      %main = OpFunction %void None %function
      %start = OpLabel
      %whole = OpLoad %Block %ubo
      %at = OpLoad %vec3 %position
      CODE
      %texel = OpImageSampleExplicitLod %vec4 %both %at Lod %zero
      OpStore %out %texel
      OpReturn
      OpFunctionEnd
      """;

  private static final String MEMBER_NAMES =
      """
      OpName %ubo "ubo"
      OpName %height "height"
      OpMemberName %UBO 0 "model"
      OpMemberName %UBO 1 "view"
      OpMemberName %UBO 2 "weights"
      """;

  /** The block wraps the struct, HLSL's columns are RowMajor, and the sampler is a variable. */
  private static final String DXC =
      module(
          """
          OpSource HLSL 600
          OpName %position "in.var.POSITION0"
          OpName %Block "type.ubo"
          OpMemberName %Block 0 "ubo"
          OpName %UBO "UBO"
          OpName %linear "heightSampler"
          """,
          """
          OpDecorate %linear DescriptorSet 0
          OpDecorate %linear Binding 1
          OpMemberDecorate %Block 0 Offset 0
          OpMemberDecorate %UBO 0 MatrixStride 16
          OpMemberDecorate %UBO 0 RowMajor
          OpMemberDecorate %UBO 1 MatrixStride 16
          OpMemberDecorate %UBO 1 RowMajor
          """,
          """
          %mat4 = OpTypeMatrix %vec4 4
          %UBO = OpTypeStruct %mat4 %mat4 %floats
          %Block = OpTypeStruct %UBO
          %sampler = OpTypeSampler
          %toImage = OpTypePointer UniformConstant %image
          %toSampler = OpTypePointer UniformConstant %sampler
          %height = OpVariable %toImage UniformConstant
          %linear = OpVariable %toSampler UniformConstant
          """,
          """
          %first = OpLoad %image %height
          %second = OpLoad %sampler %linear
          %both = OpSampledImage %combined %first %second
          """);

  /** Matrices and arrays are structs that hold {@code data}. 11 is the source language Slang. */
  private static final String SLANG =
      module(
              """
              OpSource !11 1
              OpName %position "input.position"
              OpName %UBO "UBO_std140"
              OpName %Matrix "_MatrixStorage_float4x4_ColMajorstd140"
              OpMemberName %Matrix 0 "data"
              OpName %Array "_Array_std140_float2"
              OpMemberName %Array 0 "data"
              """,
              """
              OpDecorate %columns ArrayStride 16
              OpMemberDecorate %Matrix 0 Offset 0
              OpMemberDecorate %Array 0 Offset 0
              """,
              """
              %columns = OpTypeArray %vec4 %four
              %Matrix = OpTypeStruct %columns
              %Array = OpTypeStruct %floats
              %UBO = OpTypeStruct %Matrix %Matrix %Array
              %toCombined = OpTypePointer UniformConstant %combined
              %height = OpVariable %toCombined UniformConstant
              """,
              "%both = OpLoad %combined %height\n")
          .replace("%Block", "%UBO");

  private static final Map<String, byte[]> NAMED =
      Map.of(
          "glslang", SpirvTools.compile("a.vert", GLSL),
          "DXC", SpirvTools.assemble(DXC),
          "Slang", SpirvTools.assemble(SLANG));
  private static final Map<String, byte[]> STRIPPED =
      Map.of(
          "stripped glslang", SpirvTools.compile("a.vert", GLSL, "-g0"),
          "stripped DXC", stripped(DXC),
          "stripped Slang", stripped(SLANG));

  @TestFactory
  Stream<DynamicTest> theSameRecordsPassWithEveryCompiler() {
    Batch batch = new Batch();
    NAMED.forEach((name, spirv) -> batch.accepts(name, pair(spirv, VERTEX, UBO)));
    STRIPPED.forEach((name, spirv) -> batch.accepts(name, pair(spirv, VERTEX, UBO)));
    return batch.run();
  }

  @TestFactory
  Stream<DynamicTest> theSameFaultsAreFoundWithEveryCompiler() {
    Batch batch = new Batch();
    for (byte[] spirv : NAMED.values()) {
      batch
          .reports(
              "LayoutMismatch",
              6,
              pair(spirv, VERTEX, "Matrix4f view,\nMatrix4f model,\n@Length(2) float[] weights"),
              "model is at byte 64")
          .reports("LayoutMismatch", 5, pair(spirv, VERTEX, "@RowMajor " + UBO), "Remove @RowMajor")
          .reports(
              "MisplacedName",
              4,
              pair(spirv, "Vector3f color, Vector3f position", UBO),
              "position is at location 1");
    }
    for (byte[] spirv :
        Stream.concat(NAMED.values().stream(), STRIPPED.values().stream()).toList()) {
      batch
          .reports(
              "LayoutMismatch",
              7,
              pair(spirv, VERTEX, UBO.replace("float[]", "int[]")),
              "holds int at byte 128")
          .reports(
              "LayoutMismatch",
              5,
              pair(
                  spirv,
                  VERTEX,
                  UBO.replaceFirst("4f", "4d").replace("view", "v").replace("weights", "w")),
              "Ubo.model holds double")
          .reports(
              "AttributeMismatch", 4, pair(spirv, "Vector3i position", UBO), "ivec3 at location 0");
    }
    return batch.run();
  }

  @Test
  void whatTheErrorsPrintFitsEveryCompiler() {
    AdoptionTest.adopt(
        Stream.concat(NAMED.values().stream(), STRIPPED.values().stream())
            .map(spirv -> Case.graphics("a.spv", "", "").file("a.spv", spirv))
            .toList());
  }

  @Test
  void readySpirvIsShippedAsItIsUnderItsEntryPoint() {
    Compiled compiled = pair(NAMED.get("DXC"), VERTEX, UBO).compile().clean();
    assertThat(compiled.files().get("app/PGlue.vert.spv")).isEqualTo(NAMED.get("DXC"));
    assertThat(compiled.text("PGlue.java")).contains("\"mainVS\"");
  }

  @Test
  void noCutOffOrGarbledFileCrashesOrHangsTheCompiler() {
    Random random = new Random(Long.getLong("seed", 4));
    List<byte[]> sound = List.copyOf(new TreeMap<>(NAMED).values());
    List<Case> cases = new ArrayList<>();
    for (int i = 0; i < Integer.getInteger("files", 1200); i++) {
      byte[] whole = sound.get(random.nextInt(sound.size()));
      cases.add(
          (i % 8 == 1 ? pair(whole, VERTEX, UBO) : Case.graphics("a.spv", "", ""))
              .file(
                  "a.spv",
                  i % 4 == 0 ? Arrays.copyOf(whole, cut(whole, random)) : garbled(whole, random)));
    }
    List<List<Compiled.Report>> reports = Case.reports(cases);

    for (int i = 0; i < cases.size(); i++) {
      List<String> tags = reports.get(i).stream().map(Compiled.Report::tag).distinct().toList();
      // A change can leave another valid module, which is then checked like any other.
      assertWithMessage("file %s: %s", i, reports.get(i))
          .that(String.join(" ", tags))
          .matches(
              i % 4 == 0
                  ? "BadSpirv"
                  : "BadSpirv|BadStages|TooLarge|( ?(\\w+(Input|Mismatch)|MisplacedName|ComponentCount))"
                      + (i % 8 == 1 ? "*" : "+"));
    }
  }

  @Test
  void aLocationPastAllLimitsIsRefused() {
    byte[] spirv = SpirvTools.assemble(DXC.replace("Location 0", "Location 4294967040"));
    assertThat(
            Case.graphics("a.spv", "", "").file("a.spv", spirv).compile().only("TooLarge").text())
        .contains("1024 locations");
  }

  private static int cut(byte[] whole, Random random) {
    return random.nextInt(whole.length) & (random.nextBoolean() ? ~3 : ~0);
  }

  private static byte[] garbled(byte[] whole, Random random) {
    ByteBuffer bytes = ByteBuffer.wrap(whole.clone()).order(ByteOrder.LITTLE_ENDIAN);
    for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
      int at = random.nextInt(whole.length) & ~3;
      bytes.putInt(
          at,
          switch (random.nextInt(4)) {
            case 0 -> bytes.getInt(at) ^ (1 << random.nextInt(32));
            case 1 -> random.nextInt(-1, 48);
            case 2 -> bytes.getInt(random.nextInt(whole.length) & ~3);
            default -> random.nextInt();
          });
    }
    return bytes.array();
  }

  private static Case pair(byte[] spirv, String vertex, String ubo) {
    return Case.graphics(
            "a.spv",
            "Buffer<Vertex> vertices, Ubo ubo, Texture height",
            "@VertexLayout record Vertex(" + vertex + ") {}\n@Uniform record Ubo(" + ubo + ") {}")
        .file("a.spv", spirv);
  }

  private static String module(String names, String decorations, String types, String code) {
    return MODULE
        .replace("NAMES", names + MEMBER_NAMES)
        .replace("DECORATIONS", decorations)
        .replace("TYPES", types)
        .replace("CODE", code);
  }

  private static byte[] stripped(String assembly) {
    return SpirvTools.assemble(assembly.replaceAll("Op(Name|MemberName|Source) .*", ""));
  }
}
