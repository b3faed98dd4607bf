package dev.vkglue.annotations;

/** How often a vertex stream advances. */
public enum Rate {
  /** Once for each vertex. */
  VERTEX,
  /** Once for each instance. */
  INSTANCE
}
