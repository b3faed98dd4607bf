package dev.vkglue.processor;

import com.palantir.javapoet.ClassName;
import dev.vkglue.processor.check.CheckedPipeline;
import dev.vkglue.processor.check.PipelineCheck;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.emit.GlslIncludes;
import dev.vkglue.processor.emit.PipelineGlue;
import dev.vkglue.processor.emit.RecordGlue;
import dev.vkglue.processor.emit.StandIn;
import dev.vkglue.processor.model.Data;
import dev.vkglue.processor.model.GlslInclude;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.read.DataReader;
import dev.vkglue.processor.read.ElementSite;
import dev.vkglue.processor.read.PipelineReader;
import dev.vkglue.processor.shader.PipelineShaders;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * One round of processing. It reads each type at once but writes on closing, so that shaders
 * compile while the records' code is written.
 */
final class Round implements AutoCloseable {
  private final ProcessingEnvironment environment;
  private final Consumer<Problem> problems;
  private final DataReader records;
  private final PipelineReader pipelines;
  private final PipelineShaders shaders;
  private final List<Runnable> writes = new ArrayList<>();

  Round(
      ProcessingEnvironment environment,
      Predicate<TypeElement> inSource,
      Consumer<Problem> problems) {
    Map<String, String> options = environment.getOptions();
    this.environment = environment;
    this.problems = problems;
    this.records = new DataReader(problems);
    this.pipelines = new PipelineReader(environment, records, inSource, problems);
    this.shaders =
        new PipelineShaders(
            options.containsKey(VkglueProcessor.DEBUG)
                && !"false".equals(options.get(VkglueProcessor.DEBUG)));
  }

  void expectPipelines() {
    shaders.warmUp();
  }

  void record(TypeElement type) {
    Output output = new Output(environment.getFiler(), type, problems);
    Optional<Data> read = records.read(type);
    if (read.isEmpty()) {
      output.java(StandIn.ofRecord(ClassName.get(type)));
      return;
    }
    Data data = read.get();
    GlslInclude include =
        GlslIncludes.of(data.struct(), data.rule(), new ElementSite(type), this::pointee);
    writes.add(
        () -> {
          if (output.java(RecordGlue.of(data))) {
            output.glsl(include);
          }
        });
  }

  void pipeline(TypeElement type) {
    Output output = new Output(environment.getFiler(), type, problems);
    Optional<PipelineModel> read = pipelines.read(type);
    if (read.isEmpty()) {
      output.java(StandIn.ofPipeline(ClassName.get(type)));
      return;
    }
    PipelineModel pipeline = read.get();
    CompletableFuture<PipelineShaders.Outcome> outcome =
        shaders.start(
            pipeline,
            ShaderRoots.of(environment, type),
            GlslIncludes.reachedBy(pipeline),
            sought -> {});
    writes.add(() -> write(PipelineCheck.check(pipeline, outcome.join()), output));
  }

  private void write(CheckedPipeline checked, Output output) {
    checked.problems().forEach(problems);
    if (!output.java(
        checked.passed() ? PipelineGlue.of(checked) : StandIn.ofPipeline(checked.model().name()))) {
      return;
    }
    // Written even after an error: an outside compiler needs it to make the missing SPIR-V.
    output.glsl(GlslIncludes.of(checked.model()));
    if (checked.passed()) {
      PipelineGlue.spirv(checked)
          .forEach((name, spirv) -> output.resource(StandardLocation.CLASS_OUTPUT, name, spirv));
    }
  }

  private Optional<Data> pointee(ClassName name) {
    return records.pointee(environment.getElementUtils().getTypeElement(name.canonicalName()));
  }

  @Override
  public void close() {
    try (shaders) {
      writes.forEach(Runnable::run);
    }
  }
}
