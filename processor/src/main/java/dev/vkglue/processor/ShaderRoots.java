package dev.vkglue.processor;

import com.palantir.javapoet.ClassName;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** The folders that shaders are sought in. */
final class ShaderRoots {
  private ShaderRoots() {}

  /**
   * For one pipeline: the stated roots, its source folder, the resources beside that, and the class
   * output.
   */
  static List<Path> of(ProcessingEnvironment environment, TypeElement pipeline) {
    List<Path> roots = new ArrayList<>();
    for (String root :
        environment.getOptions().getOrDefault(VkglueProcessor.SHADER_ROOTS, "").split(",", -1)) {
      if (!root.isBlank()) {
        roots.add(Path.of(root.strip()).toAbsolutePath());
      }
    }
    ClassName name = ClassName.get(pipeline);
    Path folder = Path.of(name.packageName().replace('.', '/'));
    sourceFile(environment, pipeline)
        .map(Path::getParent)
        .ifPresent(
            sources -> {
              Path root =
                  name.packageName().isEmpty() || !sources.endsWith(folder)
                      ? sources
                      : sources.resolve(folder.relativize(Path.of(""))).normalize();
              roots.add(root);
              // Maven and Gradle both keep resources here, and Gradle hides them from the filer.
              if (root.endsWith("java")) {
                roots.add(root.resolveSibling("resources"));
              }
            });
    file(environment, StandardLocation.CLASS_OUTPUT, "", "root")
        .map(Path::getParent)
        .ifPresent(roots::add);
    return roots;
  }

  private static Optional<Path> sourceFile(ProcessingEnvironment environment, TypeElement type) {
    try {
      return Optional.ofNullable(Trees.instance(environment).getPath(type))
          .flatMap(path -> onDisk(path.getCompilationUnit().getSourceFile()));
    } catch (IllegalArgumentException | NoClassDefFoundError notJavac) {
      ClassName top = ClassName.get(type).topLevelClassName();
      return file(
          environment, StandardLocation.SOURCE_PATH, top.packageName(), top.simpleName() + ".java");
    }
  }

  private static Optional<Path> file(
      ProcessingEnvironment environment,
      StandardLocation location,
      String packageName,
      String name) {
    try {
      return onDisk(environment.getFiler().getResource(location, packageName, name));
    } catch (IOException | IllegalArgumentException | NullPointerException noSuchLocation) {
      return Optional.empty();
    }
  }

  private static Optional<Path> onDisk(FileObject file) {
    return Optional.of(file.toUri()).filter(uri -> "file".equals(uri.getScheme())).map(Path::of);
  }
}
