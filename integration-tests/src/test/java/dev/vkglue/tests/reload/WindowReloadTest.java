package dev.vkglue.tests.reload;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.processor.VkglueProcessor;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.Transcript;
import dev.vkglue.tests.VirtualDisplay;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host-tools")
@Tag("any-driver")
class WindowReloadTest {
  private static final String KEPT = "vkglue: Wall keeps its old shaders.\n";

  @TempDir Path folder;

  @Test
  void rightEditsReachTheScreenAndWrongOnesPrintTheBuildsMessage() throws Exception {
    Shaders shaders = Shaders.copyTo(folder.resolve("shaders"));
    try (VirtualDisplay display = new VirtualDisplay(folder, 64, 64);
        ChildProgram program =
            ChildProgram.start(
                folder,
                display.environment(),
                WallProgram.class,
                shaders.root().toString(),
                Shaders.SOURCES.toString())) {
      Transcript printed = new Transcript(program);
      awaitColor(display, Picture.RED);

      shaders.edit("parts/paint.glsl", "1, 0, 0", "0, 1, 0");
      awaitColor(display, Picture.GREEN);

      shaders.edit("wall.frag", "shade + PAINT", "shade + TYPO");
      printed.await(KEPT);
      String typo = buildsMessage(shaders);
      assertThat(typo).contains(shaders.file("wall.frag") + ":10");
      display.picture().expect(32, 32, Picture.GREEN);

      shaders.edit(
          "wall.frag",
          "vec4 glow;\n} lamp;\n\nvoid main() {\n  result = vec4(shade + TYPO",
          "ivec4 glow;\n} lamp;\n\nvoid main() {\n  result = vec4(shade");
      printed.await(KEPT);
      String mismatch = buildsMessage(shaders);
      assertThat(mismatch).contains("Lamp.java:");
      display.picture().expect(32, 32, Picture.GREEN);

      // The pipeline now needs an attribute that its first description left out.
      shaders.edit("wall.vert", "shade = vec3(0)", "shade = color");
      printed.await(KEPT);
      shaders.edit("wall.frag", "ivec4", "vec4");
      awaitColor(display, Picture.BLUE);

      Files.createFile(folder.resolve("stop"));
      String reloaded = "vkglue: reloaded Wall.\n";
      assertThat(program.finish())
          .isEqualTo(reloaded + typo + KEPT + mismatch + KEPT + mismatch + KEPT + reloaded);
    }
  }

  private static void awaitColor(VirtualDisplay display, int color) throws Exception {
    display.awaitPicture(screen -> screen.count(pixel -> pixel == color) == 64 * 64);
  }

  /** What javac prints for the program, with the real processor. */
  private String buildsMessage(Shaders shaders) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter printed = new StringWriter();
    Path sources = Shaders.SOURCES.resolve("dev/vkglue/tests/reload");
    List<String> options =
        List.of(
            "-proc:only",
            "-processor",
            VkglueProcessor.class.getName(),
            "-Avkglue.shaderRoots=" + shaders.root(),
            "-d",
            Files.createTempDirectory(folder, "build").toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      assertThat(
              javac
                  .getTask(
                      printed,
                      files,
                      null,
                      options,
                      null,
                      files.getJavaFileObjects(
                          sources.resolve("WallProgram.java"), sources.resolve("Lamp.java")))
                  .call())
          .isFalse();
    }
    return printed.toString().replaceAll("\\d+ errors?\n$", "");
  }
}
