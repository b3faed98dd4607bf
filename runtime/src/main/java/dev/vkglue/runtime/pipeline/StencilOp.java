package dev.vkglue.runtime.pipeline;

/** What happens to a stencil value, in the order of {@code VkStencilOp}. */
public enum StencilOp {
  KEEP,
  ZERO,
  REPLACE,
  INCREMENT_AND_CLAMP,
  DECREMENT_AND_CLAMP,
  INVERT,
  INCREMENT_AND_WRAP,
  DECREMENT_AND_WRAP
}
