package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import dev.vkglue.processor.diag.Message;
import dev.vkglue.processor.diag.Problem;
import dev.vkglue.processor.diag.Site;
import java.lang.annotation.Annotation;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Where the readers put what they find, and the checks that all of them make. */
final class Faults {
  private final Consumer<Problem> problems;

  Faults(Consumer<Problem> problems) {
    this.problems = problems;
  }

  /** Reports a problem, and returns what to throw. */
  Refused refuse(Message message, Site site, Object... arguments) {
    problems.accept(message.on(site, arguments));
    return new Refused();
  }

  /** Reads every item, also behind one that is refused, so that one run reports all. */
  <T> void each(Iterable<T> items, Consumer<T> read) {
    boolean refused = false;
    for (T item : items) {
      try {
        read.accept(item);
      } catch (Refused e) {
        refused = true;
      }
    }
    if (refused) {
      throw new Refused();
    }
  }

  /** Refuses an annotation that is present where it does not apply. */
  void onlyIf(
      boolean applies, Declaration on, Class<? extends Annotation> annotation, String meantFor) {
    if (!applies && on.has(annotation)) {
      throw refuse(
          Message.MISPLACED_ANNOTATION,
          on.site(),
          on.label(),
          annotation.getSimpleName(),
          meantFor);
    }
  }

  /** Returns a number from 0 to {@code highest}. */
  int number(int value, int highest, String kind, String label, Site site) {
    if (value < 0 || value > highest) {
      throw refuse(Message.BAD_NUMBER, site, label, kind, value, highest);
    }
    return value;
  }

  /**
   * Gives a place, such as {@code location 3}, to a label, and refuses one that another has.
   *
   * @param taken the label of each place that is given out
   */
  void claim(
      Map<String, String> taken,
      String place,
      String label,
      Site site,
      Class<? extends Annotation> renumberWith) {
    String other = taken.put(place, label);
    if (other != null) {
      throw refuse(Message.NUMBER_CLASH, site, other, label, place, renumberWith.getSimpleName());
    }
  }

  /** Refuses a type that generated code in a package cannot name. */
  void requireReachable(TypeElement type, String fromPackage, Site site) {
    boolean samePackage = ClassName.get(type).packageName().equals(fromPackage);
    if (samePackage
        ? enclosing(type).anyMatch(t -> t.getModifiers().contains(Modifier.PRIVATE))
        : !isPublic(type)) {
      throw refuse(
          Message.INACCESSIBLE,
          site,
          type.getSimpleName(),
          fromPackage.isEmpty() ? "the unnamed package" : fromPackage,
          samePackage ? "package-private or public" : "public");
    }
  }

  void requireNotGeneric(TypeElement type) {
    if (!type.getTypeParameters().isEmpty()) {
      throw refuse(Message.GENERIC_TYPE, new ElementSite(type), type.getSimpleName());
    }
  }

  /** Refuses a type that is not a plain record which its own package can reach. */
  void requireRecord(TypeElement type, Class<? extends Annotation> as) {
    Site site = new ElementSite(type);
    if (type.getKind() != ElementKind.RECORD) {
      throw refuse(Message.NOT_A_RECORD, site, type.getSimpleName(), as.getSimpleName());
    }
    requireNotGeneric(type);
    requireReachable(type, ClassName.get(type).packageName(), site);
    if (type.getRecordComponents().isEmpty()) {
      throw refuse(Message.EMPTY_RECORD, site, type.getSimpleName());
    }
  }

  static boolean isPublic(TypeElement type) {
    return enclosing(type).allMatch(t -> t.getModifiers().contains(Modifier.PUBLIC));
  }

  private static Stream<Element> enclosing(TypeElement type) {
    return Stream.<Element>iterate(
        type, TypeElement.class::isInstance, Element::getEnclosingElement);
  }
}
