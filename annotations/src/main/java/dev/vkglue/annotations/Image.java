package dev.vkglue.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says how shaders see a {@code Texture} or {@code TextureTable}. Without it, they see a {@code
 * sampler2D}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.PARAMETER, ElementType.RECORD_COMPONENT, ElementType.FIELD})
public @interface Image {
  /** The dimensions. */
  ImageShape value() default ImageShape.FLAT;

  /** How shaders reach the texels. */
  ImageUse use() default ImageUse.SAMPLED;

  /** What a read gives. An integer {@link #format} overrides it. */
  Texel texel() default Texel.FLOAT;

  /** Whether each texel has several samples. */
  boolean multisampled() default false;

  /**
   * A storage image's GLSL format, such as {@code "rgba8"}, for the pipeline's include. Without
   * one, the include declares the image {@code writeonly}.
   */
  String format() default "";
}
