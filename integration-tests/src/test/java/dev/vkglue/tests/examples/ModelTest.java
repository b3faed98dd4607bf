package dev.vkglue.tests.examples;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.vkglue.tests.examples.Photo.UP;
import static dev.vkglue.tests.examples.Photo.blue;
import static dev.vkglue.tests.examples.Photo.clearance;
import static dev.vkglue.tests.examples.Photo.encoded;
import static dev.vkglue.tests.examples.Photo.green;
import static dev.vkglue.tests.examples.Photo.red;
import static dev.vkglue.tests.examples.Photo.sunlit;
import static dev.vkglue.tests.examples.Photo.toRing;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.model.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ModelTest {
  private static final int SKY = encoded(xyz(0.2, 0.45, 0.9));

  /** The linear value of the sRGB byte 0x80. */
  private static final double DARK_CHECK = 0.2159;

  private Photo photo;

  @BeforeAll
  void render() throws IOException {
    photo = new Photo(Picture.ofExample(Main::main, 1), xyz(0, 2, 6), xyz(0, 1.5, 0));
  }

  @Test
  void theFloorRepeatsItsChecks() {
    for (int z = -1; z < 1; z++) {
      for (int x = -2; x < 2; x++) {
        photo.expect(xyz(x + 0.5, 0, z + 0.5), floor((x + z) % 2 == 0 ? DARK_CHECK : 1), 2);
      }
    }
  }

  @Test
  void mipmapsAverageTheChecksFarAway() {
    for (double x = 28; x < 42; x += 0.25) {
      photo.expect(xyz(x, 0, -55), floor((1 + DARK_CHECK) / 2), 4);
    }
  }

  @Test
  void whereLinksOverlapTheNearerShows() {
    Set<List<Integer>> overlaps = new HashSet<>();
    for (int y = 130; y < 380; y += 4) {
      for (int x = 330; x < 630; x += 4) {
        Vector3d ray = photo.ray(x, y);
        double[] clearances =
            IntStream.range(0, 3).mapToDouble(link -> clearanceOf(link, ray)).toArray();
        List<Integer> nearestFirst =
            IntStream.range(0, 3)
                .filter(link -> clearances[link] < 0)
                .boxed()
                .sorted(Comparator.comparing(link -> depthOf(link, ray)))
                .toList();
        if (nearestFirst.size() == 2
            && Arrays.stream(clearances).allMatch(c -> Math.abs(c) > 0.04)) {
          overlaps.add(nearestFirst);
          assertWithMessage("the link at (%s, %s)", x, y)
              .that(linkOf(photo.picture.at(x, y)))
              .isEqualTo(nearestFirst.get(0));
        }
      }
    }
    assertThat(overlaps)
        .containsExactly(List.of(0, 1), List.of(1, 0), List.of(1, 2), List.of(2, 1));
  }

  @Test
  void edgesAgainstTheSkyAreBlended() {
    // Against the sky, a link's blue is at most 56 and the sky's is 243. Only coverage gives
    // others.
    int blended = 0;
    for (int x = 240; x < 720; x++) {
      int y = 0;
      while (Math.abs(blue(photo.picture.at(x, y)) - blue(SKY)) <= 1) {
        y++;
      }
      assertWithMessage("the top of the chain").that(y).isLessThan(220);
      blended += blue(photo.picture.at(x, y)) > 100 ? 1 : 0;
    }
    // With four samples, an edge leaves about three of four first pixels partly covered.
    assertThat(blended).isGreaterThan(480 / 2);
  }

  private static int floor(double check) {
    return sunlit(new Vector3d(0.6 * check), UP);
  }

  /** Red, gold or green. */
  private static int linkOf(int pixel) {
    double ratio = (double) green(pixel) / red(pixel);
    return ratio < 0.5 ? 0 : ratio < 1.5 ? 1 : 2;
  }

  private static double toLink(int link, Vector3dc point) {
    return toRing(
        new Vector3d(point)
            .sub(1.45 * (link - 1), 1.7, 0)
            .rotateX(-Math.toRadians(45 + 90 * link)));
  }

  private double clearanceOf(int link, Vector3dc ray) {
    return clearance(photo.eye, ray, point -> toLink(link, point));
  }

  private double depthOf(int link, Vector3dc ray) {
    return DoubleStream.iterate(4, along -> along < 9, along -> along + 0.01)
        .filter(along -> toLink(link, new Vector3d(photo.eye).fma(along, ray)) < 0)
        .findFirst()
        .orElse(9);
  }
}
