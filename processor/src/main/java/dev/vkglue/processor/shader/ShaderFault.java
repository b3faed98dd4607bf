package dev.vkglue.processor.shader;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Why a shader has no SPIR-V. It travels from the child JVM, and becomes a problem on the pipeline.
 */
final class ShaderFault extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Message kind;
  private final String[] arguments;

  ShaderFault(Message kind, String... arguments) {
    super(null, null, false, false);
    this.kind = kind;
    this.arguments = arguments;
  }

  /** The problem, with each argument rewritten. */
  Problem on(Site site, UnaryOperator<String> rewrite) {
    return kind.on(site, Arrays.stream(arguments).map(rewrite).toArray());
  }
}
