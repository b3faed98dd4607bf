package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.Extent;
import java.util.ArrayList;
import java.util.List;

/** What the checks of one pipeline have found so far. */
final class Verdict {
  private final List<Problem> problems = new ArrayList<>();
  private final List<CheckedPipeline.LengthLimit> limits = new ArrayList<>();

  CheckedPipeline on(PipelineModel pipeline, List<CompiledShader> shaders) {
    return new CheckedPipeline(pipeline, shaders, List.copyOf(problems), List.copyOf(limits));
  }

  void add(Problem problem) {
    problems.add(problem);
  }

  /** Notes an array that {@code most} elements back, where its length is not known yet. */
  void limit(String array, Extent extent, int most, CompiledShader shader, Site site) {
    if (extent.source() == Extent.Source.CONSTANT) {
      limits.add(new CheckedPipeline.LengthLimit(array, extent, most));
    } else if (extent.source() == Extent.Source.EXPRESSION) {
      add(Message.UNCHECKED_LENGTH.on(site, shader.name(), array));
    }
  }
}
