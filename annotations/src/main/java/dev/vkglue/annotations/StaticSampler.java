package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a sampler that is fixed in the pipeline's layout. The pipeline's builder takes its
 * value, in the order of declaration.
 */
@Documented
@Repeatable(StaticSamplers.class)
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface StaticSampler {
  /** The name of the builder's parameter, and of the sampler in the pipeline's include. */
  String name();

  /** The shader's {@code binding}. */
  int binding();

  /** The shader's {@code set}. */
  int set() default 0;
}
