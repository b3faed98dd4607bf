package dev.vkglue.processor.model;

import dev.vkglue.processor.diag.Problem;

/** A generated include: its text, or why it has none. */
public sealed interface GlslInclude {
  /** GLSL that any stage can include. */
  record Text(String glsl) implements GlslInclude {}

  /** The problem that a shader meets if it includes the file. */
  record Impossible(Problem problem) implements GlslInclude {}
}
