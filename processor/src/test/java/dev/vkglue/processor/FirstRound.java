package dev.vkglue.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Another processor, which writes files in the first round. */
@SupportedAnnotationTypes("*")
final class FirstRound extends AbstractProcessor {
  interface Step {
    void run(Filer filer) throws IOException;
  }

  private final Step step;
  private boolean done;

  FirstRound(Step step) {
    this.step = step;
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    try {
      if (!done) {
        done = true;
        step.run(processingEnv.getFiler());
      }
      return false;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
