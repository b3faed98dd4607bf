package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Shaders as Direct3D and OpenGL programs write them. */
class HabitsTest {
  private static final String ROOT =
      "@PushConstants record Root(Vector4f first, Vector4f second) {}";
  private static final String VERTEX = "float4 VS() : SV_Position { return 0; }\n";
  private static final String ROOT_BUFFER =
      """
      [[vk::push_constant]] cbuffer Root : register(b0) { float4 first; float4 second; };
      float4 PS() : SV_Target { return first + second; }
      """;
  private static final String SHADOW =
      """
      Texture2D<float> map : register(t0);
      SamplerComparisonState less : register(s0);
      float4 PS(float4 at : SV_Position) : SV_Target { return map.SampleCmpLevelZero(less, at.xy, at.z); }
      """;
  private static final String VARYINGS =
      """
      struct Out { float4 at : SV_Position; float3 normal : NORMAL; float3 color : COLOR; };
      Out VS() { return (Out) 1; }
      """;

  @TestFactory
  Stream<DynamicTest> rootConstantsTakeEachUsualForm() {
    return new Batch()
        .accepts("as a cbuffer", pixel("Root root", ROOT, ROOT_BUFFER))
        .accepts(
            "as a struct declared in place",
            pixel(
                "Root root",
                ROOT,
                """
            [[vk::push_constant]] struct Root { float4 first; float4 second; } root;
            float4 PS() : SV_Target { return root.second; }
            """))
        .accepts(
            "as a ConstantBuffer, by a macro in an include, beside a block that keeps its register",
            pixel(
                    "Root root, @Binding(2) Tint tint",
                    ROOT + "@Uniform record Tint(Vector4f color) {}",
                    """
                    #include "root.hlsli"
                    struct Root { float4 first; float4 second; };
                    PUSH ConstantBuffer<Root> root : register(b0, space1);
                    cbuffer Tint : register(b2) { float4 color; };
                    float4 PS() : SV_Target { return root.second * color; }
                    """)
                .file("root.hlsli", "#define PUSH [[vk::push_constant]]\n"))
        .reports(
            "LayoutMismatch",
            4,
            pixel(
                "Root root",
                ROOT.replace("first, Vector4f second", "second, Vector4f first"),
                ROOT_BUFFER),
            "Root.first is at byte 16")
        .reports(
            "ShaderError",
            1,
            pixel("Root root", ROOT, ROOT_BUFFER.replace("+ second", "+ third")),
            "a.hlsl:2: error: 'third'")
        .run();
  }

  @Test
  void rootConstantsShipAsValidSpirvWithoutABindingOrSemantics() {
    for (String[] options : List.of(new String[0], new String[] {"-Avkglue.debug"})) {
      String spirv =
          SpirvTools.disassemble(
              pixel("Root root", ROOT, ROOT_BUFFER)
                  .compile(options)
                  .clean()
                  .files()
                  .get("app/PGlue.frag.spv"));
      assertThat(spirv).contains("PushConstant");
      assertThat(spirv).doesNotContainMatch("OpDecorate \\S+ (Binding|DescriptorSet)|OpExtension");
    }
  }

  @TestFactory
  Stream<DynamicTest> registersOfTwoKindsCannotShareANumber() {
    String copy =
        """
        StructuredBuffer<float> from : register(t0);
        RWStructuredBuffer<float> to : register(u0);
        [numthreads(1, 1, 1)] void main() { to[0] = from[1]; }
        """;
    return new Batch()
        .reports(
            "UnsupportedInput",
            1,
            kernel("Buffer<Float> data", copy),
            "a.hlsl uses both",
            "buffer from",
            "buffer to")
        .accepts(
            "t0 and u1", kernel("Buffer<Float> from, Buffer<Float> to", copy.replace("u0", "u1")))
        .reports(
            "UnsupportedInput",
            1,
            pixel(
                "",
                "",
                """
                cbuffer Tint : register(b0) { float4 color; };
                Texture2D skin : register(t0);
                float4 PS() : SV_Target { return skin.Load(0) * color; }
                """),
            "both the uniform block Tint and texture2D skin at set 0 binding 0",
            "[[vk::binding(n)]]")
        .reports(
            "UnsupportedInput",
            1,
            pixel(
                "Texture skin",
                "",
                "Texture2D a; Texture2D b; float4 PS() : SV_Target { return a.Load(0) + b.Load(0); }"),
            "both texture2D a and texture2D b")
        .accepts(
            "two views of one buffer in GLSL",
            Case.compute(
                "Buffer<Float> data",
                "",
                """
                layout(binding = 0) buffer A { float a[]; };
                layout(binding = 0) buffer B { float b[]; };
                void main() { a[0] = b[1]; }
                """))
        .run();
  }

  @TestFactory
  Stream<DynamicTest> hlslIsHeldToWhatItMeans() {
    return new Batch()
        .reports(
            "MisplacedName",
            1,
            both(VARYINGS + "float4 PS(float3 tint : color0) : SV_Target { return tint.x; }"),
            "COLOR of a.hlsl#VS is at location 1, but a.hlsl#PS has COLOR at location 0")
        .accepts(
            "other names for the same semantics",
            both(
                VARYINGS
                    + "float4 PS(float3 n : NORMAL, float3 c : COLOR) : SV_Target { return n.x + c.x; }"))
        .accepts(
            "other semantics for the same names",
            both(
                VARYINGS
                    + "float4 PS(float3 normal : COLOR, float3 color : UV) : SV_Target { return normal.x + color.x; }"))
        .reports(
            "ResourceMismatch",
            3,
            pixel("Texture map", "", SHADOW),
            "@Image(use = ImageUse.SHADOW) Texture map")
        .accepts("a comparison", pixel("@Image(use = ImageUse.SHADOW) Texture map", "", SHADOW))
        .reports(
            "MissingInput",
            2,
            kernel(
                "",
                "RWTexture2D<float4> image; [numthreads(1, 1, 1)] void main() { image[int2(0, 0)] = 1; }"),
            "format = \"rgba32f\"")
        .reports(
            "MissingInput",
            2,
            pixel(
                "",
                "",
                "cbuffer B { float taps[3]; float gain; }; float4 PS() : SV_Target { return gain; }"),
            "No packing gives this layout")
        .reports(
            "ShaderError",
            1,
            kernel(
                "Buffer<Integer> raw",
                "RWByteAddressBuffer raw; [numthreads(1, 1, 1)] void main() { uint old; raw.InterlockedAdd(0, 1, old); }"),
            "a.hlsl: error: it compiles to SPIR-V that is not valid")
        .run();
  }

  @TestFactory
  Stream<DynamicTest> rowMajorHoldsInEveryFormOfBlock() {
    Batch batch = new Batch();
    Map.of(
            "ConstantBuffer<M> m : register(b0);", "@Uniform",
            "[[vk::binding(0)]] ConstantBuffer< M > m;", "@Uniform",
            "cbuffer B { M m; };", "@Uniform",
            "[[vk::push_constant]] ConstantBuffer<M> m : register(b0);", "@PushConstants",
            "[[vk::push_constant]] M m;", "@PushConstants")
        .forEach(
            (block, role) -> {
              String hlsl =
                  "struct M { row_major float4x4 rows; float4x4 columns; };%s float4 PS() : SV_Target { return m.rows[0] + m.columns[0]; }"
                      .formatted(block);
              String record = role + " record M(@RowMajor Matrix4f rows, Matrix4f columns) {}";
              batch
                  .accepts(block, pixel("M m", record, hlsl))
                  .reports(
                      "LayoutMismatch",
                      4,
                      pixel("M m", record.replace("@RowMajor", ""), hlsl),
                      "Add @RowMajor");
            });
    return batch.run();
  }

  @TestFactory
  Stream<DynamicTest> aSwapIsFoundUnderOtherSpellings() {
    String pair = "@Uniform record U(Vector4f lightPos, Vector4f viewPos, float last) {}";
    String lamps =
        "@Uniform record U(@Length(2) Lamp[] lamps, float last) {} record Lamp(Vector4f color, Vector4f at) {}";
    return new Batch()
        .reports(
            "LayoutMismatch",
            4,
            block(pair, "", "vec4 view_pos; vec4 light_pos;"),
            "U.viewPos is at byte 16")
        .reports(
            "LayoutMismatch",
            4,
            block(pair, "", "vec4 u_viewPos; vec4 gLightPos;"),
            "U.viewPos is at byte 16")
        .accepts("prefixes in order", block(pair, "", "vec4 uLightPos; vec4 g_view_pos;"))
        .accepts("two members of one key", block(pair, "", "vec4 uViewPos; vec4 viewPos;"))
        .reports(
            "LayoutMismatch",
            4,
            block(lamps, "struct L { vec4 at; vec4 color; };", "L lights[2];"),
            "U.lamps[0].at is at byte 16")
        .accepts(
            "a renamed array", block(lamps, "struct L { vec4 color; vec4 at; };", "L lights[2];"))
        .accepts(
            "fillers that are numbered from 0 and from 1",
            block(
                "@Uniform record U(Vector3f a, float pad1, Vector3f b, float pad2, float last) {}",
                "",
                "vec3 a; float _pad0; vec3 b; float _pad1;"))
        .run();
  }

  private static Case block(String records, String structs, String members) {
    return Case.compute(
        "U u",
        records,
        "%s layout(binding = 0) uniform B { %s float last; } u; shared float sink; void main() { sink = u.last; }"
            .formatted(structs, members));
  }

  private static Case kernel(String parameters, String hlsl) {
    return new Case(Case.computeJava("comp:a.hlsl", parameters, "")).file("a.hlsl", hlsl);
  }

  private static Case pixel(String parameters, String records, String hlsl) {
    return Case.graphics("vert:v.hlsl#VS frag:a.hlsl#PS", parameters, records)
        .file("v.hlsl", VERTEX)
        .file("a.hlsl", hlsl);
  }

  private static Case both(String hlsl) {
    return Case.graphics("vert:a.hlsl#VS frag:a.hlsl#PS", "", "").file("a.hlsl", hlsl);
  }
}
