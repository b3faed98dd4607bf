package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.examples.Photo.TO_SUN;
import static dev.vkglue.tests.examples.Photo.UP;
import static dev.vkglue.tests.examples.Photo.clearance;
import static dev.vkglue.tests.examples.Photo.encoded;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.toRing;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.shadows.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ShadowsTest {
  private static final int FRAMES = 13;
  private static final double TURN = (FRAMES - 1) / 60.0;
  private static final double MARGIN = 0.05;

  @Test
  void theFloorIsDarkJustWhereASolidHidesTheSun() throws IOException {
    Photo photo = new Photo(Picture.ofExample(Main::main, FRAMES), xyz(0, 6, 8), xyz(0, 0.5, 0));
    int shadowed = 0;
    for (int y = 0; y < photo.picture.height(); y += 6) {
      for (int x = 0; x < photo.picture.width(); x += 6) {
        double toSun = clearance(photo.ground(x, y), TO_SUN, ShadowsTest::toSolids);
        if (Math.abs(toSun) > MARGIN
            && clearance(photo.eye, photo.ray(x, y), ShadowsTest::toSolids) > MARGIN) {
          int expected =
              toSun < 0 ? encoded(new Vector3d(0.7 * 0.2)) : sunlit(new Vector3d(0.7), UP);
          photo.picture.expect(x, y, expected, 2);
          shadowed += toSun < 0 ? 1 : 0;
        }
      }
    }
    assertThat(shadowed).isGreaterThan(200);
    // The sun shines through the ring's hole, and the cube does not shadow its own top.
    photo.expect(xyz(1, 0, 1.25), sunlit(new Vector3d(0.7), UP), 2);
    photo.expect(xyz(2.5, 2, -2), sunlit(xyz(0.1, 0.4, 0.9), UP), 2);
  }

  private static double toSolids(Vector3dc point) {
    double sphere = point.distance(-3.5, 1.5, -1) - 1;
    double ring = toRing(new Vector3d(point).sub(-0.5, 1.5, 2).rotateZ(-TURN));
    Vector3d inCube = new Vector3d(point).sub(2.5, 1, -2).rotateY(-TURN).absolute();
    return Math.min(Math.min(sphere, ring), inCube.get(inCube.maxComponent()) - 1);
  }
}
