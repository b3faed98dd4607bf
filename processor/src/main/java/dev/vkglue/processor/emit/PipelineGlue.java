package dev.vkglue.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.vkglue.processor.check.CheckedPipeline;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.Method;
import dev.vkglue.processor.model.Names;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.model.Resource;
import dev.vkglue.processor.shader.CompiledShader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes {@code PGlue} for a pipeline {@code P}: its builder and its implementation. */
public final class PipelineGlue {
  /** The name of the field that describes the pipeline. */
  public static final String DESCRIPTION_FIELD = "DESCRIPTION";

  private final PipelineModel pipeline;
  private final String kind;
  private final ClassName implementation;

  private PipelineGlue(PipelineModel pipeline) {
    this.pipeline = pipeline;
    this.kind = pipeline.compute() ? "Compute" : "Graphics";
    this.implementation =
        Names.glue(pipeline.name()).nestedClass(pipeline.name().simpleName() + "Implementation");
  }

  public static TypeSpec.Builder of(CheckedPipeline checked) {
    PipelineModel pipeline = checked.model();
    PipelineGlue glue = new PipelineGlue(pipeline);
    TypeSpec.Builder type =
        Generated.glueOf(pipeline.name(), pipeline.isPublic())
            .addJavadoc("Builds the pipeline {@link $T}.\n", pipeline.name())
            .addField(description(checked, Modifier.PRIVATE))
            .addMethod(glue.builder(Optional.empty()));
    if (pipeline.constants().isPresent()) {
      type.addMethod(glue.builder(pipeline.constants()));
    }
    return type.addType(glue.implementation());
  }

  /** The source of the class with nothing but its description: all that hot reload needs anew. */
  public static String descriptionOnly(CheckedPipeline checked) {
    ClassName name = checked.model().name();
    TypeSpec glue =
        Generated.glueOf(name, true).addField(description(checked, Modifier.PUBLIC)).build();
    return JavaFile.builder(name.packageName(), glue).build().toString();
  }

  /** Each shader's SPIR-V, by the name of its resource. */
  public static Map<String, byte[]> spirv(CheckedPipeline checked) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    checked
        .shaders()
        .forEach(shader -> files.put(spirvName(checked.model(), shader), shader.spirv()));
    return files;
  }

  private static FieldSpec description(CheckedPipeline checked, Modifier access) {
    return FieldSpec.builder(
            DescriptionCode.DESCRIPTION, DESCRIPTION_FIELD, access, Modifier.STATIC, Modifier.FINAL)
        .initializer(new DescriptionCode(checked).emit())
        .build();
  }

  /** The name of a shader's SPIR-V, which is a resource beside the class. */
  static String spirvName(PipelineModel pipeline, CompiledShader shader) {
    return Names.glue(pipeline.name()).simpleName() + "." + shader.stage().ending() + ".spv";
  }

  private MethodSpec builder(Optional<Data> constants) {
    ClassName builder = Names.in("pipeline", kind + "Builder");
    NameAllocator names = new NameAllocator();
    MethodSpec.Builder method =
        MethodSpec.methodBuilder("builder")
            .addJavadoc(
                pipeline.constants().isPresent() && constants.isEmpty()
                    ? "A builder that leaves each constant at the shader's default.\n"
                    : "A builder of the pipeline.\n")
            .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
            .returns(ParameterizedTypeName.get(builder, pipeline.name()))
            .addParameter(Names.GPU, names.newName("gpu"));
    List<CodeBlock> fixed = new ArrayList<>();
    constants.ifPresent(
        record -> {
          method.addParameter(record.struct().declared(), names.newName("constants"));
          fixed.add(CodeBlock.of("$T.LAYOUT, constants", Names.glue(record.struct().declared())));
        });
    for (Resource resource : pipeline.inputs().resources()) {
      if (resource.content() instanceof Resource.Sampler sampler && sampler.fixed()) {
        String name = names.newName(resource.name());
        method.addParameter(Names.SAMPLER, name);
        fixed.add(CodeBlock.of("$L", name));
      }
    }
    return method
        .addStatement(
            "return new $T<>(gpu.pipelines(), DESCRIPTION.with($L), $T::new)",
            builder,
            CodeBlock.join(fixed, ", "),
            implementation)
        .build();
  }

  private TypeSpec implementation() {
    ClassName built = Names.in("pipeline", "BuiltPipeline");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(implementation)
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
            .addSuperinterface(pipeline.name())
            .addField(built, "pipeline", Modifier.PRIVATE, Modifier.FINAL)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addParameter(built, "pipeline")
                    .addStatement("this.pipeline = pipeline")
                    .build());
    pipeline.methods().forEach(method -> type.addMethod(recording(method)));
    if (pipeline.extendsPipeline()) {
      for (String handle : List.of("handle", "layoutHandle")) {
        type.addMethod(
            Generated.override(handle)
                .returns(long.class)
                .addStatement("return pipeline.$L()", handle)
                .build());
      }
      type.addMethod(Generated.override("close").addStatement("pipeline.close()").build());
    }
    return type.build();
  }

  private MethodSpec recording(Method method) {
    NameAllocator names = new NameAllocator();
    List.of("call", "pipeline").forEach(names::newName);
    MethodSpec.Builder code = Generated.override(method.name());
    List<String> parameters = new ArrayList<>();
    for (Method.Parameter parameter : method.parameters()) {
      parameters.add(names.newName(parameter.name()));
      code.addParameter(parameter.type(), parameters.get(parameters.size() - 1));
    }
    code.addStatement(
        "$T call = pipeline.begin($L)", Names.in("pipeline", kind + "Call"), parameters.get(0));
    for (Method.Step step : method.steps()) {
      List<CodeBlock> arguments = new ArrayList<>();
      step.index().ifPresent(index -> arguments.add(CodeBlock.of("$L", index)));
      if (step.packed() != null) {
        arguments.add(CodeBlock.of("$T.LAYOUT", Names.glue(step.packed())));
      }
      arguments.add(
          CodeBlock.of(
              "$L",
              parameters.get(step.parameter())
                  + (step.component() == null ? "" : "." + step.component() + "()")));
      code.addStatement(
          "call.$L($L)",
          step.action().name().toLowerCase(Locale.ROOT).replace("_indirect", "Indirect"),
          CodeBlock.join(arguments, ", "));
    }
    if (method.steps().stream().noneMatch(step -> step.action().finishes())) {
      code.addStatement("call.drawAll()");
    }
    return code.build();
  }
}
