package dev.vkglue.example.shapes;

import dev.vkglue.runtime.Gpu;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Triangles on the host, counter-clockwise as seen from outside. */
public final class Shape {
  /** A point for each u and v from 0 to 1. From outside, u runs right where v runs up. */
  public interface Surface {
    Vector3d at(double u, double v);
  }

  private static final double TURN = 2 * Math.PI;

  private final List<MeshVertex> vertices = new ArrayList<>();
  private final List<Integer> indices = new ArrayList<>();

  private Shape() {}

  /** A grid of quads over a surface. */
  public static Shape of(int columns, int rows, Surface surface) {
    return new Shape().add(columns, rows, surface);
  }

  /** A square at y = 0 that faces up, from -1 to 1. */
  public static Shape floor() {
    return of(1, 1, (u, v) -> new Vector3d(2 * u - 1, 0, 1 - 2 * v));
  }

  /** A cube from -1 to 1. */
  public static Shape cube() {
    Shape cube = new Shape();
    for (int face = 0; face < 6; face++) {
      double aboutX = face < 4 ? 0 : (face - 4.5) * TURN / 2;
      double aboutY = face * TURN / 4;
      cube.add(
          1, 1, (u, v) -> new Vector3d(2 * u - 1, 2 * v - 1, 1).rotateX(aboutX).rotateY(aboutY));
    }
    return cube;
  }

  /** A sphere of radius 1, with that many quads from pole to pole. */
  public static Shape sphere(int rows) {
    return of(
        2 * rows, rows, (u, v) -> new Vector3d(0, -1, 0).rotateX(-v * TURN / 2).rotateY(u * TURN));
  }

  /** A tube around the circle of radius 1 at y = 0. */
  public static Shape ring(double tube) {
    return of(
        64,
        24,
        (u, v) -> new Vector3d(0, 0, tube).rotateX(-v * TURN).add(0, 0, 1).rotateY(u * TURN));
  }

  public List<MeshVertex> vertices() {
    return List.copyOf(vertices);
  }

  public int[] indices() {
    return indices.stream().mapToInt(Integer::intValue).toArray();
  }

  /** Copies it to a device. */
  public Mesh upload(Gpu gpu) {
    return new Mesh(gpu.buffer(MeshVertexGlue.LAYOUT, vertices), gpu.indices(indices()));
  }

  private Shape add(int columns, int rows, Surface surface) {
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        int here = vertices.size();
        int below = here - columns - 1;
        if (row > 0 && column > 0) {
          Collections.addAll(indices, below - 1, below, here, below - 1, here, here - 1);
        }
        vertices.add(vertex(surface, (double) column / columns, (double) row / rows));
      }
    }
    return this;
  }

  private static MeshVertex vertex(Surface surface, double u, double v) {
    double step = 1e-5;
    // A pole has no tangent along u, so the normal is taken just beside it.
    double inside = Math.max(2 * step, Math.min(v, 1 - 2 * step));
    Vector3d right = surface.at(u + step, inside).sub(surface.at(u - step, inside));
    Vector3d up = surface.at(u, inside + step).sub(surface.at(u, inside - step));
    return new MeshVertex(
        surface.at(u, v).get(new Vector3f()),
        right.cross(up).normalize().get(new Vector3f()),
        new Vector2f((float) u, (float) v));
  }
}
