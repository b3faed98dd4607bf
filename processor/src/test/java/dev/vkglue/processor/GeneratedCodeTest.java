package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.vkglue.annotations.Packing;
import dev.vkglue.processor.random.Glslang;
import dev.vkglue.processor.random.RandomRecord;
import dev.vkglue.processor.random.RandomRecords;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedCodeTest {
  private static final String TRIANGLE =
      """
      @VertexLayout record Vertex(Vector3f position, Vector3f color) {}
      @Uniform record UboVS(Matrix4f model, Matrix4f view, Matrix4f proj) {}
      """;
  private static final Compiled COMPILED = Javac.compile(TRIANGLE);

  @ParameterizedTest
  @ValueSource(strings = {"VertexGlue.java", "Vertex.glsl", "UboVSGlue.java", "UboVS.glsl"})
  void theTrianglesRecordsGiveTheReviewedCode(String name) throws IOException {
    COMPILED.clean().matchesGolden(name);
  }

  @Test
  void aRecordInAFileOfItsOwnNeedsNoLintTurnedOff() {
    Compiled compiled =
        new Javac()
            .options("-Xlint:auxiliaryclass", "-Xdoclint:all,-missing")
            .source(
                "R",
                "@Storage public record R(@Length({2, 2}) List<Address<R>>[] a, @Encoded(HALF) float b) {}")
            .compile();
    assertThat(compiled.reports()).isEmpty();
  }

  @Test
  void generatedCodeCompilesInANamedModule(@TempDir Path folder) throws IOException {
    Path module = Files.writeString(folder.resolve("module-info.java"), "module app {}");
    Path record =
        Files.writeString(
            folder.resolve("R.java"),
            "package app; @dev.vkglue.annotations.Uniform record R(float a) {}");
    String[] arguments = {
      "--add-reads",
      "app=ALL-UNNAMED",
      "-cp",
      System.getProperty("java.class.path"),
      "-processor",
      VkglueProcessor.class.getName(),
      "-d",
      folder.toString(),
      module.toString(),
      record.toString()
    };
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    ToolProvider.getSystemJavaCompiler().run(null, null, errors, arguments);
    assertThat(errors.toString(UTF_8)).isEmpty();
    assertThat(Files.exists(folder.resolve("app/RGlue.class"))).isTrue();
  }

  @Test
  void includesOfRecordsThatPointAtEachOtherCompileTogether() {
    Compiled compiled =
        Javac.compile(
            """
            @Storage record Node(int key, Address<Node> next, Address<Tree> tree) {}
            @Storage(packing = Packing.SCALAR) record Tree(Address<Node> root, Address<Keys> keys) {}
            @Storage record Keys(int count, Vector3f[] all) {}
            """);
    Glslang.compile(
        "#version 460\n"
            + compiled.text("Node.glsl")
            + compiled.text("Tree.glsl")
            + "layout(binding = 0) buffer B { Node node; };\n"
            + "void main() { node.key = node.next.at[0].tree.at[0].keys.count; }\n",
        Map.of());
    assertThat(compiled.text("Keys.glsl")).containsMatch("(?m)^#error .*array of no length");
  }

  @Test
  void theSameSourceGivesTheSameBytes() {
    RandomRecords random = new RandomRecords(new java.util.Random(1), RandomRecords.LEAVES);
    List<RandomRecord> records =
        Stream.generate(() -> random.next(Packing.SCALAR)).limit(15).toList();
    Glslang oracle = Glslang.of(records);
    String source =
        TRIANGLE + records.stream().map(record -> record.java(oracle)).collect(joining());
    Map<String, byte[]> first = Javac.compile(source).files();
    Map<String, byte[]> second = Javac.compile(source).files();
    assertThat(second.keySet()).isEqualTo(first.keySet());
    first.forEach(
        (name, bytes) -> assertWithMessage("%s", name).that(second.get(name)).isEqualTo(bytes));
  }

  @Test
  void theJavadocMapsEveryBytePaddingIncluded() {
    String java =
        Javac.compile(
                """
                record Light(Vector3f color) {}
                @Uniform record R(float time, Matrix3f turn, @Length(2) float[] weights, Light light, @Encoded(HALF) float fade) {}
                """)
            .text("RGlue.java");
    assertThat(java)
        .contains(
            """
             * The std140 layout of {@link R}.
             *
             * <pre>
             * offset  bytes  component
             *      0      4  float time
             *      4     12  (padding)
             *     16     48  Matrix3f turn; 4 padding behind each column
             *     64     32  float[2] weights; stride 16, of which 12 padding
             *     96     16  Light light
             *     96     12    Vector3f color
             *    108      4    (padding)
             *    112      2  &#64;Encoded(HALF) float fade
             *    114     14  (padding)
             * </pre>
             */
            """);
  }
}
