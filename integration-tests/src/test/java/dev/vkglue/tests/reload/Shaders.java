package dev.vkglue.tests.reload;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A copy of this package's shaders, to edit. */
record Shaders(Path root) {
  static final Path SOURCES = Path.of("src/test/java").toAbsolutePath();

  private static final String PACKAGE = "dev/vkglue/tests/reload";

  static Shaders copyTo(Path root) throws IOException {
    Shaders copy = new Shaders(root);
    Files.createDirectories(copy.file("parts"));
    for (String name : List.of("wall.vert", "wall.frag", "parts/paint.glsl", "number.comp")) {
      Files.copy(Path.of("src/test/resources", PACKAGE, name), copy.file(name));
    }
    return copy;
  }

  Path file(String name) {
    return root.resolve(PACKAGE).resolve(name);
  }

  void edit(String name, String from, String to) throws IOException {
    String text = Files.readString(file(name));
    assertThat(text).contains(from);
    Files.writeString(file(name), text.replace(from, to));
  }
}
