package dev.vkglue.tests.examples;

import dev.vkglue.tests.Picture;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2i;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An example's picture, with the pinhole camera that says what each pixel must show. */
final class Photo {
  static final Vector3dc UP = new Vector3d(0, 1, 0);
  static final Vector3dc TO_SUN = new Vector3d(-2, 2, 1).normalize();

  final Picture picture;
  final Vector3dc eye;
  private final Vector3dc ahead;
  private final Vector3dc right;
  private final Vector3dc up;
  private final double focalLength;

  /** By a camera that sees 45 degrees from top to bottom. */
  Photo(Picture picture, Vector3dc eye, Vector3dc center) {
    this(picture, eye, center, 1);
  }

  Photo(Picture picture, Vector3dc eye, Vector3dc center, double zoom) {
    this.picture = picture;
    this.eye = eye;
    this.ahead = new Vector3d(center).sub(eye).normalize();
    this.right = new Vector3d(ahead).cross(UP).normalize();
    this.up = new Vector3d(right).cross(ahead);
    this.focalLength = zoom * picture.height() / 2 / Math.tan(Math.PI / 8);
  }

  static Vector3d xyz(double x, double y, double z) {
    return new Vector3d(x, y, z);
  }

  /** The stored form of a linear colour. */
  static int encoded(Vector3dc color) {
    return Picture.rgb(Picture.srgb(color.x()), Picture.srgb(color.y()), Picture.srgb(color.z()));
  }

  /** A matte colour under the examples' sky and sun. */
  static int sunlit(Vector3dc color, Vector3dc normal) {
    return encoded(new Vector3d(color).mul(0.2 + 0.8 * Math.max(0, normal.dot(TO_SUN))));
  }

  /** The distance to a tube of radius 0.25 around the unit circle at y = 0. */
  static double toRing(Vector3dc point) {
    return Math.hypot(Math.hypot(point.x(), point.z()) - 1, point.y()) - 0.25;
  }

  /** The least distance from a ray to a solid, which is negative if it goes through. */
  static double clearance(
      Vector3dc from, Vector3dc direction, ToDoubleFunction<Vector3dc> distance) {
    double least = Double.MAX_VALUE;
    for (double along = 0; along < 20; ) {
      double here = distance.applyAsDouble(new Vector3d(from).fma(along, direction));
      least = Math.min(least, here);
      along += Math.max(0.02, here / 2);
    }
    return least;
  }

  /** The direction through the middle of a pixel. */
  Vector3d ray(int x, int y) {
    return new Vector3d(ahead)
        .mul(focalLength)
        .fma(x + 0.5 - picture.width() / 2.0, right)
        .fma(picture.height() / 2.0 - y - 0.5, up)
        .normalize();
  }

  /** Where a pixel's ray meets y = 0. */
  Vector3d ground(int x, int y) {
    Vector3d ray = ray(x, y);
    return new Vector3d(eye).fma(-eye.y() / ray.y, ray);
  }

  Vector2i pixel(Vector3dc point) {
    Vector3d seen = new Vector3d(point).sub(eye);
    double scale = focalLength / seen.dot(ahead);
    return new Vector2i(
        (int) Math.floor(picture.width() / 2.0 + scale * seen.dot(right)),
        (int) Math.floor(picture.height() / 2.0 - scale * seen.dot(up)));
  }

  int at(Vector3dc point) {
    Vector2i pixel = pixel(point);
    return picture.at(pixel.x, pixel.y);
  }

  void expect(Vector3dc point, int color, int tolerance) {
    Vector2i pixel = pixel(point);
    picture.expect(pixel.x, pixel.y, color, tolerance);
  }

  static int red(int pixel) {
    return (pixel >> 16) & 0xFF;
  }

  static int green(int pixel) {
    return (pixel >> 8) & 0xFF;
  }

  static int blue(int pixel) {
    return pixel & 0xFF;
  }
}
