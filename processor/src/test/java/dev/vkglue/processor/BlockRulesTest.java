package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.vkglue.annotations.Packing;
import dev.vkglue.runtime.layout.Layout;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** One record for each rule of block layout. The offsets, and then the stride, are glslang's. */
class BlockRulesTest {
  private record Case(
      String rule, String components, String inner, String std140, String std430, String scalar) {
    String expected(Packing packing) {
      return switch (packing) {
        case STD140 -> std140;
        case STD430 -> std430;
        case SCALAR -> scalar;
      };
    }
  }

  private static final List<Case> CASES =
      List.of(
          new Case(
              "a scalar fits behind a vec3",
              "Vector3f a, Vector3f b, Vector3f c, float d",
              "",
              "0 16 32 44 / 48",
              "0 16 32 44 / 48",
              "0 12 24 36 / 40"),
          new Case(
              "vec2 aligns to 8", "float a, Vector2f b", "", "0 8 / 16", "0 8 / 16", "0 4 / 12"),
          new Case(
              "only std140 pads mat2",
              "Matrix2f a, float b",
              "",
              "0 32 / 48",
              "0 16 / 24",
              "0 16 / 20"),
          new Case(
              "mat3 takes 48 bytes",
              "Matrix3f a, float b",
              "",
              "0 48 / 64",
              "0 48 / 64",
              "0 36 / 40"),
          new Case(
              "no scalar fits behind an array of vec3",
              "@Length(2) Vector3f[] a, @Unsigned int b",
              "",
              "0 32 / 48",
              "0 32 / 48",
              "0 24 / 28"),
          new Case(
              "bool takes 4 bytes, and a std140 element 16",
              "boolean a, @Length(3) float[] b, float c",
              "",
              "0 16 64 / 80",
              "0 4 16 / 20",
              "0 4 16 / 20"),
          new Case(
              "a struct has tail padding",
              "S a, float b",
              "float x, float y",
              "0 16 / 32",
              "0 8 / 12",
              "0 8 / 12"),
          new Case(
              "an array of structs follows a count",
              "int a, @Length(2) S[] b",
              "Vector3f p, Vector3f q, Vector2f r",
              "0 16 / 112",
              "0 16 / 112",
              "0 4 / 68"),
          new Case(
              "a double raises a struct's alignment",
              "S a, int b",
              "double x, int y",
              "0 16 / 32",
              "0 16 / 24",
              "0 12 / 16"),
          new Case(
              "dvec3 aligns to 32",
              "float a, S b",
              "Vector3d x",
              "0 32 / 64",
              "0 32 / 64",
              "0 8 / 32"),
          new Case(
              "mat4x3 is four padded columns",
              "Matrix4x3f a, float b",
              "",
              "0 64 / 80",
              "0 64 / 80",
              "0 48 / 52"),
          new Case(
              "a row-major mat4x3 is three rows",
              "@RowMajor Matrix4x3f a",
              "",
              "0 / 48",
              "0 / 48",
              "0 / 48"),
          new Case(
              "halves align to their own size",
              "@Encoded(HALF) float a, @Encoded(HALF) Vector3f b, @Encoded(HALF) float c",
              "",
              "0 8 14 / 16",
              "0 8 14 / 16",
              "0 2 8 / 10"),
          new Case(
              "arrays hold arrays",
              "@Length({2, 3}) Vector2f[][] a, float b",
              "",
              "0 96 / 112",
              "0 48 / 56",
              "0 48 / 52"));

  @TestFactory
  Stream<DynamicTest> offsetsAndStridesAreGlslangs() {
    StringBuilder source = new StringBuilder();
    Map<String, Consumer<Compiled>> checks = new LinkedHashMap<>();
    for (Case row : CASES) {
      for (Packing packing : Packing.values()) {
        String name = "R" + checks.size();
        source.append(
            "@Storage(packing = Packing.%s) record %s(%s) { record S(%s) {} }\n"
                .formatted(packing, name, row.components(), row.inner()));
        checks.put(
            packing + ": " + row.rule(),
            compiled -> assertThat(layout(compiled, name)).isEqualTo(row.expected(packing)));
      }
    }
    Compiled compiled = Javac.compile(source.toString()).clean();
    return checks.entrySet().stream()
        .map(
            check ->
                DynamicTest.dynamicTest(check.getKey(), () -> check.getValue().accept(compiled)));
  }

  @Test
  void severalRolesShareTheFirstOfTheirRulesUnlessOneIsStated() {
    Compiled compiled =
        Javac.compile(
                """
                @Uniform @Storage @VertexLayout record Std140(@Length(2) float[] a, Vector3f b) {}
                @Storage @VertexLayout record Std430(@Length(2) float[] a, Vector3f b) {}
                @PushConstants record Push(@Length(2) float[] a, Vector3f b) {}
                @Uniform @Storage(packing = Packing.SCALAR) record Stated(@Length(2) float[] a, Vector3f b) {}
                """)
            .clean();
    assertThat(
            Stream.of("Std140", "Std430", "Push", "Stated")
                .map(name -> layout(compiled, name))
                .toList())
        .containsExactly("0 32 / 48", "0 16 / 32", "0 16 / 32", "0 8 / 20")
        .inOrder();
  }

  @Test
  void aVectorMayLieWhereHlslPutsIt() {
    assertThat(
            layout(
                Javac.compile("@Uniform record R(float a, @Offset(4) Vector3f b) {}").clean(), "R"))
        .isEqualTo("0 4 / 16");
  }

  @Test
  void aLayoutListsTheDeviceFeaturesThatItNeeds() {
    Compiled compiled =
        Javac.compile(
            """
            @Uniform(packing = Packing.STD430) record U(short a, double b) {}
            @Storage(packing = Packing.SCALAR) record S(byte a, long b, Address<U> c) {}
            @PushConstants record P(@Encoded(HALF) float a, @Encoded(UNORM8) float b) {}
            @VertexLayout record V(@Encoded(HALF) float a, byte b) {}
            """);
    Function<String, List<String>> features =
        name -> ((Layout<?>) compiled.field(name + "Glue", "LAYOUT")).features();
    assertThat(features.apply("U"))
        .containsExactly(
            "uniformBufferStandardLayout", "uniformAndStorageBuffer16BitAccess", "shaderFloat64");
    assertThat(features.apply("S"))
        .containsExactly(
            "scalarBlockLayout", "storageBuffer8BitAccess", "shaderInt64", "bufferDeviceAddress");
    assertThat(features.apply("P"))
        .containsExactly("storagePushConstant16", "storagePushConstant8");
    assertThat(features.apply("V")).isEmpty();
  }

  private static String layout(Compiled compiled, String record) {
    return Arrays.stream(compiled.load(record).getRecordComponents())
        .map(
            component ->
                compiled
                    .field(
                        record + "Glue", component.getName().toUpperCase(Locale.ROOT) + "_OFFSET")
                    .toString())
        .collect(joining(" ", "", " / " + compiled.field(record + "Glue", "SIZE")));
  }
}
