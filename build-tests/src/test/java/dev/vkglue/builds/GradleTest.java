package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.builds.Project.THIS_JDK;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("gradle")
@ExtendWith(Installation.class)
class GradleTest {
  private static final String MAIN = "src/main/java/app/Main.java";
  private static final String SHADERS = "src/main/resources/app";
  private static final String INCREMENTAL = "Incremental compilation of";

  // With its own home, it shares and stops no other daemon.
  private static final List<Object> GRADLE =
      List.of(
          Project.tool("gradle"),
          "--offline",
          "--console=plain",
          "--warning-mode=all",
          "-g",
          Installation.SCRATCH.resolve("gradle"),
          "-Dmaven.repo.local=" + Installation.REPOSITORY);

  private Project project;

  /** Gradle runs offline, and this is the one jar in its build file that vkglue does not bring. */
  @BeforeAll
  static void fetchTheCoreThatGradleCompilesAgainst() throws Exception {
    String core =
        Sample.text(Sample.README, "build.gradle").replaceAll("(?s).*force '(.*?)'.*", "$1");
    new Project(Installation.SCRATCH)
        .run(
            THIS_JDK,
            Installation.MAVEN,
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:get",
            "-Dartifact=" + core);
  }

  @AfterAll
  static void stopTheDaemons() throws Exception {
    new Project(Installation.SCRATCH).run(THIS_JDK, GRADLE, "--stop");
  }

  @BeforeEach
  void startFromTheReadme(@TempDir Path folder) throws IOException {
    project = Project.withSourcesOf("gradle", folder);
    project.write("build.gradle", Sample.text(Sample.README, "build.gradle"));
    project.write(
        "settings.gradle",
        Files.readString(Project.CHECKOUT.resolve("starters/gradle/settings.gradle")));
    project.write(
        "gradle.properties",
        "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\norg.gradle.welcome=never\n");
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void theReadmesBuildDrawsWithNoWarningAndFollowsShaders(Path jdk) throws Exception {
    Project.expectNoWarning(project.run(jdk, GRADLE, "run"));
    project.expectTriangle();

    assertThat(project.run(jdk, GRADLE, "classes")).contains(":compileJava UP-TO-DATE");

    project.includeTint();
    project.writeTint(SHADERS, 0x00FF00);
    project.run(jdk, GRADLE, "run");
    project.expectTriangle(0x00FF00);

    Path include = project.writeTint(SHADERS, 0x0000FF);
    addToTheBuild("jar.gradle");
    Project.expectNoWarning(project.run(jdk, GRADLE, "jar"));
    Project.expectNoWarning(project.run(jdk, Jars.java(jdk), "-jar", "build/libs/app.jar"));
    project.expectTriangle(0x0000FF);

    Files.delete(include);
    assertThat(project.runToFailure(jdk, GRADLE, "build")).containsMatch("vkglue:.*tint.glsl");
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void aJavaEditIsCompiledIncrementallyAndStillChecked(Path jdk) throws Exception {
    String head =
        "package app; import dev.vkglue.annotations.*; import dev.vkglue.runtime.command.*;";
    project.write("src/main/java/app/Other.java", "package app; class Other { int one; }");
    project.write("src/main/java/app/Fog.java", "package app; record Fog(float range) {}");
    project.write("src/main/java/app/Sky.java", head + "@Uniform record Sky(Fog fog) {}");
    project.write(
        "src/main/java/app/Probe.java",
        head
            + "@ComputePipeline(shader = \"probe.comp\") interface Probe { void run(Commands commands, Threads threads, Sky sky); }");
    project.write(
        SHADERS + "/probe.comp",
        """
        #version 450
        struct Fog { float range; };
        layout(binding = 0) uniform Sky { Fog fog; } sky;
        shared float seen;
        void main() { seen = sky.fog.range; }
        """);
    project.run(jdk, GRADLE, "classes");

    project.replace("src/main/java/app/Other.java", "one", "two");
    assertThat(project.run(jdk, GRADLE, "classes", "--info")).contains(INCREMENTAL + " 1 classes");

    project.replace(MAIN, "List.of(red, green, blue)", "List.of(green, blue, red)");
    assertThat(project.run(jdk, GRADLE, "run", "--info")).contains(INCREMENTAL);
    project.expectTriangle();

    // The pipeline's own file does not name this record.
    project.replace("src/main/java/app/Fog.java", "float", "int");
    assertThat(project.runToFailure(jdk, GRADLE, "classes")).containsMatch("vkglue:.*probe.comp");
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void aModuleRuns(Path jdk) throws Exception {
    project.write("src/main/java/module-info.java", Sample.text(Sample.GUIDE, "module"));
    project.replace(
        MAIN, "String[] args) {", "String[] args) { System.out.println(Main.class.getModule());");
    addToTheBuild("module.gradle");
    assertThat(project.run(jdk, GRADLE, "run")).contains("\nmodule app");
    project.expectTriangle();
  }

  private void addToTheBuild(String sample) throws IOException {
    project.write(
        "build.gradle",
        Sample.text(Sample.README, "build.gradle") + Sample.text(Sample.GUIDE, sample));
  }
}
