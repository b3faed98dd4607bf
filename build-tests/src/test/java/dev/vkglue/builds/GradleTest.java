package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("gradle")
@ExtendWith(Installation.class)
class GradleTest {
  @TempDir Path folder;

  /** Gradle runs offline, and this is the one jar in its build file that vkglue does not bring. */
  @BeforeAll
  static void fetchTheCoreThatGradleCompilesAgainst() throws Exception {
    String core =
        Sample.text(Sample.README, "build.gradle").replaceAll("(?s).*force '(.*?)'.*", "$1");
    new Project(Installation.SCRATCH)
        .run(
            Project.THIS_JDK,
            Installation.MAVEN,
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:get",
            "-Dartifact=" + core);
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void theReadmesBuildDrawsWithNoWarningFollowsShadersAndStaysIncremental(Path jdk)
      throws Exception {
    Project project = Project.withSourcesOf("gradle", folder);
    project.write("build.gradle", Sample.text(Sample.README, "build.gradle"));
    project.write("settings.gradle", "");
    project.write(
        "gradle.properties",
        "org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC\norg.gradle.welcome=never\n");
    project.write("src/main/java/app/Other.java", "package app; class Other { int one; }");
    // With its own home, it stops no other daemon.
    List<Object> gradle =
        List.of(
            Project.tool("gradle"),
            "--offline",
            "--console=plain",
            "--warning-mode=all",
            "-g",
            Installation.SCRATCH.resolve("gradle"),
            "-Dmaven.repo.local=" + Installation.REPOSITORY);
    try {
      Project.expectNoWarning(project.run(jdk, gradle, "run"));
      project.expectTriangle();

      assertThat(project.run(jdk, gradle, "classes")).contains(":compileJava UP-TO-DATE");

      project.replace("src/main/java/app/Other.java", "one", "two");
      assertThat(project.run(jdk, gradle, "classes", "--info"))
          .contains("Incremental compilation of 1 classes");

      project.replace("src/main/java/app/Main.java", "60 * frame", "30 * frame");
      assertThat(project.run(jdk, gradle, "run", "--info")).contains("Incremental compilation of");
      project.expectTriangle();

      project.includeTint();
      project.writeTint("src/main/resources/app", 0x00FF00);
      Project.expectNoWarning(project.run(jdk, gradle, "run"));
      project.expectTriangle(0x00FF00);

      Path include = project.writeTint("src/main/resources/app", 0x0000FF);
      project.run(jdk, gradle, "run");
      project.expectTriangle(0x0000FF);

      Files.delete(include);
      assertThat(project.runToFailure(jdk, gradle, "build")).containsMatch("vkglue:.*tint.glsl");
    } finally {
      project.run(jdk, gradle, "--stop");
    }
  }
}
