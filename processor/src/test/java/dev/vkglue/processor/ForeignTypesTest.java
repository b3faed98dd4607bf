package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForeignTypesTest {
  @Test
  void aComponentsTypeAndLengthMayComeFromAnotherProcessor() {
    Compiled compiled =
        new Javac()
            .processor(
                new FirstRound(
                    filer -> {
                      try (Writer out = filer.createSourceFile("app.Late").openWriter()) {
                        out.write(
                            "package app; record Late(float a, double b) { static final int N = 3; }");
                      }
                    }))
            .source("R", "@Storage record R(int a, Late b) {}")
            .source("InList", "@Storage record InList(@Length(2) List<Late> a, Address<R> b) {}")
            .source("Counted", "@Storage record Counted(@Length(Late.N) float[] a) {}")
            .compile()
            .clean();
    assertThat(compiled.field("RGlue", "SIZE")).isEqualTo(24);
    assertThat(compiled.field("InListGlue", "SIZE")).isEqualTo(40);
    assertThat(compiled.field("CountedGlue", "SIZE")).isEqualTo(12);
  }

  @Test
  void aRecordFromAJarKeepsItsAnnotations(@TempDir Path folder) throws IOException {
    Compiled library =
        new Javac()
            .source(
                "lib.Part",
                "@Size(64) public record Part(@Length(3) float[] a, @Encoded(HALF) float b, @Offset(16) @Length(2) List<Vector2f> c) {}")
            .compile();
    Path jar = folder.resolve("lib.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("lib/Part.class"));
      out.write(library.files().get("lib/Part.class"));
    }
    Compiled compiled =
        new Javac()
            .options("-classpath", System.getProperty("java.class.path") + File.pathSeparator + jar)
            .source("R", "@Storage record R(lib.Part part) {}")
            .compile()
            .clean();
    assertThat(compiled.text("RGlue.java")).contains("SIZE = 64;");
    assertThat(compiled.text("R.glsl"))
        .containsMatch("float a\\[3];\\s+float16_t b;\\s+vec2 c\\[2];");
  }
}
