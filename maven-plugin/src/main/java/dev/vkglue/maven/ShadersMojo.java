package dev.vkglue.maven;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.Resource;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Makes the compiler run when a shader was edited, added or deleted since the last build. */
@Mojo(name = "shaders", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
public final class ShadersMojo extends AbstractMojo {
  private static final String ROOTS_OPTION = "-Avkglue.shaderRoots=";

  @SuppressWarnings("NullAway.Init") // Maven sets it.
  @Parameter(defaultValue = "${project}", readonly = true, required = true)
  private MavenProject project;

  /** For Maven. */
  public ShadersMojo() {}

  @Override
  public void execute() throws MojoExecutionException {
    Build build = project.getBuild();
    check(
        "main", project.getCompileSourceRoots(), build.getResources(), build.getOutputDirectory());
    check(
        "test",
        project.getTestCompileSourceRoots(),
        build.getTestResources(),
        build.getTestOutputDirectory());
  }

  private void check(String name, List<String> sources, List<Resource> resources, String output)
      throws MojoExecutionException {
    Path target = Path.of(project.getBuild().getDirectory());
    Path classes = Path.of(output);
    ShaderInputs inputs = new ShaderInputs(target);
    try {
      for (String folder : sources) {
        inputs.addSources(Path.of(folder), classes);
      }
      for (Resource folder : resources) {
        inputs.addResources(
            project.getBasedir().toPath().resolve(folder.getDirectory()),
            classes.resolve(Objects.requireNonNullElse(folder.getTargetPath(), "")));
      }
      for (Path folder : shaderRoots()) {
        inputs.addRoot(folder);
      }
      if (inputs.discardStaleOutput(target.resolve("vkglue-" + name + "-shaders.properties"))) {
        getLog()
            .info(
                "A " + name + " shader or resource has changed, so the sources will be compiled.");
      }
    } catch (IOException | UncheckedIOException e) {
      throw new MojoExecutionException("Cannot compare the shaders with the last build: " + e, e);
    }
  }

  /** The folders that the compiler's settings name, so that the user states them once. */
  private List<Path> shaderRoots() {
    return Stream.ofNullable(project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin"))
        .flatMap(ShadersMojo::settings)
        .flatMap(ShadersMojo::values)
        .filter(value -> value.startsWith(ROOTS_OPTION))
        .flatMap(value -> Stream.of(value.substring(ROOTS_OPTION.length()).split(",", -1)))
        .filter(root -> !root.isBlank())
        .map(root -> Path.of(root.strip()).toAbsolutePath())
        .distinct()
        .toList();
  }

  private static Stream<Xpp3Dom> settings(Plugin compiler) {
    return Stream.concat(Stream.of(compiler), compiler.getExecutions().stream())
        .flatMap(holder -> Stream.ofNullable((Xpp3Dom) holder.getConfiguration()));
  }

  private static Stream<String> values(Xpp3Dom setting) {
    return Stream.concat(
        Stream.ofNullable(setting.getValue()),
        Stream.of(setting.getChildren()).flatMap(ShadersMojo::values));
  }
}
