package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * A main class in a JVM of its own, under validation and with no display but the one it is given.
 */
public final class ChildProgram implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 300;
  private static final int TERMINATED = 143;

  private final Process process;
  private final Path log;

  private ChildProgram(Process process, Path log) {
    this.process = process;
    this.log = log;
  }

  public static ChildProgram start(
      Path folder, Map<String, String> environment, Class<?> main, String... args)
      throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(args));
    Path log = Files.createTempFile(folder, "program", ".log");
    ProcessBuilder launcher =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    launcher
        .environment()
        .keySet()
        .removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
    launcher
        .environment()
        .putAll(Map.of("VKGLUE_VALIDATION", "1", "XDG_RUNTIME_DIR", folder.toString()));
    launcher.environment().putAll(environment);
    return new ChildProgram(launcher.start(), log);
  }

  /** What it has printed so far. */
  public String output() throws IOException {
    return Files.readString(log);
  }

  /** Waits for it to end well, and returns what it printed. */
  public String finish() throws IOException, InterruptedException {
    return finish(0);
  }

  public String finish(int status) throws IOException, InterruptedException {
    assertWithMessage("it ends").that(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
    assertWithMessage("the exit status, after: %s", output())
        .that(process.exitValue())
        .isEqualTo(status);
    return output();
  }

  /** Asks the JVM to exit, and returns what it printed. A crash gives another status. */
  public String interrupt() throws IOException, InterruptedException {
    process.destroy();
    return finish(TERMINATED);
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
