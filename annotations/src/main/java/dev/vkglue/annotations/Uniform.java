package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a uniform block. On a {@code Buffer} parameter whose record is also {@link
 * Storage}, binds it as a uniform buffer.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PARAMETER})
public @interface Uniform {
  /** The layout rule. Left unstated, it gives way to that of another role on the record. */
  Packing packing() default Packing.STD140;
}
