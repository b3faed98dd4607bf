package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.tessellation.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TessellationTest {
  private static final int[] LEVELS = {1, 3, 7, 32};

  private Photo photo;

  @BeforeAll
  void render() throws IOException {
    photo = new Photo(Picture.ofExample(Main::main, 1), xyz(0, 0, 24), xyz(0, 0, 0), 6);
  }

  @Test
  void eachLevelCutsAnEdgeIntoThatManyChords() {
    for (int globe = 0; globe < LEVELS.length; globe++) {
      int level = LEVELS[globe];
      // The upper edge that faces away from the middle of the picture, where perspective adds least
      // to the outline.
      double side = globe < 2 ? -1 : 1;
      for (int chord = 0; chord < level; chord++) {
        Vector3d from = xyz(side * chord, level - chord, 0).normalize();
        Vector3d middle = xyz(side * (chord + 1), level - chord - 1, 0).normalize().lerp(from, 0.5);
        assertThat(photo.at(center(globe).fma(0.98, middle))).isNotEqualTo(Picture.BLACK);
        photo.expect(center(globe).fma(1.025, middle), Picture.BLACK, 0);
      }
    }
  }

  @Test
  void levelOneKeepsTheFlatFacesAndLevel32IsRound() {
    Vector3d face = xyz(-1, 1, 1).normalize();
    for (double x : new double[] {-0.1, -0.4, -0.7}) {
      photo.expect(center(0).add(x, 0.2, 0.8 + x), sunlit(xyz(1, 0.3, 0.1), face), 2);
      Vector3d normal = xyz(x, 0.2, Math.sqrt(0.96 - x * x));
      photo.expect(center(3).add(normal), sunlit(xyz(0.1, 0.6, 1), normal), 5);
    }
  }

  private static Vector3d center(int globe) {
    return xyz(2.3 * (globe - 1.5), 0, 0);
  }
}
