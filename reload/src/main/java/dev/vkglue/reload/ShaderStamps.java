package dev.vkglue.reload;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Notices a change to any file that a pipeline's shaders read, or to a place where one was sought
 * in vain.
 */
final class ShaderStamps {
  private record Stamp(long modified, long size) {
    static Stamp of(File file) {
      return new Stamp(file.lastModified(), file.length());
    }
  }

  private final Map<File, Stamp> stamps = new HashMap<>();
  private boolean changing;

  void forget() {
    stamps.clear();
  }

  /** It must come before the file is first read, so that no save is missed. */
  void follow(Path file) {
    stamps.computeIfAbsent(file.toFile(), Stamp::of);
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
}
