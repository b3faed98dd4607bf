package dev.vkglue.reload;

import dev.vkglue.processor.Reporter;
import dev.vkglue.processor.check.CheckedPipeline;
import dev.vkglue.processor.check.PipelineCheck;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.emit.GlslIncludes;
import dev.vkglue.processor.emit.PipelineGlue;
import dev.vkglue.processor.model.PipelineModel;
import dev.vkglue.processor.read.DataReader;
import dev.vkglue.processor.read.PipelineReader;
import dev.vkglue.processor.shader.PipelineShaders;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Takes one pipeline through the processor's own steps, with a compiler that is already running.
 */
@SupportedAnnotationTypes("*")
final class Recheck extends AbstractProcessor {
  /**
   * What the build would write.
   *
   * @param spirv each shader, by the name of its resource
   */
  record Passed(String description, Map<String, byte[]> spirv) {}

  private final PipelineSource source;
  private final PipelineShaders compiler;
  private final ShaderStamps stamps;
  private final Reporter reporter = new Reporter();
  private List<String> messages = List.of();
  private @Nullable Passed passed;

  Recheck(PipelineSource source, PipelineShaders compiler, ShaderStamps stamps) {
    this.source = source;
    this.compiler = compiler;
    this.stamps = stamps;
  }

  Optional<Passed> run() {
    messages =
        source.javac().process(source.files(), this).stream()
            .map(Object::toString)
            .distinct()
            .toList();
    return Optional.ofNullable(passed);
  }

  /** The errors and warnings, as javac prints them. */
  List<String> messages() {
    return messages;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!round.processingOver()) {
      Predicate<TypeElement> inSource =
          type ->
              Stream.<Element>iterate(type, Objects::nonNull, Element::getEnclosingElement)
                  .anyMatch(round.getRootElements()::contains);
      new PipelineReader(processingEnv, new DataReader(this::report), inSource, this::report)
          .read(processingEnv.getElementUtils().getTypeElement(source.type().getCanonicalName()))
          .ifPresent(this::check);
    }
    return false;
  }

  private void check(PipelineModel pipeline) {
    stamps.forget();
    PipelineShaders.Outcome outcome =
        compiler
            .start(pipeline, source.roots(), GlslIncludes.reachedBy(pipeline), stamps::follow)
            .join();
    CheckedPipeline checked = PipelineCheck.check(pipeline, outcome);
    checked.problems().forEach(this::report);
    if (checked.passed()) {
      passed = new Passed(PipelineGlue.descriptionOnly(checked), PipelineGlue.spirv(checked));
    }
  }

  private void report(Problem problem) {
    reporter.report(problem, processingEnv.getMessager());
  }
}
