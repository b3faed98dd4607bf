package dev.vkglue.tests;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vkglue.runtime.resource.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Pixels to make assertions on, each as {@code 0xAARRGGBB}. */
public record Picture(int width, int height, IntBinaryOperator argb) {
  public static final int BLACK = 0xFF000000;
  public static final int RED = 0xFFFF0000;
  public static final int GREEN = 0xFF00FF00;
  public static final int BLUE = 0xFF0000FF;
  public static final int WHITE = 0xFFFFFFFF;

  /** Reads a texture of RGBA8 back. */
  public static Picture of(Texture texture) {
    return of(texture.read(), texture.width());
  }

  /** Rows of RGBA8. */
  public static Picture of(ByteBuffer rgba, int width) {
    ByteBuffer pixels = rgba.duplicate().order(ByteOrder.BIG_ENDIAN);
    return new Picture(
        width,
        pixels.limit() / 4 / width,
        (x, y) -> Integer.rotateRight(pixels.getInt(4 * (y * width + x)), 8));
  }

  /** Decodes a file with the JDK, which shares no code with the runtime's writer. */
  public static Picture of(Path file) throws IOException {
    BufferedImage image = ImageIO.read(file.toFile());
    return new Picture(image.getWidth(), image.getHeight(), image::getRGB);
  }

  /** Runs an example without a window, under validation, and returns its last frame. */
  public static Picture ofExample(Consumer<String[]> main, int frames) throws IOException {
    assertWithMessage("VKGLUE_VALIDATION").that(System.getenv("VKGLUE_VALIDATION")).isEqualTo("1");
    Path file = Files.createTempFile("example", ".png");
    PrintStream original = System.err;
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    System.setErr(new PrintStream(errors, true, UTF_8));
    try {
      main.accept(new String[] {"--frames", String.valueOf(frames), "--output", file.toString()});
      assertWithMessage("validation messages").that(errors.toString(UTF_8)).isEmpty();
      return of(file);
    } finally {
      System.setErr(original);
      Files.delete(file);
    }
  }

  public int at(int x, int y) {
    return argb.applyAsInt(x, y);
  }

  public long count(IntPredicate test) {
    return IntStream.range(0, width * height)
        .map(i -> at(i % width, i / width))
        .filter(test)
        .count();
  }

  /** Asserts that no channel of a pixel is further than a tolerance from the expected one. */
  public void expect(int x, int y, int expected, int tolerance) {
    int actual = at(x, y);
    int distance =
        IntStream.of(0, 8, 16, 24)
            .map(shift -> Math.abs(((actual >> shift) & 0xFF) - ((expected >> shift) & 0xFF)))
            .max()
            .orElseThrow();
    assertWithMessage(
            "the distance of %s at (%s, %s) from %s",
            Integer.toHexString(actual), x, y, Integer.toHexString(expected))
        .that(distance)
        .isAtMost(tolerance);
  }

  public void expect(int x, int y, int expected) {
    expect(x, y, expected, 0);
  }

  /** The byte that an sRGB format stores for a linear value, by the formula of IEC 61966-2-1. */
  public static int srgb(double linear) {
    return (int)
        Math.round(
            255
                * (linear <= 0.0031308
                    ? 12.92 * linear
                    : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055));
  }

  public static int rgb(int red, int green, int blue) {
    return BLACK | (red << 16) | (green << 8) | blue;
  }
}
