package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.Extent;
import java.util.List;

/**
 * A pipeline with its shaders, and what compiling and checking them found.
 *
 * @param shaders those that compiled, in the order of their stages
 * @param limits what only the builder can check, once it has the constants
 */
public record CheckedPipeline(
    PipelineModel model,
    List<CompiledShader> shaders,
    List<Problem> problems,
    List<LengthLimit> limits) {
  /** An array that a specialization constant sizes, and the most that Java gives it. */
  public record LengthLimit(String array, Extent extent, int most) {}

  /** Whether every shader compiled and agrees with the Java. */
  public boolean passed() {
    return problems.stream().noneMatch(Problem::isError);
  }
}
