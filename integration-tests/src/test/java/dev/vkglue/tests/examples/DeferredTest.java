package dev.vkglue.tests.examples;

import static dev.vkglue.tests.examples.Photo.UP;
import static dev.vkglue.tests.examples.Photo.clearance;
import static dev.vkglue.tests.examples.Photo.encoded;
import static dev.vkglue.tests.examples.Photo.xyz;

import dev.vkglue.example.deferred.Main;
import dev.vkglue.tests.Picture;
import java.io.IOException;
import org.joml.Vector2d;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DeferredTest {
  private static final int FRAMES = 3;
  private static final int LIGHTS = 12;

  private Photo photo;

  @BeforeAll
  void render() throws IOException {
    photo = new Photo(Picture.ofExample(Main::main, FRAMES), xyz(0, 8, 10), xyz(0, 0, 0.5));
  }

  @Test
  void theFloorSumsAllLightsAndIsToneMapped() {
    for (int y = 0; y < photo.picture.height(); y += 12) {
      for (int x = 0; x < photo.picture.width(); x += 12) {
        if (clearance(photo.eye, photo.ray(x, y), DeferredTest::toSolids) > 0.03) {
          photo.picture.expect(x, y, developed(x, y, radiance(photo.ground(x, y), UP)), 2);
        }
      }
    }
  }

  @Test
  void theLargeSphereIsLitByItsOwnNormalsAndDepths() {
    Vector3d center = xyz(0, 1, 0);
    Vector3d toCenter = new Vector3d(center).sub(photo.eye);
    Vector2i middle = photo.pixel(center);
    for (int y = middle.y - 30; y <= middle.y + 30; y += 10) {
      for (int x = middle.x - 30; x <= middle.x + 30; x += 10) {
        Vector3d ray = photo.ray(x, y);
        double nearest = toCenter.dot(ray);
        double along = nearest - Math.sqrt(1 - toCenter.lengthSquared() + nearest * nearest);
        Vector3d point = new Vector3d(photo.eye).fma(along, ray);
        // The mesh's flat faces lie a little inside the sphere.
        photo.picture.expect(
            x, y, developed(x, y, radiance(point, new Vector3d(point).sub(center))), 6);
      }
    }
  }

  private static double angle(int light) {
    return 2 * Math.PI * light / LIGHTS;
  }

  private static Vector3d position(int light) {
    return xyz(light % 2 == 0 ? 5 : 2, 0.7, 0).rotateY(angle(light) + (FRAMES - 1) / 120.0);
  }

  private static Vector3d radiance(Vector3dc point, Vector3dc normal) {
    Vector3d sum = new Vector3d();
    for (int light = 0; light < LIGHTS; light++) {
      Vector3d toLight = position(light).sub(point);
      double strength = Math.max(0, toLight.dot(normal)) / Math.pow(toLight.length(), 3);
      for (int channel = 0; channel < 3; channel++) {
        double color = Math.pow(Math.cos(angle(light) / 2 - Math.PI * channel / 3), 6);
        sum.setComponent(channel, sum.get(channel) + strength * color);
      }
    }
    return sum;
  }

  private static int developed(int x, int y, Vector3dc radiance) {
    double vignette = 1 - 0.4 * Vector2d.lengthSquared((x + 0.5) / 480 - 1, (y + 0.5) / 270 - 1);
    return encoded(new Vector3d(radiance).div(new Vector3d(1).add(radiance)).mul(vignette));
  }

  private static double toSolids(Vector3dc point) {
    double least = point.distance(0, 1, 0) - 1;
    for (int i = 0; i < 10; i++) {
      least = Math.min(least, point.distance(xyz(3.5, 0.5, 0).rotateY(Math.PI * i / 5)) - 0.5);
    }
    for (int light = 0; light < LIGHTS; light++) {
      least = Math.min(least, point.distance(position(light)) - 0.1);
    }
    return least;
  }
}
