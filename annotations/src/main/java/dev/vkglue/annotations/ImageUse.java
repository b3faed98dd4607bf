package dev.vkglue.annotations;

/** How a shader reaches the texels of an image. */
public enum ImageUse {
  /** Through the texture's own sampler, as in {@code sampler2D}. */
  SAMPLED,
  /** Through the texture's own sampler, which compares, as in {@code sampler2DShadow}. */
  SHADOW,
  /** Through a separate sampler or none, as in {@code texture2D}. */
  WITHOUT_SAMPLER,
  /** By loads and stores, as in {@code image2D}. */
  STORAGE
}
