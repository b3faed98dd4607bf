package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.Extent;
import java.util.ArrayList;
import java.util.List;

/**
 * What the check found.
 *
 * @param limits what only the builder can check, once it has the constants
 */
public record Verdict(List<Problem> problems, List<LengthLimit> limits) {
  /** An array that a specialization constant sizes, and the most that Java gives it. */
  public record LengthLimit(String array, Extent extent, int most) {}

  Verdict() {
    this(new ArrayList<>(), new ArrayList<>());
  }

  void add(Problem problem) {
    problems.add(problem);
  }

  /** Notes an array that {@code most} elements back, where its length is not known yet. */
  void limit(String array, Extent extent, int most, CompiledShader shader, Site site) {
    if (extent.source() == Extent.Source.CONSTANT) {
      limits.add(new LengthLimit(array, extent, most));
    } else if (extent.source() == Extent.Source.EXPRESSION) {
      add(Message.UNCHECKED_LENGTH.on(site, shader.name(), array));
    }
  }
}
