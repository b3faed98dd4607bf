package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.random.Glslang;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecordNamesTest {
  private static final List<String> COMPONENTS =
      List.of(
          "in",
          "sample",
          "buffer",
          "größe",
          "a$b",
          "value",
          "offset",
          "size",
          "address",
          "at",
          "count",
          "bytes",
          "i",
          "tailLength",
          "element",
          "all",
          "length",
          "texture",
          "org",
          "app",
          "Floats",
          "Components",
          "MemoryUtil",
          "Class",
          "SIZE",
          "LAYOUT");
  private static final List<String> RECORDS =
      List.of(
          "Layout",
          "Buffer",
          "Cursor",
          "RecordCursor",
          "Bytes",
          "Floats",
          "Components",
          "All",
          "Override",
          "Generated",
          "Reference",
          "ByteBuffer",
          "Größe",
          "A$B");
  private static final List<String> NOT_GLSL =
      List.of("in", "sample", "buffer", "größe", "a$b", "Größe", "A$B");

  @Test
  void anyComponentNameCompilesAndItsIncludeCompilesOrSaysToRename() {
    Compiled compiled =
        Javac.compile(
                IntStream.range(0, COMPONENTS.size())
                    .mapToObj(
                        i ->
                            """
                            @VertexLayout record V%1$d(Vector3f %2$s, Vector2i other, S%1$d nested) {}
                            record S%1$d(@Length(2) Vector2f[] %2$s) {}
                            @Storage record Open%1$d(S%1$d[] %2$s) {}
                            """
                                .formatted(i, COMPONENTS.get(i)))
                    .collect(joining()))
            .clean();
    assertIncludes(compiled, COMPONENTS, name -> "V" + COMPONENTS.indexOf(name));
  }

  @Test
  void anyRecordNameCompilesAndItsIncludeCompilesOrSaysToRename() {
    Compiled compiled =
        Javac.compile(
                RECORDS.stream()
                    .map(
                        "@VertexLayout record %1$s(Vector3f a) {} @Storage record In%1$s(%1$s a, List<%1$s> b) {}\n"
                            ::formatted)
                    .collect(joining()))
            .clean();
    assertIncludes(compiled, RECORDS, name -> name);
  }

  @Test
  void offsetsAreNamedInConstantCaseAndNeverClash() {
    Compiled compiled =
        Javac.compile(
                "class O { @Storage record R(int viewProj, int view_proj, int maxUVScale, int x, int X) {} }")
            .clean();
    assertThat(compiled.field("O_RGlue", "VIEW_PROJ_OFFSET")).isEqualTo(0);
    assertThat(compiled.field("O_RGlue", "MAX_UV_SCALE_OFFSET")).isEqualTo(8);
    assertThat(compiled.field("O_RGlue", "X_OFFSET")).isEqualTo(12);
  }

  @Test
  void recordsOfOneNameFromTwoPackagesCompile() {
    Compiled compiled =
        new Javac()
            .source("a.P", "public record P(float x) {}")
            .source("b.P", "public record P(int y) {}")
            .source("R", "@Storage record R(a.P a, b.P b) {}")
            .compile()
            .clean();
    assertThat(compiled.text("R.glsl")).containsMatch("#error .*two things in it are named P");
  }

  private static void assertIncludes(
      Compiled compiled, List<String> names, UnaryOperator<String> record) {
    StringBuilder shader = new StringBuilder("#version 460\n");
    for (String name : names) {
      String include = compiled.text(record.apply(name) + ".glsl");
      if (NOT_GLSL.contains(name)) {
        assertThat(include).containsMatch("(?m)^#error .*Rename");
      } else {
        shader.append(include);
      }
    }
    Glslang.compile(shader + "void main() {}\n", Map.of());
  }
}
