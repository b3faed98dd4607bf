package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.runtime.window.WindowOptions;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A window under openbox; {@code -Dvkglue.resizes} says how often it is resized and minimised. */
@Tag("host-tools")
class ResizeTest {
  private static final int LARGEST = 200;
  private static final int SCREEN = 400;

  @TempDir Path folder;

  /** The colour spells the frame's size, so no stale or stretched picture passes for a new one. */
  public static void main(String[] args) {
    try (Gpu gpu = Gpu.create();
        Window window =
            Window.open(gpu, "Resized", LARGEST, LARGEST, new WindowOptions().srgb(false))) {
      window.run(
          frame ->
              frame.render(Clear.color(frame.width() / 255f, frame.height() / 255f, 1, 1)).close());
    }
  }

  @Test
  void aWindowGoesOnDrawingAtEachSizeAndAfterEachMinimisation() throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, SCREEN, SCREEN)) {
      Process openbox = start(display, "openbox", "--sm-disable", "--startup", "echo ready");
      try {
        assertThat(openbox.inputReader(UTF_8).lines().anyMatch("ready"::equals)).isTrue();
        xdotool(display, "mousemove", "0", "0");
        try (ChildProgram program =
            ChildProgram.start(folder, display.environment(), ResizeTest.class)) {
          resizeAndMinimise(display);
          assertThat(program.interrupt()).doesNotContain("Validation");
        }
      } finally {
        openbox.destroy();
      }
    }
  }

  private void resizeAndMinimise(VirtualDisplay display) throws Exception {
    awaitWindow(display, LARGEST, LARGEST);
    String window = xdotool(display, "search", "--name", "^Resized$");
    Random random = new Random(1);
    for (int i = 0; i < Integer.getInteger("vkglue.resizes", 10); i++) {
      int width = random.nextInt(120, LARGEST);
      int height = random.nextInt(20, LARGEST);
      xdotool(display, "windowsize", window, "" + width, "" + height);
      awaitWindow(display, width, height);
      xdotool(display, "windowminimize", window);
      display.awaitPicture(
          screen -> screen.count(pixel -> pixel == Picture.rgb(width, height, 255)) == 0);
      xdotool(display, "windowactivate", window);
      awaitWindow(display, width, height);
    }
  }

  private static void awaitWindow(VirtualDisplay display, int width, int height) throws Exception {
    int color = Picture.rgb(width, height, 255);
    display.awaitPicture(screen -> screen.count(pixel -> pixel == color) == (long) width * height);
  }

  private String xdotool(VirtualDisplay display, String... args) throws Exception {
    Process tool =
        start(display, Stream.concat(Stream.of("xdotool"), Stream.of(args)).toArray(String[]::new));
    String output = new String(tool.getInputStream().readAllBytes(), UTF_8);
    assertWithMessage(output).that(tool.waitFor()).isEqualTo(0);
    return output.strip();
  }

  private Process start(VirtualDisplay display, String... command) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().putAll(display.environment());
    builder.environment().put("HOME", folder.toString());
    return builder.start();
  }
}
