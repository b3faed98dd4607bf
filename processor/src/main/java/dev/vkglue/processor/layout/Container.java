package dev.vkglue.processor.layout;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;

/** The Java type that holds one dimension of an array. It has no say in the bytes. */
public enum Container {
  /** {@code T[]}. */
  ARRAY,
  /** {@code List<T>}. */
  LIST,
  /** {@code List<? extends T>}. */
  LIST_OF_SUBTYPES;

  public TypeName of(TypeName element) {
    return this == ARRAY
        ? ArrayTypeName.of(element)
        : ParameterizedTypeName.get(
            ClassName.get(List.class),
            this == LIST ? element : WildcardTypeName.subtypeOf(element));
  }
}
