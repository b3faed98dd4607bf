package dev.vkglue.tests.faults;

import static com.google.common.truth.Truth.assertThat;

import dev.vkglue.runtime.Gpu;
import dev.vkglue.runtime.resource.Clear;
import dev.vkglue.runtime.window.Window;
import dev.vkglue.runtime.window.WindowOptions;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Desktop;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.VirtualDisplay;
import java.nio.file.Path;
import java.util.Random;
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
    try (Desktop desktop = new Desktop(folder, SCREEN, SCREEN);
        ChildProgram program =
            ChildProgram.start(folder, desktop.display.environment(), ResizeTest.class)) {
      desktop.xdotool("mousemove 0 0");
      resizeAndMinimise(desktop);
      assertThat(program.interrupt()).doesNotContain("Validation");
    }
  }

  private static void resizeAndMinimise(Desktop desktop) throws Exception {
    VirtualDisplay display = desktop.display;
    awaitWindow(display, LARGEST, LARGEST);
    String window = desktop.xdotool("search --name ^Resized$");
    Random random = new Random(1);
    for (int i = 0; i < Integer.getInteger("vkglue.resizes", 10); i++) {
      int width = random.nextInt(120, LARGEST);
      int height = random.nextInt(20, LARGEST);
      desktop.xdotool("windowsize " + window + " " + width + " " + height);
      awaitWindow(display, width, height);
      desktop.xdotool("windowminimize " + window);
      display.awaitPicture(
          screen -> screen.count(pixel -> pixel == Picture.rgb(width, height, 255)) == 0);
      desktop.xdotool("windowactivate " + window);
      awaitWindow(display, width, height);
    }
  }

  private static void awaitWindow(VirtualDisplay display, int width, int height) throws Exception {
    int color = Picture.rgb(width, height, 255);
    display.awaitPicture(screen -> screen.count(pixel -> pixel == color) == (long) width * height);
  }
}
