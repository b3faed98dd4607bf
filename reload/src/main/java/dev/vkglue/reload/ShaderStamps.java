package dev.vkglue.reload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.processor.model.PipelineModel;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Notices a change to any file that a pipeline's shaders may read. That takes in the places where a
 * file is sought but missing, and includes that the preprocessor skips.
 */
final class ShaderStamps {
  /** A name without its stage before it and its entry point behind. */
  private static final Pattern SHADER = Pattern.compile("^\\w+:|#[\\w.]+$");

  /** Any quoted name, since a macro may hold the one that is included. */
  private static final Pattern INCLUDE = Pattern.compile("\"([^\"\\n]+)\"|include\\s*<([^>\\n]+)>");

  private record Stamp(long modified, long size) {
    static Stamp of(File file) {
      return new Stamp(file.lastModified(), file.length());
    }
  }

  private final Map<File, Stamp> stamps = new HashMap<>();
  private boolean changing;

  /** Finds the files anew. It comes before compiling, so that no save is missed. */
  void follow(PipelineModel pipeline, List<Path> roots) {
    stamps.clear();
    String folder = pipeline.name().packageName().replace('.', '/');
    String defines = String.join("\n", pipeline.defines().values());
    for (String shader : pipeline.shaders()) {
      follow(folder, SHADER.matcher(shader).replaceAll(""), roots, defines);
    }
  }

  /** An editor may save in several steps, so this waits for one look without a change. */
  boolean haveSettledAfterChange() {
    boolean before = changing;
    changing = false;
    stamps.replaceAll(
        (file, old) -> {
          Stamp now = Stamp.of(file);
          changing |= !now.equals(old);
          return now;
        });
    return before && !changing;
  }

  private void follow(String folder, String name, List<Path> roots, String defines) {
    for (Path root : roots) {
      for (String from : List.of(folder, "")) {
        try {
          Path file = Path.of(root.toString(), from, name.replace('\\', '/')).normalize();
          if (stamps.putIfAbsent(file.toFile(), Stamp.of(file.toFile())) == null
              && Files.isRegularFile(file)) {
            String beside = root.relativize(file.getParent()).toString();
            INCLUDE
                .matcher(new String(Files.readAllBytes(file), UTF_8) + "\n" + defines)
                .results()
                .forEach(
                    found ->
                        follow(
                            beside,
                            Objects.requireNonNullElse(found.group(1), found.group(2)),
                            roots,
                            defines));
          }
        } catch (IOException | InvalidPathException e) {
          // It is a quoted text that names no file, or a file of which the compiler will complain.
        }
      }
    }
  }
}
