package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.examples.Photo.encoded;
import static dev.vkglue.tests.examples.Photo.green;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.overlay.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OverlayTest {
  private static final int AMBER = encoded(xyz(1, 0.4, 0));

  /** What a panel lets through. */
  private static final double GLASS = 0.2;

  private Picture first;

  @BeforeAll
  void render() throws IOException {
    first = Picture.ofExample(Main::main, 1);
  }

  @Test
  void panelsBlendInOrderAndInLinearLight() {
    first.expect(400, 20, behind(400, 1), 1);
    first.expect(400, 115, behind(400, GLASS), 2);
    first.expect(400, 60, behind(400, GLASS * GLASS), 2);
    first.expect(385, 295, behind(385, GLASS * GLASS), 2);
    Vector3d bar = backdrop(602).mul(GLASS * 0.4).fma(0.6, xyz(0, 1, 0.4));
    first.expect(602, 470, encoded(bar), 2);
  }

  @Test
  void theScissorCutsAtThePixel() {
    // Row 0's bar starts at y = 86, and row 3's reaches x = 471.
    first.expect(200, 91, behind(200, GLASS), 2);
    first.expect(200, 92, AMBER, 1);
    first.expect(409, 200, AMBER, 1);
    first.expect(410, 200, behind(410, GLASS), 2);
    // The chart's bars reach y = 490, past a scissor of their own.
    assertThat(green(first.at(602, 479))).isGreaterThan(190);
    first.expect(602, 480, behind(602, GLASS), 2);
  }

  @Test
  void theListScrollsByAPixelEachFrame() throws IOException {
    Picture later = Picture.ofExample(Main::main, 11);
    later.expect(200, 111, behind(200, GLASS), 2);
    later.expect(200, 112, AMBER, 1);
    first.expect(200, 121, behind(200, GLASS), 2);
    first.expect(200, 122, AMBER, 1);
  }

  private static Vector3d backdrop(int x) {
    int stripe = x - x % 64;
    return xyz(stripe / 960.0, 0.2, 1 - stripe / 1920.0);
  }

  private static int behind(int x, double part) {
    return encoded(backdrop(x).mul(part));
  }
}
