package dev.vkglue.benchmarks;

import dev.vkglue.annotations.VertexLayout;
import org.joml.Vector3f;

@VertexLayout
record Vertex(Vector3f position, Vector3f color) {}
