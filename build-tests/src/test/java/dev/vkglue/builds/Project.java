package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** A folder outside this build, and the programs that a user would run in it. */
record Project(Path folder) {
  static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private static final int PATIENCE_MINUTES = 10;

  /** The JDK that runs the tests and, in the profile all-tools, JDK 25. */
  static List<Path> jdks() {
    return Boolean.getBoolean("vkglue.allTools")
        ? List.of(THIS_JDK, tool("jdk25"))
        : List.of(THIS_JDK);
  }

  static Path tool(String property) {
    String place = System.getProperty(property);
    assertWithMessage("-D%s, which the profile all-tools needs", property).that(place).isNotNull();
    return Path.of(place);
  }

  static List<String> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString())
          .sorted()
          .toList();
    }
  }

  /** A starter's sources, with no build file. */
  static Project withSourcesOf(String starter, Path folder) throws IOException {
    Project project = new Project(folder);
    Path sources = CHECKOUT.resolve("starters").resolve(starter).resolve("src");
    for (String file : filesIn(sources)) {
      project.write("src/" + file, Files.readString(sources.resolve(file)));
    }
    return project;
  }

  Path file(String name) {
    return folder.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    return Files.writeString(file(name), text);
  }

  void replace(String name, String old, String replacement) throws IOException {
    String text = Files.readString(file(name));
    assertThat(text).contains(old);
    write(name, text.replace(old, replacement));
  }

  /** Runs a program that must succeed, under validation and with no display, for its output. */
  String run(Path jdk, Object... command) throws IOException, InterruptedException {
    return run(true, jdk, command);
  }

  String runToFailure(Path jdk, Object... command) throws IOException, InterruptedException {
    return run(false, jdk, command);
  }

  private String run(boolean succeeds, Path jdk, Object... command)
      throws IOException, InterruptedException {
    List<String> words =
        Stream.of(command)
            .<Object>flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
            .map(Object::toString)
            .toList();
    Path log = Files.createTempFile("vkglue", ".log");
    ProcessBuilder launcher =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    Map<String, String> environment = launcher.environment();
    environment
        .keySet()
        .removeAll(
            Set.of(
                "DISPLAY",
                "WAYLAND_DISPLAY",
                "XDG_SESSION_TYPE",
                "MAVEN_CMD_LINE_ARGS",
                "MAVEN_BASEDIR"));
    environment.put("JAVA_HOME", jdk.toString());
    environment.put("VKGLUE_VALIDATION", "1");
    environment.put("XDG_RUNTIME_DIR", folder.toString());
    // These JVMs end before the optimizing compiler pays.
    environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
    Process process = launcher.start();
    try {
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      String output = Files.readString(log);
      assertWithMessage("whether %s ends, after:\n%s", words, output).that(ended).isTrue();
      assertWithMessage("whether %s succeeds, after:\n%s", words, output)
          .that(process.exitValue() == 0)
          .isEqualTo(succeeds);
      return output;
    } finally {
      process.destroyForcibly();
      Files.delete(log);
    }
  }

  /** Makes the triangle take its colour from the include {@code tint.glsl}. */
  void includeTint() throws IOException {
    String shader = "src/main/resources/app/triangle.frag";
    replace(shader, "#version 450", "#version 450\n#include \"tint.glsl\"");
    replace(shader, "vec4(color, 1)", "vec4(TINT, 1)");
  }

  /** Writes an include whose size is the same for each colour, and whose channels are 0 or 255. */
  Path writeTint(String folder, int rgb) throws IOException {
    return write(
        folder + "/tint.glsl",
        "#define TINT vec3(%d, %d, %d)\n".formatted(rgb >> 16 & 1, rgb >> 8 & 1, rgb & 1));
  }

  /** The middle is half blue and a quarter each red and green; in sRGB these are 188 and 137. */
  void expectTriangle() throws IOException {
    expectTriangle(0x8989BC);
  }

  /** Checks the picture's middle and a corner, and deletes it, so that no later check sees it. */
  void expectTriangle(int rgb) throws IOException {
    BufferedImage picture = ImageIO.read(file("triangle.png").toFile());
    int middle = picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2);
    for (int shift : new int[] {0, 8, 16}) {
      assertWithMessage("the middle, %s", Integer.toHexString(middle))
          .that(middle >> shift & 255)
          .isWithin(3)
          .of(rgb >> shift & 255);
    }
    assertThat(picture.getRGB(10, 10)).isEqualTo(0xFF000000);
    Files.delete(file("triangle.png"));
  }

  static void expectNoWarning(String output) {
    assertThat(output).doesNotContainMatch("(?i)warn|deprecat|validation");
  }
}
