package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.layout.Placed;
import dev.vkglue.processor.layout.Scalar;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.ShaderInterface;
import java.util.List;
import java.util.Map;

/** Compares the specialization record with the shaders' constants. */
final class ConstantCheck {
  private ConstantCheck() {}

  static void check(
      PipelineModel pipeline, List<CompiledShader> shaders, boolean complete, Verdict verdict) {
    if (pipeline.constants().isEmpty()) {
      return;
    }
    Data record = pipeline.constants().get();
    for (Map.Entry<Integer, Placed.Member> entry : record.constants()) {
      int id = entry.getKey();
      Placed.Member member = entry.getValue();
      Scalar scalar = ((Placed.Value) member.type()).shape().scalar();
      Site site = pipeline.siteOf(record.struct().declared(), member.name(), pipeline.site());
      String label = record.name() + "." + member.name();
      boolean met = false;
      for (CompiledShader shader : shaders) {
        for (ShaderInterface.Constant constant : shader.declared().constants()) {
          boolean named =
              constant.name().replace("_", "").equalsIgnoreCase(member.name().replace("_", ""));
          met |= named || constant.id() == id;
          if (named && constant.id() != id) {
            verdict.add(
                Message.MISPLACED_NAME.on(
                    site,
                    label,
                    "constant id " + id,
                    shader.name(),
                    constant.name(),
                    "constant id " + constant.id()));
          } else if (constant.id() == id && constant.scalar().unsigned() != scalar.unsigned()) {
            verdict.add(
                Message.CONSTANT_MISMATCH.on(
                    site,
                    label,
                    scalar.glsl(1, 1),
                    id,
                    shader.name(),
                    constant.scalar().glsl(1, 1)));
          }
        }
      }
      if (complete && !met) {
        verdict.add(
            Message.UNUSED_INPUT.on(
                site, label + ", constant id " + id, pipeline.name().simpleName()));
      }
    }
  }
}
