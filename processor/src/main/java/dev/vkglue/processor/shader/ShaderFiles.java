package dev.vkglue.processor.shader;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.diag.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds shader files under the roots. Their paths have forward slashes, and no leading one. */
final class ShaderFiles {
  private static final int MAX_BYTES = 64 << 20;

  private final List<Path> roots;
  private final Consumer<Path> sought;
  private final Map<String, Path> found = new HashMap<>();

  ShaderFiles(List<Path> roots, Consumer<Path> sought) {
    this.roots = roots;
    this.sought = sought;
  }

  /** The path that {@code name} has when it is written in {@code folder}. */
  static String resolve(String folder, String name) {
    String slashed = name.replace('\\', '/');
    Deque<String> parts = new ArrayDeque<>();
    for (String part :
        (slashed.startsWith("/") ? slashed : folder + "/" + slashed).split("/", -1)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.add(part);
      }
    }
    return String.join("/", parts);
  }

  static String folder(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  /** A source file's text, without a byte-order mark and with plain line ends. */
  static String text(String path, byte[] content) {
    String text = new String(content, UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new ShaderFault(
          Message.UNREADABLE_SHADER,
          path,
          "it holds zero bytes, as UTF-16 and binary files do",
          "UTF-8 text, or end its name in .spv if it is SPIR-V");
    }
    return text.substring(text.startsWith("\uFEFF") ? 1 : 0)
        .lines()
        .collect(joining("\n", "", "\n"));
  }

  Optional<byte[]> read(String path) {
    for (Path file : candidates(path)) {
      sought.accept(file);
      if (Files.isRegularFile(file)) {
        found.put(path, file);
        try {
          if (Files.size(file) > MAX_BYTES) {
            throw new ShaderFault(
                Message.TOO_LARGE, path, "64 MiB for a shader file", "Move its data to a buffer");
          }
          return Optional.of(Files.readAllBytes(file));
        } catch (IOException e) {
          throw new ShaderFault(
              Message.UNREADABLE_SHADER, path, e.toString(), "a file that the build may read");
        }
      }
    }
    return Optional.empty();
  }

  /** Compiler output, with the whole path of each file that starts a line, for editors to open. */
  String withWholePaths(String output) {
    return output
        .lines()
        .map(
            line ->
                found.entrySet().stream()
                    .filter(file -> line.startsWith(file.getKey() + ":"))
                    .map(file -> file.getValue() + line.substring(file.getKey().length()))
                    .findFirst()
                    .orElse(line))
        .collect(joining("\n", "", output.endsWith("\n") ? "\n" : ""));
  }

  /** The fault of a file that is at none of the paths, with the nearest name that exists. */
  ShaderFault missing(String what, List<String> paths, Collection<String> otherNames) {
    List<Path> places =
        paths.stream().flatMap(path -> candidates(path).stream()).distinct().toList();
    String wanted = paths.get(0).substring(paths.get(0).lastIndexOf('/') + 1);
    Stream<String> names =
        places.stream()
            .map(file -> file.toAbsolutePath().getParent())
            .filter(Objects::nonNull)
            .flatMap(
                folder ->
                    Arrays.stream(
                        Objects.requireNonNullElse(folder.toFile().list(), new String[0])))
            .filter(name -> !name.endsWith(".java") && !name.endsWith(".class"));
    String advice =
        Stream.concat(names, otherNames.stream())
            .sorted()
            .min(Comparator.comparingInt(name -> distance(name, wanted)))
            .filter(name -> distance(name, wanted) <= wanted.length() / 2)
            .map(name -> "Did you mean " + name + "?")
            .orElse("Put it in one of those places, or name its root in -Avkglue.shaderRoots.");
    return new ShaderFault(
        Message.MISSING_SHADER,
        what,
        places.stream().map(file -> "\n    " + file).collect(joining()),
        advice);
  }

  private List<Path> candidates(String path) {
    try {
      return roots.stream().map(root -> root.resolve(path).normalize()).toList();
    } catch (InvalidPathException e) {
      throw new ShaderFault(
          Message.UNREADABLE_SHADER,
          path,
          "this system, or its locale, allows no such file name",
          "a file with a plainer name, or build under a UTF-8 locale");
    }
  }

  /** The edits from one name to another, whatever their letter case. */
  private static int distance(String first, String second) {
    int[] row = IntStream.rangeClosed(0, second.length()).toArray();
    for (int i = 0; i < first.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 0; j < second.length(); j++) {
        int change = diagonal + (first.regionMatches(true, i, second, j, 1) ? 0 : 1);
        diagonal = row[j + 1];
        row[j + 1] = Math.min(change, Math.min(row[j], row[j + 1]) + 1);
      }
    }
    return row[second.length()];
  }
}
