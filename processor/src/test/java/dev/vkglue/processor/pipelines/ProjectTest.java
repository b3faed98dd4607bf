package dev.vkglue.processor.pipelines;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.processor.VkglueProcessor;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs javac as a program on a project on disk, with a home and a temporary folder of its own. */
class ProjectTest {
  private static final FileTime LONG_AGO = FileTime.fromMillis(0);

  @TempDir Path project;

  @Test
  void aProjectWithoutPipelinesStartsNoCompiler() throws Exception {
    Process javac = javac("@dev.vkglue.annotations.Uniform record R(float a) {}");

    assertThat(output(javac)).isEmpty();
    assertThat(Files.exists(project.resolve("classes/app/RGlue.class"))).isTrue();
    // The compiler's first act is to make its folder there.
    assertThat(Files.getLastModifiedTime(project.resolve("tmp"))).isEqualTo(LONG_AGO);
  }

  @Test
  void shadersAreFoundAmongTheResourcesAndNothingStaysBehind() throws Exception {
    // A URI names the file's bytes, whatever this JVM's locale is.
    write(
        Path.of(URI.create(project.toUri() + "src/main/resources/app/caf%C3%A9%20noir/a.comp")),
        "#version 450\n#include \"/app/main.glsl\"");
    write(project.resolve("src/main/java/app/main.glsl"), "void main() {}");
    Process javac = javac(pipeline("caf\\u00e9 noir/a.comp"));
    ProcessHandle compiler = childOf(javac);

    assertThat(output(javac)).isEmpty();
    assertThat(Files.exists(project.resolve("classes/app/PGlue.comp.spv"))).isTrue();
    assertNothingIsLeft(compiler);
  }

  @Test
  void nothingStaysBehindAnInterruptedBuild() throws Exception {
    Process javac = javac(pipeline("a.comp"));
    ProcessHandle compiler = childOf(javac);
    javac.destroy();
    javac.waitFor();

    assertNothingIsLeft(compiler);
  }

  private void assertNothingIsLeft(ProcessHandle compiler) throws IOException {
    assertThat(compiler.isAlive()).isFalse();
    assertThat(Files.getLastModifiedTime(project.resolve("tmp"))).isNotEqualTo(LONG_AGO);
    assertThat(project.resolve("tmp").toFile().list()).isEmpty();
    assertThat(project.toFile().list()).asList().containsExactly("src", "classes", "tmp");
  }

  private static String pipeline(String shader) {
    return "import dev.vkglue.annotations.*; import dev.vkglue.runtime.command.*; "
        + Case.computeJava(shader, "", "");
  }

  private static ProcessHandle childOf(Process javac) throws InterruptedException {
    while (!javac.waitFor(5, TimeUnit.MILLISECONDS)) {
      Optional<ProcessHandle> child = javac.children().findFirst();
      if (child.isPresent()) {
        return child.get();
      }
    }
    throw new AssertionError("javac started no compiler");
  }

  private static String output(Process javac) throws IOException, InterruptedException {
    String output = new String(javac.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage("%s", output).that(javac.waitFor()).isEqualTo(0);
    return output;
  }

  private Process javac(String declarations) throws IOException {
    Path source =
        write(project.resolve("src/main/java/app/P.java"), "package app; " + declarations);
    Path temporary =
        Files.setLastModifiedTime(Files.createDirectory(project.resolve("tmp")), LONG_AGO);
    Files.createDirectory(project.resolve("classes"));
    ProcessBuilder javac =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
            "-J-Djava.io.tmpdir=" + temporary,
            "-J-Duser.home=" + temporary,
            "-cp",
            System.getProperty("java.class.path"),
            "-processor",
            VkglueProcessor.class.getName(),
            "-d",
            "classes",
            source.toString());
    javac.environment().put("LC_ALL", "C.UTF-8");
    javac.environment().remove("JAVA_TOOL_OPTIONS");
    return javac.directory(project.toFile()).redirectErrorStream(true).start();
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
