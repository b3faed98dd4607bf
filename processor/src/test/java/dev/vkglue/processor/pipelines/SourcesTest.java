package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.processor.Compiled;
import dev.vkglue.processor.Javac;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The languages, stages and options that a shader can come with. */
class SourcesTest {
  static final String HLSL =
      """
      struct Ubo { float4x4 model; float4x4 view; float3 eye; float time; };
      cbuffer ubo : register(b0) { Ubo ubo; };
      Texture2D albedo : register(t1);
      SamplerState albedoSampler : register(s1);
      struct Bone { float4 turn; float3 at; };
      StructuredBuffer<Bone> bones : register(t0, space1);
      struct Push { float4 tint; };
      [[vk::push_constant]] ConstantBuffer<Push> push;
      struct Vertex { [[vk::location(0)]] float3 position : POSITION0; [[vk::location(1)]] float2 uv : TEXCOORD0; };
      struct Between { float4 position : SV_POSITION; [[vk::location(0)]] float2 uv : TEXCOORD0; };
      Between mainVS(Vertex input) {
        Between output;
        output.position = mul(ubo.view, mul(ubo.model, float4(input.position + bones[0].at, 1)));
        output.uv = input.uv;
        return output;
      }
      float4 mainPS(Between input) : SV_TARGET { return albedo.Sample(albedoSampler, input.uv) * push.tint; }
      """;

  private static final String HLSL_RECORDS =
      """
      @VertexLayout record Vertex(Vector3f position, Vector2f uv) {}
      @Uniform record Ubo(Matrix4f model, Matrix4f view, Vector3f eye, float time) {}
      @Storage record Bone(Vector4f turn, Vector3f at) {}
      @PushConstants record Push(Vector4f tint) {}
      """;

  private static final Case CALLING =
      Case.compute(
          "Buffer<Float> all",
          "",
          """
          layout(binding = 0) buffer B { float all[]; };
          float twice(float a) { return 2 * a; }
          void main() { all[0] = twice(all[1]); }
          """);

  @TestFactory
  Stream<DynamicTest> everyFormOfSourceCompiles() {
    String needs = "#if !defined(ON) || SIZE != 4\n#error\n#endif\nvoid main() {}";
    return new Batch()
        .accepts("HLSL with entry points", hlsl(HLSL_RECORDS))
        .accepts("every graphics stage, in any order", allStages("vec3"))
        .accepts(
            "stages by ending and by prefix",
            Case.graphics("a.vert.glsl frag:sub/scene_frg.glsl", "", "")
                .glsl("a.vert.glsl", "void main() {}")
                .glsl("sub/scene_frg.glsl", "void main() {}"))
        .accepts(
            "defines",
            new Case(
                    Case.computeJava("a.comp", "", "")
                        .replace("shader =", "defines = {\"ON\", \"SIZE=2 + 2\"}, shader ="))
                .glsl("a.comp", needs))
        .accepts(
            "includes, each from beside its includer",
            Case.compute(
                    "",
                    "",
                    "#extension GL_GOOGLE_include_directive : require\n#include \"lib/a.glsl\"\n#include <size.glsl>\n"
                        + needs)
                .file("lib/a.glsl", "#include \"../on.glsl\"")
                .file("on.glsl", "#define ON")
                .file("size.glsl", "#define SIZE 4"))
        .accepts(
            "a guarded cycle",
            Case.compute("", "", "#include \"a.glsl\"\nvoid main() {}")
                .file("a.glsl", "#ifndef A\n#define A\n#include \"a.glsl\"\n#endif"))
        .accepts(
            "a byte-order mark, CRLF, accents and a space in the path",
            new Case(Case.computeJava("my shaders/a.comp", "", ""))
                .file(
                    "my shaders/a.comp",
                    "\uFEFF#version 450\r\n// caf\u00e9\r\n#include \"b.glsl\"\r\n")
                .file("my shaders/b.glsl", "\uFEFF#define EMPTY \\\r\n {}\r\nvoid main() EMPTY"))
        .run();
  }

  @TestFactory
  Stream<DynamicTest> everyFormOfSourceIsChecked() {
    return new Batch()
        .reports(
            "LayoutMismatch",
            5,
            hlsl(HLSL_RECORDS.replace("model, Matrix4f view", "view, Matrix4f model")),
            "Ubo.model is at byte 64")
        .reports(
            "LayoutMismatch",
            5,
            hlsl(HLSL_RECORDS.replace("Matrix4f view", "@RowMajor Matrix4f view")),
            "Remove @RowMajor")
        .reports(
            "LayoutMismatch",
            6,
            hlsl(HLSL_RECORDS.replace("Vector3f at", "Vector3i at")),
            "Bone.at holds int")
        .reports("StageMismatch", 1, allStages("ivec3"), "a.geom reads ivec3")
        .run();
  }

  @Test
  void aLeadingSlashStartsAtARoot() {
    new Javac()
        .source("P", Case.computeJava("/shaders/a.comp", "", ""))
        .shader("/shaders/a.comp", "#version 450\n#include \"common/main.glsl\"")
        .shader("/common/main.glsl", "void main() {}")
        .compile()
        .clean();
  }

  @Test
  void shippedSpirvIsOptimised() {
    assertThat(shipped(CALLING.compile())).doesNotContainMatch("OpFunctionCall|OpName|OpLine");
  }

  @Test
  void theDebugOptionKeepsNamesLinesAndSource() {
    String spirv = shipped(CALLING.compile("-Avkglue.debug"));
    List.of("OpFunctionCall", "OpName", "OpLine", "return 2 * a")
        .forEach(assertThat(spirv)::contains);
  }

  private static String shipped(Compiled compiled) {
    return SpirvTools.disassemble(compiled.clean().files().get("app/PGlue.comp.spv"));
  }

  private static Case hlsl(String records) {
    return Case.graphics(
            "vert:a.hlsl#mainVS frag:a.hlsl#mainPS",
            "Buffer<Vertex> vertices, Ubo ubo, Texture albedo, @Binding(set = 1) Buffer<Bone> bones, Push push",
            records)
        .file("a.hlsl", HLSL);
  }

  private static Case allStages(String geometryInput) {
    return Case.graphics("a.frag a.geom a.tese a.tesc a.vert", "", "")
        .glsl("a.vert", "layout(location = 0) out vec3 outNormal; void main() {}")
        .glsl(
            "a.tesc",
            "layout(vertices = 3) out; layout(location = 0) in vec3 inNormal[]; layout(location = 0) out vec3 outNormal[3]; layout(location = 1) patch out float level; void main() {}")
        .glsl(
            "a.tese",
            "layout(triangles) in; layout(location = 0) in vec3 inNormal[]; layout(location = 1) patch in float level; layout(location = 0) out vec3 outNormal; void main() {}")
        .glsl(
            "a.geom",
            "layout(triangles) in; layout(points, max_vertices = 1) out; layout(location = 0) in "
                + geometryInput
                + " inNormal[]; layout(location = 0) out vec2 uv; void main() {}")
        .glsl("a.frag", "layout(location = 0) in vec2 uv; void main() {}");
  }
}
