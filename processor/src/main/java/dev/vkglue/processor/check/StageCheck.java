package dev.vkglue.processor.check;

import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Site;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.ShaderInterface;
import java.util.List;

/** Compares a stage's inputs with the outputs of the stage before it. */
final class StageCheck {
  private StageCheck() {}

  static void check(Site site, CompiledShader writer, CompiledShader reader, Verdict verdict) {
    List<ShaderInterface.Varying> outputs = writer.declared().outputs();
    for (ShaderInterface.Varying input : reader.declared().inputs()) {
      String key = ShaderNames.varyingKey(input.name());
      List<ShaderInterface.Varying> named =
          outputs.stream()
              .filter(output -> !key.isEmpty() && ShaderNames.varyingKey(output.name()).equals(key))
              .toList();
      boolean bySemantic = named.isEmpty() && !input.semantic().isEmpty();
      if (bySemantic) {
        named =
            outputs.stream().filter(output -> output.semantic().equals(input.semantic())).toList();
      }
      if (!named.isEmpty()
          && named.stream().noneMatch(output -> output.location() == input.location())) {
        ShaderInterface.Varying output = named.get(0);
        verdict.add(
            Message.MISPLACED_NAME.on(
                site,
                (bySemantic ? output.semantic() : output.name()) + " of " + label(writer, reader),
                "location " + output.location(),
                label(reader, writer),
                bySemantic ? input.semantic() : input.name(),
                "location " + input.location()));
        continue;
      }
      input.parts().stream()
          .filter(part -> outputs.stream().noneMatch(output -> feeds(output, input, part)))
          .findFirst()
          .ifPresent(
              part ->
                  verdict.add(
                      Message.STAGE_MISMATCH.on(
                          site,
                          label(reader, writer),
                          describe(input),
                          part.location(),
                          label(writer, reader),
                          written(outputs, part.location()))));
    }
  }

  /** Two stages in one file are told apart by their entry points. */
  private static String label(CompiledShader shader, CompiledShader other) {
    return shader.name().equals(other.name())
        ? shader.name() + "#" + shader.declared().entryPoint()
        : shader.name();
  }

  private static boolean feeds(
      ShaderInterface.Varying output, ShaderInterface.Varying input, ShaderInterface.Part read) {
    return output.patch() == input.patch()
        && output.component() == input.component()
        && output.parts().stream()
            .anyMatch(
                part ->
                    part.location() == read.location()
                        && part.scalar() == read.scalar()
                        && part.length() >= read.length());
  }

  private static String written(List<ShaderInterface.Varying> outputs, int location) {
    return outputs.stream()
        .filter(output -> output.parts().stream().anyMatch(part -> part.location() == location))
        .map(StageCheck::describe)
        .reduce((first, second) -> first + " and " + second)
        .orElse("nothing");
  }

  private static String describe(ShaderInterface.Varying varying) {
    return (varying.patch() ? "patch " : "")
        + varying.declaration()
        + (varying.component() == 0 ? "" : " from component " + varying.component());
  }
}
