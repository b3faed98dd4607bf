package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.examples.Photo.UP;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.instancing.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import java.util.stream.IntStream;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class InstancingTest {
  @Test
  void eachCubeHasItsOwnPlaceAndColour() throws IOException {
    Photo photo = new Photo(Picture.ofExample(Main::main, 7), xyz(0, 30, 34), xyz(0, 0, 4));
    int seen = 0;
    for (int z = -20; z <= 20; z++) {
      for (int x = -20; x <= 20; x++) {
        Vector3d top = xyz(x, heightOfTop(x, z), z);
        Vector2i pixel = photo.pixel(top);
        Vector3d ray = photo.ray(pixel.x, pixel.y);
        if (meetsTop(photo.eye, ray, x, z, 0.33) && !isHidden(photo.eye, ray, x, z)) {
          Vector3d color = xyz((x + 20) / 40.0, Math.pow((z + 20) / 40.0, 2), (20 - x) / 40.0);
          photo.expect(top, sunlit(color, UP), 1);
          seen++;
        }
      }
    }
    // The others are behind a crest of the wave.
    assertThat(seen).isGreaterThan(1400);
    photo.expect(xyz(22, 0, 0), Picture.BLACK, 0);
  }

  /** Whether the ray meets, or grazes, the top of a cube in the three rows in front. */
  private static boolean isHidden(Vector3dc eye, Vector3dc ray, int x, int z) {
    return IntStream.range(0, 9)
        .anyMatch(i -> meetsTop(eye, ray, x + i % 3 - 1, z + i / 3 + 1, 0.4));
  }

  /** After a tenth of a second. */
  private static double heightOfTop(int x, int z) {
    return 0.9 * Math.cos(0.55 * Math.hypot(x, z) - 0.2) + 0.38;
  }

  private static boolean meetsTop(Vector3dc eye, Vector3dc ray, int x, int z, double reach) {
    Vector3d hit = new Vector3d(eye).fma((heightOfTop(x, z) - eye.y()) / ray.y(), ray);
    return Math.max(Math.abs(hit.x - x), Math.abs(hit.z - z)) < reach;
  }
}
