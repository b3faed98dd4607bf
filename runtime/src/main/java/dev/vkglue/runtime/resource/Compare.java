package dev.vkglue.runtime.resource;

/** A test of a new value against a stored one, in the order of {@code VkCompareOp}. */
public enum Compare {
  NEVER,
  LESS,
  EQUAL,
  LESS_OR_EQUAL,
  GREATER,
  NOT_EQUAL,
  GREATER_OR_EQUAL,
  ALWAYS
}
