package dev.vkglue.runtime.pipeline;

/** What of a triangle is drawn, in the order of {@code VkPolygonMode}. */
public enum PolygonMode {
  FILL,
  LINE,
  POINT
}
