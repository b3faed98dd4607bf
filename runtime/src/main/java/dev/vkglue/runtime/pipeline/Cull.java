package dev.vkglue.runtime.pipeline;

/** Which triangles are left out, in the order of {@code VkCullModeFlagBits}. */
public enum Cull {
  NONE,
  FRONT,
  BACK
}
