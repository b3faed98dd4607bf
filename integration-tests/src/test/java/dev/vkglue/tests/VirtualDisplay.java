package dev.vkglue.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.Predicate;

/** An Xvfb server, whose screen can be seen from outside the program that draws on it. */
public final class VirtualDisplay implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  // Where the XWD header keeps its fields, and the size of each colour behind it.
  private static final int HEADER_SIZE = 0;
  private static final int BYTES_PER_LINE = 48;
  private static final int COLOR_COUNT = 76;
  private static final int COLOR_SIZE = 12;

  private final Process server;
  private final String name;
  private final Path screen;
  private final int width;
  private final int height;

  public VirtualDisplay(Path folder, int width, int height) throws IOException {
    this.width = width;
    this.height = height;
    this.screen = folder.resolve("Xvfb_screen0");
    this.server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-fbdir",
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    this.name = ":" + requireNonNull(server.inputReader(UTF_8).readLine(), "Xvfb did not start");
  }

  public Map<String, String> environment() {
    return Map.of("DISPLAY", name);
  }

  public Picture picture() throws IOException {
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(screen));
    int start = file.getInt(HEADER_SIZE) + file.getInt(COLOR_COUNT) * COLOR_SIZE;
    int line = file.getInt(BYTES_PER_LINE);
    file.order(ByteOrder.LITTLE_ENDIAN);
    return new Picture(
        width, height, (x, y) -> Picture.BLACK | file.getInt(start + y * line + 4 * x));
  }

  /** The first picture of the screen that passes a test. */
  public Picture awaitPicture(Predicate<Picture> test) throws IOException, InterruptedException {
    for (long end = System.nanoTime() + PATIENCE.toNanos();
        System.nanoTime() < end;
        Thread.sleep(50)) {
      Picture picture = picture();
      if (test.test(picture)) {
        return picture;
      }
    }
    throw new AssertionError("The screen never showed the expected picture.");
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
