package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GeneratedCodeTest {
  private static final String TRIANGLE =
      """
      @VertexLayout record Vertex(Vector3f position, Vector3f color) {}
      @Uniform record UboVS(Matrix4f model, Matrix4f view, Matrix4f proj) {}
      """;
  private static final Compiled COMPILED = Javac.compile(TRIANGLE);

  /** After a change that is meant, run with {@code -Dgolden=write} and review the difference. */
  @ParameterizedTest
  @ValueSource(strings = {"VertexGlue.java", "Vertex.glsl", "UboVSGlue.java", "UboVS.glsl"})
  void theTrianglesRecordsGiveTheReviewedCode(String name) throws IOException {
    Path golden = Path.of("src/test/golden", name);
    if ("write".equals(System.getProperty("golden"))) {
      Files.writeString(golden, COMPILED.text(name));
    }
    assertThat(COMPILED.clean().text(name)).isEqualTo(Files.readString(golden));
  }

  @Test
  void theGeneratedClassesLoad() {
    assertThat(COMPILED.field("VertexGlue", "SIZE")).isEqualTo(24);
    assertThat(COMPILED.field("UboVSGlue", "PROJ_OFFSET")).isEqualTo(128);
  }
}
