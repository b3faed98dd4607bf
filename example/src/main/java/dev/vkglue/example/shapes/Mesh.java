package dev.vkglue.example.shapes;

import dev.vkglue.runtime.resource.Buffer;
import dev.vkglue.runtime.resource.IndexBuffer;

/** Triangles on a device. */
public record Mesh(Buffer<MeshVertex> vertices, IndexBuffer indices) implements AutoCloseable {
  @Override
  public void close() {
    vertices.close();
    indices.close();
  }
}
