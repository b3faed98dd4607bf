package dev.vkglue.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/**
 * The Java source of a pipeline and its records, as it was when the pipeline was first built. Later
 * edits to it are not in the running classes, so a shader must not be checked against them.
 *
 * @param roots where its shaders are sought, in the build's order
 */
record PipelineSource(Class<?> type, List<JavaFileObject> files, List<Path> roots, Javac javac) {
  static PipelineSource of(Class<?> glue, List<Path> stated) {
    Class<?> type = interfaceOf(glue);
    List<Path> roots = new ArrayList<>(stated);
    Path classes = Javac.location(type);
    Stream.iterate(classes, Objects::nonNull, Path::getParent)
        .map(folder -> folder.resolve("src/main"))
        .filter(Files::isDirectory)
        .findFirst()
        .ifPresent(main -> roots.addAll(List.of(main.resolve("java"), main.resolve("resources"))));
    if (find(type, roots).isEmpty()) {
      throw new IllegalStateException(
          "Its Java source is in none of "
              + roots
              + ". Give HotReload.watch the folder that holds its package.");
    }
    Set<Class<?>> types = new LinkedHashSet<>(List.of(type));
    Stream.of(type.getMethods(), glue.getMethods())
        .flatMap(Arrays::stream)
        .flatMap(method -> Arrays.stream(method.getGenericParameterTypes()))
        .forEach(parameter -> collectRecords(parameter, types));
    List<JavaFileObject> files =
        types.stream()
            .flatMap(each -> find(each, roots).stream())
            .distinct()
            .map(file -> Javac.source(file, read(file)))
            .toList();
    roots.add(classes);
    return new PipelineSource(type, files, roots, new Javac(glue));
  }

  static Class<?> interfaceOf(Class<?> glue) {
    return glue.getDeclaredClasses()[0].getInterfaces()[0];
  }

  private static void collectRecords(Type type, Set<Class<?>> found) {
    if (type instanceof ParameterizedType generic) {
      Arrays.stream(generic.getActualTypeArguments()).forEach(each -> collectRecords(each, found));
    } else if (type instanceof WildcardType wildcard) {
      collectRecords(wildcard.getUpperBounds()[0], found);
    } else if (type instanceof GenericArrayType array) {
      collectRecords(array.getGenericComponentType(), found);
    } else if (type instanceof Class<?> plain && plain.isArray()) {
      collectRecords(plain.getComponentType(), found);
    } else if (type instanceof Class<?> plain && plain.isRecord() && found.add(plain)) {
      Arrays.stream(plain.getRecordComponents())
          .forEach(component -> collectRecords(component.getGenericType(), found));
    }
  }

  /** A type that is not public may be in any file of its package. */
  private static Optional<Path> find(Class<?> type, List<Path> roots) {
    String name = type.getNestHost().getSimpleName();
    List<Path> folders =
        roots.stream()
            .map(root -> root.resolve(type.getPackageName().replace('.', '/')))
            .filter(Files::isDirectory)
            .toList();
    return folders.stream()
        .map(folder -> folder.resolve(name + ".java"))
        .filter(Files::isRegularFile)
        .findFirst()
        .or(
            () ->
                folders.stream()
                    .flatMap(folder -> javaFiles(folder).stream())
                    .filter(file -> Javac.declares(file, read(file), name))
                    .findFirst());
  }

  private static List<Path> javaFiles(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return new String(Files.readAllBytes(file), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
