package dev.vkglue.processor.shader;

import java.io.Serializable;

/**
 * The length of a shader's array, or of a work group along one axis.
 *
 * @param length 0 where there is none; the default where a constant gives it
 */
public record Extent(int length, Source source, int constantId) implements Serializable {
  /** What decides the length. */
  public enum Source {
    LITERAL,
    RUN_TIME,
    CONSTANT,
    EXPRESSION
  }

  public static final Extent OPEN = new Extent(0, Source.RUN_TIME, -1);

  public static Extent of(int length) {
    return new Extent(length, Source.LITERAL, -1);
  }

  /** The elements that the shader has, whatever its constants and buffers are. */
  public int certain() {
    return source == Source.LITERAL ? length : 1;
  }

  public String glsl() {
    return source == Source.RUN_TIME ? "[]" : source == Source.LITERAL ? "[" + length + "]" : "[n]";
  }
}
