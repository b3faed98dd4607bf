package dev.vkglue.processor;

import com.google.auto.service.AutoService;
import com.palantir.javapoet.ClassName;
import dev.vkglue.annotations.ComputePipeline;
import dev.vkglue.annotations.GraphicsPipeline;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.model.Role;
import dev.vkglue.processor.read.ElementSite;
import dev.vkglue.processor.read.Unresolved;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.annotation.IncompleteAnnotationException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Generates a {@code Glue} class for each annotated record and pipeline. */
@AutoService(Processor.class)
@SupportedOptions({VkglueProcessor.SHADER_ROOTS, VkglueProcessor.DEBUG})
@SupportedAnnotationTypes({"dev.vkglue.annotations.*", "javax.annotation.processing.Generated"})
public final class VkglueProcessor extends AbstractProcessor {
  static final String SHADER_ROOTS = "vkglue.shaderRoots";
  static final String DEBUG = "vkglue.debug";

  // Names, since an element is only good for the round that gave it.
  private final Set<String> sourceTypes = new HashSet<>();
  private final NavigableSet<String> waitingRecords = new TreeSet<>();
  private final NavigableSet<String> waitingPipelines = new TreeSet<>();
  private final Reporter reporter = new Reporter();

  /** For the service loader. */
  public VkglueProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  // Unclaimed annotations, the @Generated on our own classes too, are a warning under -Xlint:all.
  @SuppressWarnings("DoNotClaimAnnotations")
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (round.processingOver()) {
      Stream.concat(
              waitingRecords.stream(),
              waitingRecords.isEmpty() ? waitingPipelines.stream() : Stream.empty())
          .map(this::type)
          .forEach(
              type -> report(Message.MISSING_TYPE.on(new ElementSite(type), type.getSimpleName())));
      return true;
    }
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> sourceTypes.add(type.getQualifiedName().toString()));
    Arrays.stream(Role.values()).forEach(role -> collect(round, role.annotation(), waitingRecords));
    collect(round, GraphicsPipeline.class, waitingPipelines);
    collect(round, ComputePipeline.class, waitingPipelines);
    try (Round steps = new Round(processingEnv, this::isInSource, this::report)) {
      if (!waitingPipelines.isEmpty()) {
        steps.expectPipelines();
      }
      waitingRecords.removeIf(name -> isDone(name, steps::record));
      waitingPipelines.removeIf(name -> isDone(name, steps::pipeline));
    }
    return true;
  }

  private static void collect(
      RoundEnvironment round, Class<? extends Annotation> annotation, Set<String> names) {
    ElementFilter.typesIn(round.getElementsAnnotatedWith(annotation))
        .forEach(type -> names.add(type.getQualifiedName().toString()));
  }

  /** A type that needs one which does not exist yet waits for the next round. */
  private boolean isDone(String name, Consumer<TypeElement> step) {
    try {
      step.accept(type(name));
      return true;
    } catch (Unresolved | AnnotationTypeMismatchException | IncompleteAnnotationException e) {
      return false;
    }
  }

  private TypeElement type(String name) {
    return processingEnv.getElementUtils().getTypeElement(name);
  }

  private boolean isInSource(TypeElement type) {
    return sourceTypes.contains(ClassName.get(type).topLevelClassName().canonicalName());
  }

  private void report(Problem problem) {
    reporter.report(problem, processingEnv.getMessager());
  }
}
