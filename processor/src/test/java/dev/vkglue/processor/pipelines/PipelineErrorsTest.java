package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.annotations.Uniform;
import dev.vkglue.processor.Compiled;
import dev.vkglue.processor.Javac;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each fault of a pipeline or of its shader files gives one report, on its element. */
public class PipelineErrorsTest {
  private static final String EMPTY = "void main() {}";

  @TestFactory
  Stream<DynamicTest> aFaultInTheInterfaceIsNamed() {
    String head = "@ComputePipeline(shader = \"a.comp\") ";
    return new Batch()
        .reports("NotAnInterface", 1, java(head + "class P {}"), "P cannot be a pipeline")
        .reports(
            "NotAnInterface",
            1,
            java(head + "@GraphicsPipeline(shaders = {}) interface P {}"),
            "both annotations")
        .reports("GenericType", 1, java(head + "interface P<T> {}"), "P has type parameters")
        .reports("BadMethod", 1, java(head + "interface P {}"), "no abstract method")
        .reports(
            "BadMethod", 2, java(head + "interface P {\nint run(Commands c); }"), "returns a value")
        .reports(
            "BadMethod",
            2,
            java(head + "interface P {\nvoid run(RenderPass p); }"),
            "not a Commands")
        .reports(
            "NoCount", 2, java(head + "interface P {\nvoid run(Commands c); }"), "Threads threads")
        .reports(
            "MethodsDiffer",
            2,
            java(
                head
                    + "interface P { void a(Commands c, Threads t);\nvoid b(Commands c, Threads t, Texture x); }"),
            "a and b")
        .reports(
            "BadDefine",
            1,
            java(
                "@ComputePipeline(shader = \"a.comp\", defines = \"1 2\") interface P { void a(Commands c, Threads t); }"),
            "\"1 2\"")
        .reports("BadParameter", 3, parameters("String text"), "no input of a shader")
        .reports("BadParameter", 3, parameters("Buffer<String> text"), "has no layout")
        .reports("BadParameter", 3, parameters("Buffer<?> any"), "has no layout")
        .reports("BadParameter", 3, parameters("int count"), "no input of a shader")
        .reports("BadParameter", 3, parameters("Texture... all"), "no input of a shader")
        .reports("BadParameter", 3, parameters("TextureTable table"), "@Length")
        .reports("BadParameter", 3, parameters("Draw draw"), "for a graphics pipeline")
        .reports("BadParameter", 3, parameters("Threads more"), "second parameter")
        .reports("BadParameter", 3, parameters("@Image(format = \"rgb8\") Texture t"), "rgb8")
        .reports(
            "BadParameter",
            3,
            Case.compute("R a, R b", "@PushConstants record R(int a) {}", EMPTY),
            "second block")
        .reports(
            "BadParameter",
            3,
            Case.compute("Buffer<R> a", "@Uniform @Storage record R(int a) {}", EMPTY),
            "uniform or a storage")
        .reports(
            "BadParameter",
            3,
            Case.graphics(
                "a.vert", "@Attributes(\"uv\") Buffer<R> v", "@VertexLayout record R(float a) {}"),
            "Pick from [a]")
        .reports(
            "BadParameter",
            3,
            Case.graphics("a.vert", "@StreamOutput Buffer<Float> out", "").glsl("a.vert", EMPTY),
            "no shader writes")
        .reports("MisplacedAnnotation", 3, parameters("@Writable Texture t"), "@Writable")
        .reports(
            "NumberClash", 3, parameters("Texture a, @Binding(0) Texture b"), "set 0 binding 0")
        .reports("BadNumber", 3, parameters("@Binding(-1) Texture a"), "binding -1")
        .reports("UnusedInput", 3, parameters("Texture spare"), "spare, at set 0 binding 0")
        .run();
  }

  @TestFactory
  Stream<DynamicTest> aFaultInAShaderFileIsNamed() {
    byte[] spirv = SpirvTools.compile("a.comp", EMPTY);
    return new Batch()
        .reports("BadShaderName", 1, named("a.txt"), "does not tell its stage")
        .reports("BadShaderName", 1, named(""), "names no file")
        .reports("BadShaderName", 1, named("pixel:a.glsl"), "states a stage")
        .reports("BadShaderName", 1, named("a.slang"), "slangc")
        .reports(
            "MissingShader",
            1,
            named("blur.comp").glsl("blurr.comp", EMPTY),
            "Did you mean blurr.comp?",
            "sought in",
            "/blur.comp")
        .reports(
            "MissingShader",
            1,
            shader("#include \"p.glsl\"\n" + EMPTY),
            "Did you mean P.glsl?",
            "a.comp includes")
        .reports(
            "UnreadableShader",
            1,
            named("a.comp").file("a.comp", EMPTY.getBytes(StandardCharsets.UTF_16)),
            "UTF-8")
        .reports("ShaderError", 1, shader("\nvoid main() { oops; }"), "a.comp:3: error: 'oops'")
        .reports(
            "ShaderError",
            1,
            shader("#include \"lib/b.glsl\"\n" + EMPTY).file("lib/b.glsl", "\n\n\nint a = oops;"),
            "lib/b.glsl:4: error: 'oops'")
        .reports("ShaderError", 1, named("a.comp").file("a.comp", ""), "a.comp", "#version")
        .reports("ShaderError", 1, named("a.comp").file("a.comp", EMPTY), "#version")
        .reports(
            "ShaderError",
            1,
            named("comp:a.hlsl#absent").file("a.hlsl", "[numthreads(1, 1, 1)] void present() {}"),
            "a.hlsl")
        .reports(
            "ShaderWarning",
            1,
            shader("#extension GL_no_such : warn\n" + EMPTY),
            "a.comp:2: warning")
        .reports(
            "IncludeCycle",
            1,
            shader("#include \"b.glsl\"\n")
                .file("b.glsl", "#include \"c.glsl\"")
                .file("c.glsl", "#include \"b.glsl\""),
            "b.glsl includes")
        .reports(
            "NotIncludable",
            1,
            Case.compute("Texture texture", "", "#include \"P.glsl\"\n" + EMPTY),
            "texture would hide")
        .reports(
            "NotIncludable",
            1,
            Case.compute(
                "Buffer<R> all",
                "@Storage record R(int filter) {}",
                "#include \"R.glsl\"\n" + EMPTY),
            "reserves the name filter")
        .reports(
            "NotIncludable",
            1,
            Case.compute(
                "Buffer<A.R> a, Buffer<B.R> b",
                "class A { @Storage record R(int a) {} } class B { @Storage record R(int b) {} }",
                "#include \"R.glsl\"\n" + EMPTY),
            "two types of that name")
        .reports("BadSpirv", 1, named("a.spv").file("a.spv", ""), "it is empty")
        .reports("BadSpirv", 1, named("a.spv").glsl("a.spv", EMPTY), "magic number")
        .reports(
            "BadSpirv",
            1,
            named("a.spv").file("a.spv", Arrays.copyOf(spirv, 41)),
            "cut off after 41 bytes")
        .reports(
            "BadEntryPoint", 1, named("a.spv#other").file("a.spv", spirv), "entry points are: main")
        .reports("BadStages", 1, named("a.vert").glsl("a.vert", EMPTY), "cannot run a.vert")
        .reports(
            "BadStages",
            1,
            Case.graphics("a.frag", "", "").glsl("a.frag", EMPTY),
            "no vertex shader")
        .reports(
            "BadStages",
            1,
            Case.graphics("a.vert a.vert", "", "").glsl("a.vert", EMPTY),
            "second vert")
        .run();
  }

  @Test
  void aRecordThatWasCompiledWithoutTheProcessorIsNamed() {
    Case pair =
        Case.compute("dev.vkglue.processor.pipelines.PipelineErrorsTest.Bare bare", "", EMPTY);
    assertThat(pair.compile().only("MissingGlue").text()).contains("PipelineErrorsTest_BareGlue");
  }

  @Test
  void oneRunReportsEveryFaultAndNothingThatFollowsFromOne() {
    Compiled compiled =
        new Javac()
            .source("R", "@Uniform public record R(String a) {}")
            .source(
                "A",
                "@ComputePipeline(shader = \"a.comp\") public interface A { void run(Commands c, Threads t, R r); }")
            .source(
                "B",
                "@GraphicsPipeline(shaders = {\"b.vert\", \"b.frag\"}) public interface B { void draw(RenderPass p, Draw d); }")
            .source(
                "C",
                "@ComputePipeline(shader = \"a.comp\", defines = \"?\", constants = String.class) public interface C { int run(); }")
            .source("Good", "@Uniform public record Good(float a) {}")
            .source(
                "other.User",
                """
                import app.AGlue; import app.BGlue; import app.CGlue; import app.GoodGlue; import app.RGlue;
                import static app.BGlue.builder; import static app.RGlue.LAYOUT;
                class User { RGlue.Cursor cursor; Object a = AGlue.builder(null), b = builder(null), c = LAYOUT; }
                """)
            .shader("a.comp", "#version 450\n" + EMPTY)
            .shader("b.vert", "#version 450\nlayout(location = 0) in vec2 at; " + EMPTY)
            .shader("b.frag", "#version 450\noops")
            .compile();

    assertWithMessage("%s", compiled.reports())
        .that(compiled.reports().stream().map(Compiled.Report::tag).toList())
        .containsExactly(
            "UnsupportedType",
            "ShaderError",
            "MissingInput",
            "BadDefine",
            "BadParameter",
            "BadMethod");
  }

  /** The processor does not run on this module's own sources. */
  @Uniform
  public record Bare(float a) {}

  private static Case java(String source) {
    return new Case(source).glsl("a.comp", EMPTY);
  }

  private static Case parameters(String parameters) {
    return Case.compute(parameters, "", EMPTY);
  }

  private static Case named(String shader) {
    return new Case(Case.computeJava(shader, "", ""));
  }

  private static Case shader(String glsl) {
    return Case.compute("", "", glsl);
  }
}
