package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.processor.Compiled;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The rules of the check that the mutations do not reach. */
class CheckTest {
  private static final String REFERENCES = "#extension GL_EXT_buffer_reference : require\n";

  @TestFactory
  Stream<DynamicTest> aRightPairIsAccepted() {
    return new Batch()
        .accepts(
            "each stage declares its part",
            Case.graphics(
                    "a.vert a.frag",
                    "U u, C c",
                    "@Uniform record U(Vector4f tint, Matrix4f mvp) {} @PushConstants record C(Vector3f at, float fade) {}")
                .glsl(
                    "a.vert",
                    "layout(binding = 0) uniform U { vec4 tint; mat4 mvp; } u; layout(push_constant) uniform C { vec3 at; } c; void main() { gl_Position = u.mvp * vec4(c.at, 1); }")
                .glsl(
                    "a.frag",
                    "layout(binding = 0) uniform U { vec4 tint; } u; layout(push_constant) uniform C { layout(offset = 12) float fade; } c; layout(location = 0) out vec4 o; void main() { o = u.tint * c.fade; }"))
        .accepts("a vec4 position fed three components", vertex("Vector3f position", "vec4 inPos"))
        .accepts("an encoded colour", vertex("@Encoded(UNORM8) Vector4f color", "vec4 a_color"))
        .accepts("a matrix attribute", vertex("Matrix4f model", "mat4 model"))
        .accepts(
            "a matrix attribute read by columns",
            vertex("Matrix2f model", "vec2 model0; layout(location = 1) in vec2 model1"))
        .accepts(
            "untouched members in the padding",
            uniform("Vector3f a, Vector4f b", "vec3 a; float pad; vec4 b;", "u.b.x"))
        .accepts(
            "an untouched array in the tail padding",
            storage(
                "Vector4f a, float b",
                "struct S { vec4 a; float b; float pad[3]; };",
                "S all[];",
                "all[0].b"))
        .accepts(
            "int and boolean against uint and bool",
            uniform("int a, boolean b, int c", "uint a; bool b; bool c;", "u.a"))
        .accepts(
            "row-major on both sides",
            uniform("@RowMajor Matrix4f m", "layout(row_major) mat4 m;", "u.m[0].x"))
        .accepts(
            "a block that sees the first element",
            storage("int count, float x", "", "int count; float x;", "x"))
        .accepts(
            "a fixed array over a buffer",
            storage(
                "Vector2f a, Vector2f b",
                "struct S { vec2 a; vec2 b; };",
                "S all[64];",
                "all[1].a.x"))
        .accepts(
            "a header and a tail",
            storage("int count, Vector4f[] all", "", "int count; vec4 all[];", "all[count].x"))
        .accepts(
            "a storage block of one record's array",
            storage("@Length(4) float[] w", "", "float w[4];", "w[3]"))
        .accepts(
            "a packed colour", uniform("@Encoded(UNORM8) Vector4f color", "uint color;", "u.color"))
        .accepts(
            "a declared resource that is never used",
            Case.compute("", "", "layout(binding = 3) uniform sampler2D spare; void main() {}"))
        .accepts("push constants of 136 bytes", push(34))
        .accepts("push constants of 200 bytes", push(50))
        .accepts("a list behind addresses", addresses("float"))
        .accepts(
            "a block between stages",
            Case.graphics("a.vert a.frag", "", "")
                .glsl(
                    "a.vert",
                    "layout(location = 0) out Out { vec3 n; mat3 m; vec2 uv; } o; void main() {}")
                .glsl(
                    "a.frag",
                    "layout(location = 0) in Out { vec3 n; mat3 m; vec2 uv; } i; void main() {}"))
        .run();
  }

  @TestFactory
  Stream<DynamicTest> aWrongPairIsNamed() {
    return new Batch()
        .reports(
            "LayoutMismatch",
            6,
            uniform(
                "Matrix4f model,\nMatrix4f view,\nMatrix4f projection",
                "mat4 projection; mat4 model; mat4 view;",
                "u.view[0].x"),
            "R.projection is at byte 128, but a.comp reads it at byte 0")
        .reports(
            "LayoutMismatch",
            4,
            uniform(
                "Matrix4f model,\nMatrix4f view,\nMatrix4f proj",
                "mat4 projection; mat4 model; mat4 view;",
                "u.view[0].x"),
            "R.model is at byte 0, but a.comp reads it at byte 64")
        .reports(
            "LayoutMismatch",
            5,
            uniform(
                "Vector3f position,\nfloat intensity",
                "vec4 position; float intensity;",
                "u.intensity"),
            "R.intensity is at byte 12",
            "R (std140)",
            "a.comp, set 0 binding 0",
            "Make position a Vector4f, or a vec3 in the shader.")
        .reports(
            "LayoutMismatch",
            4,
            uniform("Matrix4f m", "layout(row_major) mat4 m;", "u.m[0].x"),
            "Add @RowMajor")
        .reports(
            "LayoutMismatch",
            3,
            uniform("Vector3f a, Vector4f b", "vec3 a; float pad; vec4 b;", "u.pad"),
            "nothing at byte 12")
        .reports(
            "LayoutMismatch",
            3,
            storage("Vector2f a", "struct S { vec2 a; vec2 b; };", "S all[];", "all[0].b.x"),
            "byte 8")
        .reports(
            "LayoutMismatch",
            3,
            storage("Vector2f a, float b", "struct S { vec2 a; };", "S all[];", "all[0].a.x"),
            "stride of 16")
        .reports(
            "LayoutMismatch",
            3,
            storage(
                "Vector4f a, Vector4f b",
                "struct S { vec4 first; };",
                "S all[];",
                "all[1].first.x"),
            "stride of 32")
        .reports(
            "LayoutMismatch",
            3,
            Case.compute(
                "Buffer<Vector4f> all",
                "",
                "layout(binding = 0) buffer B { int all[]; }; void main() { all[0] = 1; }"),
            "holds float")
        .reports(
            "LayoutMismatch",
            5,
            Case.compute(
                "R u",
                "@Uniform record R(@Length(2) Light[] lights) {} record Light(float a,\nfloat b) {}",
                "struct L { float b; float a; }; layout(binding = 0) uniform U { L lights[2]; }; "
                    + reading("lights[1].a")),
            "lights[0].b is at byte 4")
        .reports("LayoutMismatch", 5, addresses("int"), "Node.key holds float", "behind an address")
        .reports(
            "UncheckedLength",
            3,
            Case.compute(
                "R u",
                "@Uniform record R(@Length(8) Vector4f[] a) {}",
                "layout(constant_id = 0) const int N = 2; layout(binding = 0) uniform U { vec4 a[N * 2]; } u; "
                    + reading("u.a[0].x")),
            "R.a")
        .reports("AttributeMismatch", 4, vertex("Vector4i joints", "uvec4 joints"), "Add @Unsigned")
        .reports(
            "AttributeMismatch", 4, vertex("Vector4f model", "mat4 model"), "nothing at location 1")
        .reports(
            "MissingInput",
            2,
            Case.compute(
                "",
                "",
                "layout(binding = 2) uniform sampler2D sky; " + reading("textureSize(sky, 0).x")),
            "the parameter: @Binding(2) Texture sky")
        .reports("ComponentCount", 4, vertex("Vector2f uv", "vec3 uv"), "R.uv has 2 components")
        .reports(
            "MisplacedName",
            4,
            vertex("Vector3f position, Vector3f normal", "vec3 inNormal"),
            "R.normal is at location 1")
        .reports(
            "ResourceMismatch",
            3,
            Case.compute(
                "Texture sky",
                "",
                "layout(binding = 0) uniform samplerCube sky; " + reading("textureSize(sky, 0).x")),
            "@Image(value = ImageShape.CUBE) Texture sky")
        .reports(
            "UnsupportedInput",
            1,
            Case.compute(
                "",
                "",
                "layout(binding = 0) uniform samplerBuffer t; " + reading("textureSize(t)")),
            "a texel buffer")
        .reports(
            "StageMismatch",
            1,
            Case.graphics("a.vert a.frag", "", "")
                .glsl("a.vert", "layout(location = 0) out vec2 a; void main() {}")
                .glsl("a.frag", "layout(location = 0) in vec3 b; void main() {}"),
            "reads vec3 b at location 0, but a.vert writes vec2 a")
        .reports(
            "ConstantMismatch",
            2,
            new Case(
                    "@ComputePipeline(shader = \"a.comp\", constants = R.class) interface P { void run(Commands c, Threads t); }\n@Specialization record R(int gain) {}")
                .glsl("a.comp", "layout(constant_id = 0) const float GAIN = 1; " + reading("GAIN")),
            "R.gain is int, but constant 0 of a.comp is float")
        .run();
  }

  @Test
  void anArrayThatAConstantSizesIsLeftToTheBuilderWithTheRecordsLength() {
    Compiled compiled =
        Case.compute(
                "R u",
                "@Uniform record R(@Length(8) Vector4f[] a) {}",
                "layout(constant_id = 5) const int N = 2; layout(binding = 0) uniform U { vec4 a[N]; } u; "
                    + reading("u.a[0].x"))
            .compile();
    assertThat(compiled.clean().text("PGlue.java")).contains(".lengthLimit(\"R.a\", 2, 5, 8)");
  }

  private static String reading(String expression) {
    return "shared float sum; void main() { sum = " + expression + "; }";
  }

  private static Case vertex(String components, String input) {
    return Case.graphics(
            "a.vert", "Buffer<R> vertices", "@VertexLayout record R(" + components + ") {}")
        .glsl("a.vert", "layout(location = 0) in " + input + "; void main() {}");
  }

  private static Case uniform(String components, String members, String read) {
    return Case.compute(
        "R u",
        "@Uniform record R(" + components + ") {}",
        "layout(binding = 0) uniform U { " + members + " } u; " + reading(read));
  }

  private static Case storage(String components, String structs, String members, String read) {
    return Case.compute(
        "Buffer<R> data",
        "@Storage record R(" + components + ") {}",
        structs + "layout(binding = 0) buffer B { " + members + " }; " + reading(read));
  }

  private static Case push(int floats) {
    return Case.compute(
        "R r",
        "@PushConstants record R(@Length(" + floats + ") float[] a) {}",
        "layout(push_constant) uniform C { float a[" + floats + "]; }; " + reading("a[33]"));
  }

  private static Case addresses(String keyType) {
    return Case.compute(
        "R r",
        "@PushConstants record R(Address<Node> head) {}\n@Storage record Node(float key, Address<Node> next) {}",
        REFERENCES
            + "layout(buffer_reference) buffer Node; layout(buffer_reference) buffer Node { "
            + keyType
            + " key; Node next; };"
            + "layout(push_constant) uniform C { Node head; }; "
            + reading("head.next.key"));
  }
}
