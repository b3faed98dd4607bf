package dev.vkglue.processor.read;

import dev.vkglue.processor.diag.Site;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * A parameter or a record's component: a typed name that can carry annotations.
 *
 * @param label its name in messages
 * @param holders the elements that may carry its annotations; messages go on the first
 */
record Declaration(String name, String label, TypeMirror type, List<Element> holders) {
  /** The components of a record. */
  static List<Declaration> components(TypeElement record) {
    Map<String, Element> fields = new HashMap<>();
    for (VariableElement field : ElementFilter.fieldsIn(record.getEnclosedElements())) {
      fields.put(field.getSimpleName().toString(), field);
    }
    List<Declaration> all = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      String name = component.getSimpleName().toString();
      // javac 17 gives a component no source position, but its field has one.
      List<Element> holders = List.of(fields.getOrDefault(name, component), component);
      all.add(
          new Declaration(name, record.getSimpleName() + "." + name, component.asType(), holders));
    }
    return all;
  }

  static Declaration parameter(VariableElement parameter, TypeMirror type) {
    String name = parameter.getSimpleName().toString();
    return new Declaration(name, name, type, List.of(parameter));
  }

  Site site() {
    return new ElementSite(holders.get(0));
  }

  <A extends Annotation> Optional<A> annotation(Class<A> kind) {
    return holders.stream().map(h -> h.getAnnotation(kind)).filter(Objects::nonNull).findFirst();
  }

  boolean has(Class<? extends Annotation> kind) {
    return annotation(kind).isPresent();
  }
}
