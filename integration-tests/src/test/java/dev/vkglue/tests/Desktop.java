package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** A virtual display with a window manager, a keyboard and a mouse. */
public final class Desktop implements AutoCloseable {
  public final VirtualDisplay display;

  private final Process manager;

  public Desktop(Path folder, int width, int height) throws IOException {
    display = new VirtualDisplay(folder, width, height);
    manager = start("openbox", "--sm-disable", "--startup", "echo ready");
    requireNonNull(manager.inputReader(UTF_8).readLine(), "openbox did not start");
  }

  /** Runs xdotool, and returns what it printed. */
  public String xdotool(String arguments) throws IOException, InterruptedException {
    Process tool = start(("xdotool " + arguments).split(" ", -1));
    assertWithMessage("%s ends", arguments).that(tool.waitFor(60, TimeUnit.SECONDS)).isTrue();
    assertWithMessage("the status of %s", arguments).that(tool.exitValue()).isEqualTo(0);
    return new String(tool.getInputStream().readAllBytes(), UTF_8).strip();
  }

  private Process start(String... command) throws IOException {
    ProcessBuilder launcher =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
    launcher.environment().putAll(display.environment());
    return launcher.start();
  }

  @Override
  public void close() {
    manager.destroy();
    display.close();
  }
}
