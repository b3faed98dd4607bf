package dev.vkglue.processor.pipelines;

import dev.vkglue.processor.Compiled;
import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A shader that includes its inputs compiles, and passes the check like any other. */
class IncludesTest {
  private static final String INPUTS = "#include \"P.glsl\"\n";

  @TestFactory
  Stream<DynamicTest> everyKindOfInputCanBeIncluded() {
    return new Batch()
        .accepts(
            "streams, for the vertex stage alone",
            Case.graphics(
                    "a.vert a.frag",
                    "Buffer<V> vertices, @Attributes({\"model\", \"id\"}) Buffer<I> instances, U ubo, Buffer<Float> gains, @Writable Buffer<Integer> hits",
                    """
                    @VertexLayout record V(Vector3f position, @Encoded(UNORM8) Vector4f color, @Length(2) Vector2f[] uvs, Skin skin) {}
                    record Skin(@Unsigned Vector4i joints, Vector4f weights) {}
                    @VertexLayout(rate = Rate.INSTANCE) record I(short id, float spare, Matrix4x3f model) {}
                    @Uniform record U(@RowMajor Matrix4f proj, Matrix3f turn, boolean on) {}
                    """)
                .glsl(
                    "a.vert",
                    INPUTS
                        + "void main() { gl_Position = ubo.proj * vec4(model * color + position * uvs[1].x, gains[id + skin_joints.x]); }")
                .glsl(
                    "a.frag",
                    INPUTS
                        + "layout(location = 0) out vec4 color; void main() { if (ubo.on) atomicAdd(hits[0], 1); }"))
        .accepts(
            "blocks",
            including(
                "Buffer<Item> items, Buffer<Tail> tail, Buffer<Matrix4f> bones, Buffer<Vector4f> plain, Buffer<U> u, C timing",
                """
                enum Kind { A, B }
                @Storage(packing = Packing.SCALAR) @Size(64) record Item(Vector3f at, @Offset(32) Kind kind, long big, @Encoded(HALF) Vector2f uv, byte tiny) {}
                @Storage record Tail(int count, Light[] lights) {}
                record Light(Vector3f color, @Length({2, 3}) float[][] grid) {}
                @Uniform record U(@Length(3) List<Vector2f> taps, double exact) {}
                @PushConstants record C(float dt) {}
                """,
                "items[tail.count].at = tail.lights[0].color * bones[0][0].x * plain[0].x * u.taps[2].x * timing.dt;"))
        .accepts(
            "one record under two rules",
            including(
                "U u, Buffer<S> items",
                "record In(Vector2f a, float b) {} @Uniform record U(In one, float c) {} @Storage record S(In one, float c) {}",
                "items[1].c = u.one.b + u.c;"))
        .accepts(
            "addresses",
            including(
                "C roots",
                """
                @PushConstants record C(Address<Node> head, Address<Float> sums, Address<Keys> keys) {}
                @Storage record Node(float key, Address<Node> next) {}
                @Storage record Keys(int count, int[] all) {}
                """,
                "roots.sums.at[roots.keys.all[0]] = roots.head.at[0].next.at[0].key;"))
        .accepts(
            "images, tables and samplers",
            including(
                """
                Texture flat2d, @Length(8) TextureTable table, @Image(ImageShape.CUBE_ARRAY) Texture probes,
                @Image(use = ImageUse.SHADOW) Texture shadow, @Image(value = ImageShape.VOLUME, use = ImageUse.WITHOUT_SAMPLER) Texture fog,
                Sampler linear, @Image(multisampled = true, texel = Texel.INT) Texture ids,
                @Image(use = ImageUse.STORAGE, format = "r32ui") Texture counts, @Image(use = ImageUse.STORAGE) Texture result
                """,
                "",
                """
                imageStore(result, ivec2(0), texture(flat2d, vec2(0)) + texture(table[7], vec2(0)) + texture(probes, vec4(1))
                    + texture(shadow, vec3(0)) + texture(sampler3D(fog, linear), vec3(0)) + texelFetch(ids, ivec2(0), 1)
                    + imageAtomicAdd(counts, ivec2(0), 1));
                """))
        .accepts(
            "a descriptor set",
            including(
                "Buffer<Float> sums, Scene scene",
                "@DescriptorSet record Scene(U camera, @Binding(3) Texture sky, @Length(2) TextureTable spare) {} @Uniform record U(Vector2f at) {}",
                "sums[0] = texture(sky, camera.at).x;"))
        .accepts(
            "a descriptor set that says how to bind a record of two roles",
            including(
                "Both both",
                "@DescriptorSet record Both(@Uniform Buffer<R> one, @Storage Buffer<R> many) {} @Uniform @Storage record R(float a) {}",
                "many[1].a = one.a;"))
        .accepts(
            "static samplers",
            new Case(
                    "@StaticSampler(name = \"near\", binding = 5) @StaticSampler(name = \"far\", binding = 0, set = 1) "
                        + Case.computeJava(
                            "a.comp", "@Image(use = ImageUse.WITHOUT_SAMPLER) Texture picture", ""))
                .glsl(
                    "a.comp",
                    INPUTS
                        + "shared vec4 sum; void main() { sum = texture(sampler2D(picture, near), vec2(0)) + texture(sampler2D(picture, far), vec2(0)); }"))
        .accepts(
            "specialization constants",
            new Case(
                    Case.computeJava(
                            "a.comp",
                            "",
                            "enum Mode { A } @Specialization record K(int taps, boolean on, @ConstantId(7) float gain, Mode mode, double exact, long big) {}")
                        .replace("shader =", "constants = K.class, shader ="))
                .glsl(
                    "a.comp",
                    INPUTS
                        + "layout(local_size_x_id = 0) in; shared float sums[taps]; void main() { if (on) sums[mode] = gain; }"))
        .accepts(
            "stream output",
            Case.graphics(
                    "a.vert",
                    "Buffer<V> vertices, @StreamOutput Buffer<V> moved",
                    "@VertexLayout record V(Vector3f position, float age) {}")
                .glsl(
                    "a.vert",
                    INPUTS
                        + "#include \"V.glsl\"\nlayout(location = 0, xfb_buffer = 0, xfb_offset = 0) out V next; void main() { next = V(position, age + 1); }"))
        .accepts(
            "a record's struct in a block of the shader's own",
            Case.compute(
                "Buffer<R> all",
                "@Storage record R(float a, @Offset(32) In inner) {} record In(Vector3f b) {}",
                "#include \"In.glsl\"\n#include \"R.glsl\"\n#include \"R.glsl\"\nlayout(binding = 0) buffer B { R all[]; }; void main() { all[1].a = all[0].inner.b.z; }"))
        .run();
  }

  @Test
  void theTrianglesPipelineGivesTheReviewedCode() throws IOException {
    Compiled compiled =
        new Case(
                """
                @VertexLayout record Vertex(Vector3f position, Vector3f color) {}
                @Uniform record UboVS(Matrix4f model, Matrix4f view, Matrix4f proj) {}
                @GraphicsPipeline(shaders = {"a.vert", "a.frag"})
                interface Triangle extends Pipeline {
                  void draw(RenderPass pass, Buffer<Vertex> vertices, IndexBuffer indices, UboVS ubo);
                }
                """)
            .glsl(
                "a.vert",
                "#include \"Triangle.glsl\"\nlayout(location = 0) out vec3 tint; void main() { tint = color; gl_Position = ubo.proj * vec4(position, 1); }")
            .glsl(
                "a.frag",
                "layout(location = 0) in vec3 tint; layout(location = 0) out vec4 pixel; void main() { pixel = vec4(tint, 1); }")
            .compile()
            .clean();
    compiled.matchesGolden("TriangleGlue.java");
    compiled.matchesGolden("Triangle.glsl");
  }

  private static Case including(String parameters, String records, String code) {
    return Case.compute(parameters, records, INPUTS + "void main() { " + code + " }");
  }
}
