package dev.vkglue.processor.model;

import dev.vkglue.annotations.ImageShape;
import dev.vkglue.annotations.ImageUse;
import dev.vkglue.annotations.Texel;
import dev.vkglue.processor.diag.Site;

/**
 * What one binding of a descriptor set holds.
 *
 * @param length the entries of a table, or 0 for a single resource
 */
public record Resource(
    String name, Site site, int set, int binding, Content content, int length, boolean writable) {

  /** The kinds of resource. */
  public sealed interface Content {}

  /** A uniform or storage buffer. */
  public record Block(Data data, Role role) implements Content {}

  /** A texture, or each entry of a table. */
  public record Picture(
      ImageShape shape, ImageUse use, Texel texel, boolean multisampled, String format)
      implements Content {
    /** GLSL's name for its type. */
    public String glsl() {
      String kind =
          switch (use) {
            case SAMPLED, SHADOW -> "sampler";
            case WITHOUT_SAMPLER -> "texture";
            case STORAGE -> "image";
          };
      String dimensions =
          switch (shape) {
            case FLAT, ARRAY -> multisampled ? "2DMS" : "2D";
            case CUBE, CUBE_ARRAY -> "Cube";
            case VOLUME -> "3D";
          };
      return (texel == Texel.FLOAT ? "" : texel == Texel.INT ? "i" : "u")
          + kind
          + dimensions
          + (shape == ImageShape.ARRAY || shape == ImageShape.CUBE_ARRAY ? "Array" : "")
          + (use == ImageUse.SHADOW ? "Shadow" : "");
    }
  }

  /** A sampler alone, from each call or fixed in the layout. */
  public record Sampler(boolean fixed) implements Content {}

  public String place() {
    return place(set, binding);
  }

  public static String place(int set, int binding) {
    return "set " + set + " binding " + binding;
  }
}
