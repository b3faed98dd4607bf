package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.PipelineShaders;
import dev.vkglue.processor.shader.Stage;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The whole check of one pipeline, as a pure function. */
public final class PipelineCheck {
  private PipelineCheck() {}

  /**
   * Compares a pipeline with its shaders. Where some did not compile, it leaves out whatever they
   * could have a say in.
   */
  public static CheckedPipeline check(PipelineModel pipeline, PipelineShaders.Outcome outcome) {
    Verdict verdict = new Verdict();
    outcome.problems().forEach(verdict::add);
    compare(pipeline, outcome.compiled(), verdict);
    return verdict.on(pipeline, outcome.compiled());
  }

  private static void compare(
      PipelineModel pipeline, List<CompiledShader> shaders, Verdict verdict) {
    boolean complete = shaders.size() == pipeline.shaders().size();
    Optional<String> wrongStages = complete ? wrongStages(pipeline, shaders) : Optional.empty();
    if (wrongStages.isPresent()) {
      verdict.add(
          Message.BAD_STAGES.on(pipeline.site(), pipeline.name().simpleName(), wrongStages.get()));
      return;
    }
    Drafts drafts = new Drafts(pipeline);
    boolean lacksVertices = false;
    if (!shaders.isEmpty() && shaders.get(0).stage() == Stage.VERTEX) {
      lacksVertices = !new VertexCheck(pipeline, shaders.get(0), drafts, verdict).check();
    }
    ResourceCheck resources = new ResourceCheck(pipeline, shaders, drafts, verdict);
    resources.check();
    ConstantCheck.check(pipeline, shaders, complete, verdict);
    if (complete) {
      resources.warnOfUnused();
      for (int i = 1; i < shaders.size(); i++) {
        StageCheck.check(pipeline.site(), shaders.get(i - 1), shaders.get(i), verdict);
      }
    }
    // The vertex buffer that is missing would also say how much to draw.
    if (!lacksVertices) {
      pipeline.methods().forEach(method -> requireCount(pipeline, method, verdict));
    }
  }

  private static Optional<String> wrongStages(
      PipelineModel pipeline, List<CompiledShader> shaders) {
    Set<Stage> stages = EnumSet.noneOf(Stage.class);
    for (CompiledShader shader : shaders) {
      if (!stages.add(shader.stage())) {
        return Optional.of("has a second " + shader.stage().ending() + " shader, " + shader.name());
      }
      if (pipeline.compute() != (shader.stage() == Stage.COMPUTE)) {
        return Optional.of(
            "cannot run " + shader.name() + ", a " + shader.stage().ending() + " shader");
      }
    }
    if (!pipeline.compute() && !stages.contains(Stage.VERTEX)) {
      return Optional.of("has no vertex shader");
    }
    return stages.contains(Stage.TESSELLATION_CONTROL)
            == stages.contains(Stage.TESSELLATION_EVALUATION)
        ? Optional.empty()
        : Optional.of("has only one of the two tessellation shaders");
  }

  private static void requireCount(PipelineModel pipeline, Method method, Verdict verdict) {
    if (method.steps().stream()
            .noneMatch(s -> s.action().finishes() || s.action() == Method.Action.INDICES)
        && pipeline.inputs().streams().stream().allMatch(stream -> stream.data().perInstance())) {
      verdict.add(
          Message.NO_COUNT.on(
              method.site(),
              method.name(),
              pipeline.compute() ? "run" : "draw",
              pipeline.compute() ? "Threads threads" : "Draw draw"));
    }
  }
}
