package dev.vkglue.runtime.pipeline;

/** How two weighted colours are joined, in the order of {@code VkBlendOp}. */
public enum BlendOp {
  ADD,
  SUBTRACT,
  REVERSE_SUBTRACT,
  MIN,
  MAX
}
