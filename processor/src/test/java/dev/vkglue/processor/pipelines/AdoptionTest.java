package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.Compiled;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Starts from an empty method, pastes what the errors print, and expects it to compile. */
class AdoptionTest {
  private static final Pattern RECORD = Pattern.compile("(?m)^\\s+(.*record \\w+\\(.*\\{})$");
  private static final Pattern PARAMETER = Pattern.compile("the parameter: (.*)");

  @Test
  void theErrorsOfAnEmptyMethodPrintAllThatItNeeds() {
    adopt(
        List.of(
            Case.graphics("a.vert a.frag", "", "")
                .glsl(
                    "a.vert",
                    """
                    layout(location = 0) in vec4 inPos; layout(location = 1) in vec3 inNormal;
                    layout(location = 3) in vec2 inUV; layout(location = 4) in uvec4 inJoints;
                    layout(location = 5) in mat4 inModel; layout(location = 9) in int inLayer;
                    layout(set = 0, binding = 0) uniform UBO { mat4 projection; mat4 view; vec3 eye; } ubo;
                    layout(set = 1, binding = 0) readonly buffer Joints { mat4 joints[]; };
                    layout(push_constant) uniform Push { mat3 normal; } push;
                    void main() { gl_Position = ubo.projection * joints[inJoints.x] * inPos * push.normal[0].x; }
                    """)
                .glsl(
                    "a.frag",
                    """
                    #extension GL_EXT_nonuniform_qualifier : require
                    struct Light { vec4 position; vec3 color; float radius; };
                    layout(set = 0, binding = 0) uniform UBO { mat4 projection; mat4 view; vec3 eye; float time; } ubo;
                    layout(set = 0, binding = 1) uniform Lights { Light lights[6]; int count; bool on; };
                    layout(set = 2, binding = 0) uniform sampler2D textures[];
                    layout(set = 2, binding = 1) uniform samplerCube sky;
                    layout(set = 2, binding = 2) uniform sampler2DArrayShadow cascades;
                    layout(set = 2, binding = 3) uniform texture3D fog; layout(set = 2, binding = 4) uniform sampler linear;
                    layout(set = 2, binding = 5) uniform usampler2DMS ids;
                    layout(push_constant) uniform Push { layout(offset = 48) vec4 tint; uint material; } push;
                    layout(location = 0) out vec4 color;
                    void main() {
                      color = texture(textures[push.material], vec2(ubo.time)) * texture(sky, lights[count].color)
                          * texture(cascades, push.tint) * texture(sampler3D(fog, linear), ubo.eye) * texelFetch(ids, ivec2(0), 0);
                    }
                    """),
            compute(
                """
                struct Particle { vec2 pos; vec2 vel; vec4 gradient; };
                layout(std140, binding = 0) readonly buffer In { Particle particlesIn[]; };
                layout(std140, binding = 1) buffer Out { Particle particlesOut[]; };
                layout(binding = 2) uniform Step { float deltaT; };
                layout(binding = 3, rgba8) uniform image2D result;
                void main() { particlesOut[0] = particlesIn[0]; imageStore(result, ivec2(0), vec4(deltaT)); }
                """),
            compute(
                """
                layout(binding = 0) buffer A { uint counter; uint items[]; } list;
                layout(binding = 1) buffer B { vec3 points[]; };
                layout(std140, binding = 2) buffer C { float padded[]; };
                layout(binding = 3) buffer D { uvec2 pairs[]; };
                layout(binding = 4) buffer E { float grid[4][3]; ivec3 cells[][2]; };
                layout(binding = 5) buffer F { double exact[]; };
                layout(binding = 6) buffer G { vec4 fixedSize[16]; };
                void main() { list.items[list.counter] = uint(points[0].x + padded[0] + pairs[0].x + cells[0][0].x + exact[0] + fixedSize[1].x); }
                """),
            compute(
                """
                layout(binding = 0, row_major) uniform Odd { mat4 a; mat3x4 b; layout(column_major) mat2x4 c; layout(column_major) mat4x3 d; mat2 e; bvec2 f; } odd;
                layout(push_constant) uniform Keywords { int native; float package; float hashCode; float toString; vec2 _size; float size; } final;
                shared float sum; void main() { sum = odd.a[0].x + final.package; }
                """),
            compute(
                """
                #extension GL_EXT_buffer_reference : require
                #extension GL_EXT_scalar_block_layout : require
                #extension GL_EXT_shader_explicit_arithmetic_types : require
                struct Vertex { vec3 position; vec3 normal; f16vec2 uv; u8vec4 color; };
                layout(buffer_reference, scalar) buffer Vertices { Vertex v[]; };
                layout(buffer_reference) buffer Indices { uint i[]; };
                layout(buffer_reference) buffer Node;
                layout(buffer_reference) buffer Node { Node next; int64_t key; uint16_t small; };
                layout(push_constant) uniform Push { Vertices vertices; Indices indices; Node head; };
                void main() { head.next.key = int(vertices.v[indices.i[0]].normal.x); }
                """),
            compute(
                """
                struct Math { float a; }; struct List { Math m; }; struct Float { vec2 a; };
                layout(binding = 0) uniform Format { List l; Float f; } commands;
                layout(binding = 1) buffer P { float threads[]; };
                layout(binding = 2) uniform Matrix4f { mat4 m; } call;
                void main() { threads[0] = commands.l.m.a + call.m[0].x; }
                """),
            compute(
                """
                layout(constant_id = 0) const int KERNEL = 64;
                layout(binding = 0) uniform Kernel { vec4 samples[KERNEL]; } kernel;
                layout(binding = 1) uniform sampler2D maps[4];
                shared vec4 sum; void main() { sum = kernel.samples[3] + texelFetch(maps[1], ivec2(0), 0); }
                """),
            Case.graphics("a.vert", "", "")
                .glsl(
                    "a.vert",
                    """
                    layout(location = 0) in vec3 a_position; layout(location = 1) in float a_weights[2];
                    layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec3 position;
                    layout(location = 1, xfb_buffer = 0, xfb_offset = 12) out vec3 velocity;
                    void main() { position = a_position; velocity = vec3(a_weights[1]); }
                    """),
            Case.graphics("vert:a.hlsl#mainVS frag:a.hlsl#mainPS", "", "")
                .file("a.hlsl", SourcesTest.HLSL)));
  }

  /** Pastes into each case what its errors print. */
  static void adopt(List<Case> empty) {
    List<List<Compiled.Report>> errors = Case.reports(empty);
    List<Case> pasted = new ArrayList<>();
    for (int i = 0; i < empty.size(); i++) {
      assertWithMessage("%s", errors.get(i))
          .that(errors.get(i).stream().map(Compiled.Report::tag).distinct().toList())
          .containsExactly("MissingInput");
      String text = errors.get(i).stream().map(Compiled.Report::text).collect(joining("\n"));
      String java = empty.get(i).java();
      pasted.add(
          empty
              .get(i)
              .withJava(
                  java.replace("); }", all(PARAMETER, ",\n", text) + "); }")
                      + all(RECORD, "\n", text)));
    }
    List<List<Compiled.Report>> after = Case.reports(pasted);
    assertThat(
            IntStream.range(0, pasted.size())
                .filter(i -> !after.get(i).isEmpty())
                .mapToObj(i -> pasted.get(i).java() + "\n" + after.get(i))
                .toList())
        .isEmpty();
  }

  private static String all(Pattern pattern, String before, String text) {
    return pattern.matcher(text).results().map(found -> before + found.group(1)).collect(joining());
  }

  private static Case compute(String glsl) {
    return Case.compute("", "", glsl);
  }
}
