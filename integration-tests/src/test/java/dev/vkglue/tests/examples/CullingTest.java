package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.examples.Photo.UP;
import static dev.vkglue.tests.examples.Photo.blue;
import static dev.vkglue.tests.examples.Photo.red;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.culling.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullingTest {
  private static final double RADIUS = 0.45;
  private static final double HALF_ANGLE = Math.toRadians(35);

  /** After several frames, a count that was not reset or a stale survivor would show. */
  @ParameterizedTest
  @ValueSource(ints = {1, 16})
  void justTheBallsThatTouchTheFrustumAreDrawn(int frames) throws IOException {
    Photo photo = new Photo(Picture.ofExample(Main::main, frames), xyz(0, 28, 22), xyz(0, 0, 2));
    double turn = Math.sin((frames - 1) / 60.0);
    int drawn = 0;
    for (int z = -14; z <= 14; z++) {
      for (int x = -19; x <= 19; x++) {
        Vector3d seen = xyz(x, 0, z - 13).rotateY(turn);
        double ahead = -seen.z;
        double pastSide = Math.abs(seen.x) * Math.cos(HALF_ANGLE) - ahead * Math.sin(HALF_ANGLE);
        double outside = Math.max(pastSide, Math.max(2 - ahead, ahead - 23));
        int pixel = photo.at(xyz(x, 0, z));
        // A culled ball leaves its grey mark in sight, and no ball is that dark in red and blue.
        boolean ball = Math.max(red(pixel), blue(pixel)) > red(sunlit(new Vector3d(0.15), UP)) + 2;
        if (Math.abs(outside - RADIUS) > 1e-3) {
          assertWithMessage("a ball at (%s, %s)", x, z).that(ball).isEqualTo(outside < RADIUS);
        }
        drawn += ball ? 1 : 0;
      }
    }
    assertThat(drawn).isGreaterThan(300);
  }
}
