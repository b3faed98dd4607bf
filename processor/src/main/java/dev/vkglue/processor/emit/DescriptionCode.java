package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.processor.check.CheckedPipeline;
import dev.vkglue.processor.layout.Attribute;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Inputs;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.model.Role;
import dev.vkglue.processor.shader.CompiledShader;
import dev.vkglue.processor.shader.ShaderInterface;
import dev.vkglue.processor.shader.Stage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The expression that describes a checked pipeline to the runtime. */
final class DescriptionCode {
  static final ClassName DESCRIPTION = Names.in("pipeline", "PipelineDescription");

  private static final ClassName SLOT = Names.in("pipeline", "Slot");
  private static final Map<Stage, String> STAGE_BITS =
      Arrays.stream(Stage.values())
          .collect(Collectors.toMap(stage -> stage, stage -> "VK_SHADER_STAGE_" + stage + "_BIT"));

  private final PipelineModel pipeline;
  private final List<CompiledShader> shaders;
  private final List<CheckedPipeline.LengthLimit> limits;
  private final CodeBlock.Builder code = CodeBlock.builder();

  DescriptionCode(CheckedPipeline checked) {
    this.pipeline = checked.model();
    this.shaders = checked.shaders();
    this.limits = checked.limits();
  }

  CodeBlock emit() {
    code.add(
        "new $T($S, name -> $T.class.getResourceAsStream(name))$>$>",
        DESCRIPTION,
        pipeline.name().simpleName(),
        Names.glue(pipeline.name()));
    for (CompiledShader shader : shaders) {
      code.add(
          "\n.shader($T.$L, $S, $S)",
          Generated.VK10,
          STAGE_BITS.get(shader.stage()),
          PipelineGlue.spirvName(pipeline, shader),
          shader.shipped().entryPoint());
    }
    streams();
    for (Resource resource : pipeline.inputs().resources()) {
      code.add("\n.slot($T.$L$L)", SLOT, slot(resource), stages(resource));
    }
    pipeline.inputs().push().ifPresent(push -> pushConstants(push.data()));
    lastStage();
    features();
    pipeline
        .constants()
        .ifPresent(
            record ->
                record
                    .constants()
                    .forEach(
                        c ->
                            code.add(
                                "\n.constant($L, $L, $L)",
                                c.getKey(),
                                c.getValue().offset(),
                                c.getValue().type().size())));
    limits.stream()
        .distinct()
        .forEach(
            limit ->
                code.add(
                    "\n.lengthLimit($S, $L, $L, $L)",
                    limit.array(),
                    limit.extent().length(),
                    limit.extent().constantId(),
                    limit.most()));
    return code.add("$<$<").build();
  }

  private void streams() {
    // Validation warns of an attribute that the shader, once optimised, does not read.
    Set<Integer> read = new HashSet<>();
    shaders
        .get(0)
        .shipped()
        .inputs()
        .forEach(input -> input.parts().forEach(part -> read.add(part.location())));
    for (Inputs.VertexStream stream : pipeline.inputs().streams()) {
      code.add(
          "\n.stream($S, $L, $L)",
          stream.name(),
          stream.data().size(),
          stream.data().perInstance());
      for (Attribute attribute : stream.attributes()) {
        if (read.contains(attribute.location())) {
          code.add(
              "\n.attribute($S, $L, $L, $L)",
              stream.data().name() + "." + attribute.path(),
              attribute.location(),
              Generated.format(attribute),
              attribute.offset());
        }
      }
    }
  }

  private void pushConstants(Data data) {
    code.add("\n.pushConstants($S, $L)", data.name(), data.size());
    if (shaders.stream()
        .map(CompiledShader::shipped)
        .allMatch(shader -> shader.stage() == Stage.VERTEX || shader.pushConstants() == null)) {
      code.add("\n.pushesToVertexStageAlone()");
    }
  }

  /** The stages of a loose resource. One of a set that pipelines share is visible to all. */
  private CodeBlock stages(Resource resource) {
    List<CodeBlock> bits =
        shaders.stream()
            .filter(shader -> uses(shader.declared(), resource).findAny().isPresent())
            .map(shader -> CodeBlock.of("$T.$L", Generated.VK10, STAGE_BITS.get(shader.stage())))
            .toList();
    return pipeline.sharedSets().contains(resource.set()) || bits.isEmpty()
        ? CodeBlock.of("")
        : CodeBlock.of(".usedBy($L)", CodeBlock.join(bits, " | "));
  }

  private static Stream<ShaderInterface.Descriptor> uses(
      ShaderInterface shader, Resource resource) {
    return shader.descriptors().stream()
        .filter(use -> use.set() == resource.set() && use.binding() == resource.binding());
  }

  private CodeBlock slot(Resource resource) {
    CodeBlock place =
        CodeBlock.of("$S, $L, $L", resource.name(), resource.set(), resource.binding());
    List<ShaderInterface.Descriptor> uses =
        shaders.stream().flatMap(shader -> uses(shader.declared(), resource)).toList();
    boolean writes = uses.stream().anyMatch(ShaderInterface.Descriptor::writes);
    if (resource.content() instanceof Resource.Block block) {
      return block.role() == Role.UNIFORM
          ? CodeBlock.of("uniform($L, $L)", place, block.data().size())
          : CodeBlock.of("storage($L, $L)", place, writes);
    }
    if (resource.content() instanceof Resource.Picture picture) {
      String format =
          uses.stream()
              .map(use -> use.kind() instanceof ShaderInterface.Picture image ? image.format() : "")
              .max(Comparator.naturalOrder())
              .orElse("");
      return CodeBlock.of(
          "image($L, $L, $T.$L, $T.$L, $T.$L, $L, $S, $L)",
          place,
          Math.max(1, resource.length()),
          ImageShape.class,
          picture.shape(),
          ImageUse.class,
          picture.use(),
          Texel.class,
          picture.texel(),
          picture.multisampled(),
          format,
          writes);
    }
    // Optimising inlines the functions that a sampler is passed to.
    Set<Boolean> compares =
        shaders.stream()
            .flatMap(shader -> uses(shader.shipped(), resource))
            .flatMap(
                use ->
                    use.kind() instanceof ShaderInterface.Sampler sampler
                        ? sampler.compares().stream()
                        : Stream.empty())
            .collect(Collectors.toSet());
    return CodeBlock.of(
        "sampler($L, $L, $L)",
        place,
        ((Resource.Sampler) resource.content()).fixed(),
        compares.size() == 1 ? compares.iterator().next() : null);
  }

  private void lastStage() {
    ShaderInterface last = shaders.get(shaders.size() - 1).shipped();
    if (last.stage() == Stage.FRAGMENT) {
      for (ShaderInterface.Varying output : last.outputs()) {
        for (ShaderInterface.Part part : output.parts()) {
          code.add(
              "\n.output($L, $T.$L, 0b$L)",
              part.location(),
              Texel.class,
              part.scalar().texel(),
              Integer.toBinaryString(((1 << part.length()) - 1) << output.component()));
        }
      }
    }
    last.groupSize()
        .forEach(axis -> code.add("\n.groupAxis($L, $L)", axis.length(), axis.constantId()));
    if (shaders.get(0).shipped().writesPointSize()) {
      code.add("\n.writesPointSize()");
    }
    if (shaders.stream().anyMatch(shader -> shader.shipped().writesThroughAddresses())) {
      code.add("\n.writesThroughAddresses()");
    }
  }

  private void features() {
    Map<String, String> neededBy = new TreeMap<>();
    shaders.forEach(
        shader ->
            shader
                .shipped()
                .features()
                .forEach(feature -> neededBy.putIfAbsent(feature, shader.name())));
    BiConsumer<Data, Role> layout =
        (data, role) ->
            data.ruleFeature(role)
                .ifPresent(
                    feature ->
                        neededBy.put(feature, "the " + data.rule() + " layout of " + data.name()));
    for (Resource resource : pipeline.inputs().resources()) {
      if (resource.content() instanceof Resource.Block block) {
        layout.accept(block.data(), block.role());
      }
    }
    pipeline.inputs().push().ifPresent(push -> layout.accept(push.data(), Role.PUSH_CONSTANTS));
    pipeline.pointees().values().forEach(pointee -> layout.accept(pointee, Role.STORAGE));
    neededBy.forEach((feature, user) -> code.add("\n.feature($S, $S)", feature, user));
  }
}
