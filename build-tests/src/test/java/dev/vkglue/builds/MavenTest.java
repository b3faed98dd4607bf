package dev.vkglue.builds;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.builds.Installation.MAVEN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Installation.class)
class MavenTest {
  @TempDir Path folder;

  private Project fromTheReadme() throws IOException {
    Project project = Project.withSourcesOf("maven", folder);
    project.write("pom.xml", Sample.text(Sample.README, "pom.xml"));
    project.write(".mvn/jvm.config", Sample.text(Sample.GUIDE, "jvm.config"));
    return project;
  }

  @ParameterizedTest
  @MethodSource("dev.vkglue.builds.Project#jdks")
  void theReadmesPomDrawsWithNoWarningAndFollowsAShaderIntoAFatJar(Path jdk) throws Exception {
    Project project = fromTheReadme();
    Project.expectNoWarning(project.run(jdk, MAVEN, "compile", "exec:exec"));
    project.expectTriangle();

    assertThat(project.run(jdk, MAVEN, "compile"))
        .contains("Nothing to compile - all classes are up to date");

    project.replace("src/main/resources/app/triangle.frag", "vec4(color, 1)", "vec4(1, 1, 0, 1)");
    project.replace("pom.xml", "</plugins>", Sample.text(Sample.GUIDE, "shade.xml") + "</plugins>");
    Project.expectNoWarning(project.run(jdk, MAVEN, "package"));
    Project.expectNoWarning(project.run(jdk, Jars.java(jdk), "-jar", "target/app-1.jar"));
    project.expectTriangle(0xFFFF00);
  }

  @Test
  void anIncludeThatIsEditedMovedOrDeletedIsInTheNextBuildOfAModule() throws Exception {
    Path jdk = Project.THIS_JDK;
    Project project = fromTheReadme();
    project.replace(
        "pom.xml",
        "</annotationProcessorPaths>",
        "</annotationProcessorPaths><compilerArgs><arg>-Avkglue.shaderRoots=${project.basedir}/shaders</arg></compilerArgs>");
    project.write("src/main/java/module-info.java", Sample.text(Sample.GUIDE, "module"));
    project.includeTint();
    Path resource = project.writeTint("src/main/resources/app", 0xFF0000);
    project.run(jdk, MAVEN, "compile");

    // Maven has left a copy of it among the classes.
    Files.delete(resource);
    assertThat(project.runToFailure(jdk, MAVEN, "compile")).containsMatch("vkglue:.*tint.glsl");

    project.writeTint("shaders/app", 0x00FF00);
    project.run(jdk, MAVEN, "compile", "exec:exec", "-Dargs=--output named.png");
    Files.move(project.file("named.png"), project.file("triangle.png"));
    project.expectTriangle(0x00FF00);

    // The same size and an older date, as when a backup is put back.
    Files.setLastModifiedTime(
        project.writeTint("shaders/app", 0x0000FF), FileTime.fromMillis(1_000_000));
    project.run(jdk, MAVEN, "compile", "exec:exec");
    project.expectTriangle(0x0000FF);
  }
}
