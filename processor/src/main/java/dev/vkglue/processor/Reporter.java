package dev.vkglue.processor;

import static java.util.stream.Collectors.joining;

import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.read.ElementSite;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;

/** Hands each problem to the compiler once, on its element. */
public final class Reporter {
  private final Set<String> reported = new HashSet<>();

  public void report(Problem problem, Messager messager) {
    Element element = ((ElementSite) problem.site()).element();
    // A record that several others hold is read once for each.
    String place =
        Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement)
            .map(Element::toString)
            .collect(joining(" "));
    if (reported.add(place + problem.text())) {
      messager.printMessage(
          problem.isError() ? Diagnostic.Kind.ERROR : Diagnostic.Kind.WARNING,
          problem.text(),
          element);
    }
  }
}
