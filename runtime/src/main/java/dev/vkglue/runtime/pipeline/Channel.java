package dev.vkglue.runtime.pipeline;

/** A channel of a colour, in the order of {@code VkColorComponentFlagBits}. */
public enum Channel {
  RED,
  GREEN,
  BLUE,
  ALPHA
}
