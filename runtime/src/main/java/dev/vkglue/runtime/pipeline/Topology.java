package dev.vkglue.runtime.pipeline;

/** How vertices make primitives, in the order of {@code VkPrimitiveTopology}. */
public enum Topology {
  POINTS,
  LINES,
  LINE_STRIP,
  TRIANGLES,
  TRIANGLE_STRIP,
  TRIANGLE_FAN,
  LINES_WITH_ADJACENCY,
  LINE_STRIP_WITH_ADJACENCY,
  TRIANGLES_WITH_ADJACENCY,
  TRIANGLE_STRIP_WITH_ADJACENCY
}
