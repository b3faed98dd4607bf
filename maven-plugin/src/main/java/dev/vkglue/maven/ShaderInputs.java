package dev.vkglue.maven;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * The files that one compilation may read as shaders: all but Java, since an include has any name.
 */
final class ShaderInputs {
  private final Path target;

  /** For each file, its size and date and, behind a space, where Maven copies it. */
  private final Properties files = new Properties();

  private final List<Path> classFiles = new ArrayList<>();

  ShaderInputs(Path target) {
    this.target = target;
  }

  void addSources(Path folder, Path classes) throws IOException {
    // The processor writes includes among the generated sources, on each compilation.
    if (folder.startsWith(target)) {
      return;
    }
    for (Path file : filesIn(folder)) {
      if (isJava(file)) {
        classFiles.add(
            classes.resolve(folder.relativize(file).toString().replaceFirst("java$", "class")));
      } else {
        add(file, "");
      }
    }
  }

  void addResources(Path folder, Path copies) throws IOException {
    for (Path file : filesIn(folder)) {
      add(file, copies.resolve(folder.relativize(file)).toString());
    }
  }

  void addRoot(Path folder) throws IOException {
    for (Path file : filesIn(folder)) {
      if (!files.containsKey(file.toString())) {
        add(file, "");
      }
    }
  }

  /**
   * If the files differ from those in the list, deletes the classes and the outdated copies, which
   * the processor would find, and renews the list. Returns whether a class was deleted.
   */
  boolean discardStaleOutput(Path list) throws IOException {
    Properties before = new Properties();
    if (Files.exists(list)) {
      try (InputStream in = Files.newInputStream(list)) {
        before.load(in);
      }
    }
    if (before.equals(files)) {
      return false;
    }
    for (String file : before.stringPropertyNames()) {
      String state = before.getProperty(file);
      Path copy = Path.of(state.substring(state.indexOf(' ') + 1));
      // A list that was copied with its project names the other project's files.
      if (!state.equals(files.get(file)) && copy.normalize().startsWith(target)) {
        Files.deleteIfExists(copy);
      }
    }
    boolean deleted = false;
    for (Path file : classFiles) {
      deleted |= Files.deleteIfExists(file);
    }
    Files.createDirectories(target);
    try (OutputStream out = Files.newOutputStream(list)) {
      files.store(out, null);
    }
    return deleted;
  }

  private void add(Path file, String copy) throws IOException {
    if (!isJava(file)) {
      files.setProperty(
          file.toString(), Files.size(file) + "@" + Files.getLastModifiedTime(file) + " " + copy);
    }
  }

  private static boolean isJava(Path file) {
    return file.toString().endsWith(".java");
  }

  /** A folder that holds the build's own output, as the project's does, is read without it. */
  private List<Path> filesIn(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(folder.normalize(), FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> folder.startsWith(target) || !file.startsWith(target))
          .toList();
    }
  }
}
