package dev.vkglue.example.shapes;

import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A camera that sees 45 degrees from top to bottom, with y up. */
public record Camera(Vector3fc eye, Vector3fc center) {
  /** From the world to Vulkan's clip space, whose y points down. */
  public Matrix4f matrix(float aspect) {
    return new Matrix4f()
        .scaling(1, -1, 1)
        .perspective((float) Math.toRadians(45), aspect, 0.5f, 200, true)
        .lookAt(eye, center, new Vector3f(0, 1, 0));
  }
}
