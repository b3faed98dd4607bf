package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a record as push constants, which Direct3D calls root constants. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface PushConstants {
  /** The layout rule. Left unstated, it gives way to that of another role on the record. */
  Packing packing() default Packing.STD430;
}
