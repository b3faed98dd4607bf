package dev.vkglue.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.lang.annotation.Annotation;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Small questions about javac's types and annotations. */
final class Mirrors {
  private Mirrors() {}

  /** The class, interface, enum or record of a type. */
  static Optional<TypeElement> element(TypeMirror type) {
    return Unresolved.require(type).getKind() == TypeKind.DECLARED
        ? Optional.of((TypeElement) ((DeclaredType) type).asElement())
        : Optional.empty();
  }

  static boolean is(TypeMirror type, ClassName name) {
    return element(type)
        .filter(e -> e.getQualifiedName().contentEquals(name.canonicalName()))
        .isPresent();
  }

  /** {@code T}, where the type is {@code container<T>} and {@code T} is no wildcard. */
  static Optional<TypeMirror> argument(TypeMirror type, ClassName container) {
    return anyArgument(type, container).filter(argument -> argument.getKind() != TypeKind.WILDCARD);
  }

  /** {@code T}, where the type is {@code container<? extends T>}. */
  static Optional<TypeMirror> upperBound(TypeMirror type, ClassName container) {
    return anyArgument(type, container)
        .filter(argument -> argument.getKind() == TypeKind.WILDCARD)
        .map(wildcard -> ((WildcardType) wildcard).getExtendsBound())
        .map(Unresolved::require);
  }

  private static Optional<TypeMirror> anyArgument(TypeMirror type, ClassName container) {
    return is(type, container)
        ? ((DeclaredType) type).getTypeArguments().stream().findFirst().map(Unresolved::require)
        : Optional.empty();
  }

  /** The value that an annotation states, which leaves out a default. */
  static Optional<Object> stated(Element on, Class<? extends Annotation> annotation, String name) {
    return on.getAnnotationMirrors().stream()
        .filter(
            mirror ->
                ((TypeElement) mirror.getAnnotationType().asElement())
                    .getQualifiedName()
                    .contentEquals(annotation.getName()))
        .flatMap(mirror -> mirror.getElementValues().entrySet().stream())
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
        .findFirst()
        .map(entry -> entry.getValue().getValue());
  }

  /** A type as people write it, without packages. */
  static String simple(TypeMirror type) {
    return TypeName.get(type).toString().replaceAll("[^<>, ]*\\.", "");
  }
}
