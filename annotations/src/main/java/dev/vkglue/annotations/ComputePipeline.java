package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an interface as a compute pipeline. Each abstract method records one dispatch, and its
 * parameters are the shader's inputs.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface ComputePipeline {
  /**
   * The shader's path, relative to the interface's package or, with a leading {@code /}, to a
   * shader root.
   */
  String shader();

  /** Macros for every shader source, each {@code "NAME"} or {@code "NAME=value"}. */
  String[] defines() default {};

  /** The {@link Specialization} record that the builder takes, if there is one. */
  Class<?> constants() default void.class;
}
