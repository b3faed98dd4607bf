package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.vkglue.example.triangle.Main;
import dev.vkglue.tests.ChildProgram;
import dev.vkglue.tests.Picture;
import dev.vkglue.tests.VirtualDisplay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriangleTest {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final double[][] CORNERS = {{1, 1}, {-1, 1}, {0, -1}};

  /** Pixels for each unit, 5 units from a camera that sees 60 degrees from top to bottom. */
  private static final double SCALE = HEIGHT / 2.0 / (5 * Math.tan(Math.toRadians(30)));

  @Test
  void theCornersAreRedGreenAndBlue() throws IOException {
    expectTriangle(Picture.ofExample(Main::main, 1), 0);
  }

  @Test
  void itTurnsByOneDegreeEachFrame() throws IOException {
    expectTriangle(Picture.ofExample(Main::main, 2), 1);
    expectTriangle(Picture.ofExample(Main::main, 91), 90);
  }

  @Test
  void withNoDisplayItWritesAFileAndSaysSo(@TempDir Path folder) throws Exception {
    try (ChildProgram program = ChildProgram.start(folder, Map.of(), Main.class)) {
      assertThat(program.finish()).contains("Wrote " + folder.toRealPath().resolve("triangle.png"));
    }
    expectTriangle(Picture.of(folder.resolve("triangle.png")), 0);
  }

  @Test
  @Tag("host-tools")
  void itTurnsInARealWindow(@TempDir Path folder) throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, WIDTH, HEIGHT);
        ChildProgram program = ChildProgram.start(folder, display.environment(), Main.class)) {
      Picture first = display.awaitPicture(picture -> angleOf(picture).isPresent());
      double angle = angleOf(first).orElseThrow();
      display.awaitPicture(
          picture ->
              angleOf(picture).stream()
                  .anyMatch(later -> Math.abs(Math.IEEEremainder(later - angle, 360)) > 10));
      // As Ctrl-C would: the exit must be clean in the middle of a frame.
      assertThat(program.interrupt()).doesNotContain("Validation");
    }
  }

  @Test
  @Tag("host-tools")
  void aNumberOfFramesEndsTheWindow(@TempDir Path folder) throws Exception {
    try (VirtualDisplay display = new VirtualDisplay(folder, WIDTH, HEIGHT);
        ChildProgram program =
            ChildProgram.start(folder, display.environment(), Main.class, "--frames", "20")) {
      assertThat(program.finish()).isEmpty();
    }
    assertThat(Files.exists(folder.resolve("triangle.png"))).isFalse();
  }

  /** The angle at which a picture is the whole triangle, if it is at any. */
  private static OptionalDouble angleOf(Picture picture) {
    return DoubleStream.iterate(0, angle -> angle < 360, angle -> angle + 0.25)
        .filter(
            angle -> {
              try {
                expectTriangle(picture, angle);
                return true;
              } catch (AssertionError other) {
                return false;
              }
            })
        .findFirst();
  }

  private static void expectTriangle(Picture picture, double degrees) {
    for (int corner = 0; corner < 3; corner++) {
      double[] weights = {0.04, 0.04, 0.04};
      weights[corner] = 0.92;
      expectAt(picture, degrees, weights);
      // Just inside and just outside an edge, near its end, where one degree moves it by two
      // pixels.
      for (double side : new double[] {0.006, -0.006}) {
        weights[(corner + 1) % 3] = 0.08 - side;
        weights[(corner + 2) % 3] = side;
        int[] at = pixel(degrees, weights);
        assertWithMessage("black at %s", Arrays.toString(at))
            .that(picture.at(at[0], at[1]) == Picture.BLACK)
            .isEqualTo(side < 0);
      }
    }
    expectAt(picture, degrees, new double[] {1 / 3.0, 1 / 3.0, 1 / 3.0});
    picture.expect(10, 10, Picture.BLACK);
  }

  private static void expectAt(Picture picture, double degrees, double[] weights) {
    int[] at = pixel(degrees, weights);
    picture.expect(
        at[0],
        at[1],
        Picture.rgb(Picture.srgb(weights[0]), Picture.srgb(weights[1]), Picture.srgb(weights[2])),
        4);
  }

  private static int[] pixel(double degrees, double[] weights) {
    double x = IntStream.range(0, 3).mapToDouble(i -> weights[i] * CORNERS[i][0]).sum();
    double y = IntStream.range(0, 3).mapToDouble(i -> weights[i] * CORNERS[i][1]).sum();
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    return new int[] {
      (int) (WIDTH / 2.0 + SCALE * (x * cos - y * sin)),
      (int) (HEIGHT / 2.0 - SCALE * (x * sin + y * cos))
    };
  }
}
