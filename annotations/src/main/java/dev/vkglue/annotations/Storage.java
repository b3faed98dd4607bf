package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a record as a storage buffer or its element. On a {@code Buffer} parameter, or such a
 * component of a {@link DescriptorSet}, whose record has other roles too, binds it as a storage
 * buffer.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Storage {
  /**
   * The layout rule, which counts only on the record. Left unstated, it gives way to that of
   * another role.
   */
  Packing packing() default Packing.STD430;
}
