package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.builds.Project.CHECKOUT;
import static dev.vkglue.builds.Project.THIS_JDK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocsTest {
  private static final List<String> SHADERS = List.of("triangle.vert", "triangle.frag");

  @Test
  void theStartersAreWhatThePagesShow() throws IOException {
    assertThat(starter("maven/pom.xml")).isEqualTo(Sample.text(Sample.README, "pom.xml"));
    assertThat(starter("maven/.mvn/jvm.config")).isEqualTo(Sample.text(Sample.GUIDE, "jvm.config"));
    assertThat(starter("gradle/build.gradle"))
        .isEqualTo(Sample.text(Sample.README, "build.gradle"));
    assertThat(starter("maven/src/main/java/app/Main.java"))
        .endsWith(Sample.text(Sample.README, "java"));
    for (String file : Project.filesIn(CHECKOUT.resolve("starters/maven/src"))) {
      assertThat(starter("gradle/src/" + file)).isEqualTo(starter("maven/src/" + file));
    }
  }

  @Test
  void theTriangleExampleIsTheStartersProgram() throws IOException {
    Path example = CHECKOUT.resolve("example/src/main");
    assertThat(Files.readString(example.resolve("java/dev/vkglue/example/triangle/Main.java")))
        .endsWith(Sample.text(Sample.README, "java"));
    for (String shader : SHADERS) {
      assertThat(
              Files.readString(example.resolve("resources/dev/vkglue/example/triangle/" + shader)))
          .isEqualTo(starter("maven/src/main/resources/app/" + shader));
    }
  }

  @Test
  void eachWholeSampleCompiles(@TempDir Path folder) throws Exception {
    Project project = new Project(folder);
    List<String> pages = new ArrayList<>(List.of(Sample.README));
    Project.filesIn(CHECKOUT.resolve("docs")).stream()
        .filter(name -> name.endsWith(".md"))
        .forEach(name -> pages.add("docs/" + name));
    for (String shader : SHADERS) {
      project.write("README_md/" + shader, starter("maven/src/main/resources/app/" + shader));
    }
    String imports = imports();
    List<Path> sources = new ArrayList<>();
    for (String page : pages) {
      String pagePackage = page.replaceAll("\\W", "_");
      for (Sample sample : Sample.on(page)) {
        String file = pagePackage + "/" + sample.file().orElse("fragment");
        if (file.endsWith(".java")) {
          sources.add(
              project.write(file, "package " + pagePackage + ";" + imports + sample.text()));
        } else {
          project.write(file, sample.text());
        }
      }
    }
    String output =
        project.run(
            THIS_JDK,
            Jars.javac(THIS_JDK),
            "-cp",
            Jars.RUNTIME,
            "-processorpath",
            Jars.PROCESSOR,
            "-d",
            "out",
            sources);
    assertThat(output).isEmpty();
    assertThat(Project.filesIn(project.file("out")))
        .containsAtLeast(
            "README_md/TriangleGlue.class", "docs_getting_started_md/AdvanceGlue.class");
  }

  private static String imports() throws IOException {
    Stream<String> runtime =
        Project.filesIn(CHECKOUT.resolve("runtime/src/main/java")).stream()
            .filter(file -> file.endsWith("/package-info.java"))
            .map(file -> Path.of(file).getParent().toString().replace('/', '.'));
    return Stream.concat(runtime, Stream.of("dev.vkglue.annotations", "org.joml", "java.util"))
        .map(name -> "import " + name + ".*;")
        .collect(Collectors.joining("", "", "import java.lang.Math;"));
  }

  private static String starter(String file) throws IOException {
    return Files.readString(CHECKOUT.resolve("starters").resolve(file));
  }
}
