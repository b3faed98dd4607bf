package dev.vkglue.runtime.pipeline;

/** The way that a front face's corners run on the target, in the order of {@code VkFrontFace}. */
public enum Winding {
  COUNTER_CLOCKWISE,
  CLOCKWISE
}
