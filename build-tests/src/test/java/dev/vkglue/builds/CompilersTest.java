package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.builds.Project.THIS_JDK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompilersTest {
  private static final String MAIN = "src/main/java/app/Main.java";

  private Project project;

  @BeforeEach
  void copyTheStarter(@TempDir Path folder) throws IOException {
    project = Project.withSourcesOf("maven", folder);
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void aModuleDrawsWithRecordsFromAModuleBuiltEarlier(Path jdk) throws Exception {
    buildLibrary(
        project.write(
            "library/module-info.java",
            "module library { requires transitive dev.vkglue.runtime; exports library; }"),
        "-p");
    Path module =
        project.write(
            "src/main/java/module-info.java",
            Sample.text(Sample.GUIDE, "module").replace("}", "requires library; }"));
    String jars = Jars.path("library.jar", Jars.RUNTIME);
    project.run(
        jdk,
        Jars.javac(jdk),
        "-p",
        jars,
        "-processorpath",
        Jars.PROCESSOR,
        "-d",
        "out",
        module,
        MAIN);

    String all = Jars.path("out", jars);
    String nativeAccess =
        Sample.on(Sample.GUIDE).stream()
            .flatMap(
                sample ->
                    Pattern.compile("--enable-native-access=org\\S+")
                        .matcher(sample.text())
                        .results())
            .findFirst()
            .orElseThrow()
            .group();
    Project.expectNoWarning(
        project.run(
            jdk, Jars.java(jdk), nativeAccess, "-p", all, "-cp", all, "-m", "app/app.Main"));
    project.expectTriangle();
  }

  @Test
  void ecjBuildsTheStarter() throws Exception {
    ecj(Jars.RUNTIME);
  }

  @Test
  void ecjBuildsItWithRecordsFromAJar() throws Exception {
    buildLibrary(project.write("library/package-info.java", "package library;"), "-cp");
    ecj(Jars.path("library.jar", Jars.RUNTIME));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void lombokWorksOnTheSameRecordsInEitherOrder(boolean lombokFirst) throws Exception {
    String lombok = Jars.matching("lombok");
    project.replace(MAIN, "@VertexLayout", "@lombok.With @VertexLayout");
    project.replace(
        MAIN,
        "List.of(red, green, blue)",
        "List.of(red, green.withColor(red.color()), blue.withColor(red.color()))");
    String processors =
        lombokFirst ? Jars.path(lombok, Jars.PROCESSOR) : Jars.path(Jars.PROCESSOR, lombok);
    project.run(
        THIS_JDK,
        Jars.javac(THIS_JDK),
        "-cp",
        Jars.path(lombok, Jars.RUNTIME),
        "-processorpath",
        processors,
        "-d",
        "out",
        MAIN);
    run(Jars.RUNTIME);
    project.expectTriangle(0xFF0000);
  }

  private void ecj(String jars) throws Exception {
    Files.createDirectories(project.file("out"));
    String output =
        project.run(
            THIS_JDK,
            Jars.java(THIS_JDK),
            "-XX:TieredStopAtLevel=1",
            "-jar",
            Jars.matching("ecj"),
            "-17",
            "-cp",
            jars,
            "-processorpath",
            Jars.PROCESSOR,
            "-Avkglue.shaderRoots=src/main/resources",
            "-d",
            "out",
            "-s",
            "out",
            MAIN);
    assertThat(output).isEmpty();
    run(jars);
    project.expectTriangle();
  }

  private void run(String jars) throws Exception {
    Project.expectNoWarning(
        project.run(THIS_JDK, Jars.java(THIS_JDK), "-cp", Jars.path("out", jars), "app.Main"));
  }

  /** Moves the vertex record to a jar, with its Glue class, and a part of the uniform with none. */
  private void buildLibrary(Path descriptor, String pathOption) throws Exception {
    String head = "package library; import dev.vkglue.annotations.*; import org.joml.*;";
    Path vertex =
        project.write(
            "library/Vertex.java",
            head
                + "@VertexLayout public record Vertex(Vector3f position, @Encoded(Encoding.HALF) Vector3f color) {}");
    Path fog =
        project.write("library/Fog.java", head + "public record Fog(@Length(2) float[] range) {}");
    project.run(
        THIS_JDK,
        Jars.javac(THIS_JDK),
        pathOption,
        Jars.RUNTIME,
        "-processorpath",
        Jars.PROCESSOR,
        "-d",
        "library-out",
        descriptor,
        vertex,
        fog);
    project.run(
        THIS_JDK, THIS_JDK.resolve("bin/jar"), "cf", "library.jar", "-C", "library-out", ".");

    project.replace(
        MAIN,
        "@VertexLayout\nrecord Vertex(Vector3f position, Vector3f color) {}",
        "import library.*;");
    project.replace(MAIN, "import dev.vkglue.annotations.VertexLayout;", "");
    project.replace(MAIN, "Matrix4f proj)", "Matrix4f proj, Fog fog)");
    project.replace(
        MAIN, "-5), new Matrix4f())", "-5), new Matrix4f(), new Fog(new float[] {0, 1}))");
    String shader = "src/main/resources/app/triangle.vert";
    project.replace(shader, "mat4 proj;", "mat4 proj; Fog fog;");
    project.replace(shader, "#version 450", "#version 450\nstruct Fog { float range[2]; };");
    project.replace(shader, "outColor = color", "outColor = color * ubo.fog.range[1]");
  }
}
