package dev.vkglue.processor.shader;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.vkglue.processor.diag.Site;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class WorkerProcessTest {
  private static final ShaderCompiler.Job JOB =
      new ShaderCompiler.Job(
          ShaderName.parse("a.comp"),
          "#version 450\n#include \"b.glsl\"".getBytes(UTF_8),
          Map.of(),
          false);
  private static final ShaderCompiler.Source MAIN =
      new ShaderCompiler.Source("b.glsl", "void main() {}");

  @Test
  void aCompilerThatDiesIsAnErrorOnOneShaderAndTheNextCompiles() {
    Set<ProcessHandle> others = children();
    try (WorkerProcess compiler = new WorkerProcess()) {
      ShaderFault fault =
          assertThrows(
              ShaderFault.class,
              () ->
                  compiler.compile(
                      JOB,
                      include -> {
                        children().stream()
                            .filter(child -> !others.contains(child))
                            .forEach(ProcessHandle::destroyForcibly);
                        return MAIN;
                      }));

      assertThat(fault.on(new Site() {}, UnaryOperator.identity()).text())
          .contains("[vkglue:CompilerFailed]");
      assertThat(compiler.compile(JOB, include -> MAIN).stage()).isEqualTo(Stage.COMPUTE);
    }
    assertThat(others).containsAtLeastElementsIn(children());
  }

  private static Set<ProcessHandle> children() {
    return ProcessHandle.current().children().collect(Collectors.toSet());
  }
}
