package dev.vkglue.example.shapes;

import dev.vkglue.annotations.VertexLayout;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** A point of a surface. */
@VertexLayout
public record MeshVertex(Vector3f position, Vector3f normal, Vector2f uv) {}
