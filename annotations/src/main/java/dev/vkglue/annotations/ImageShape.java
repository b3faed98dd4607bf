package dev.vkglue.annotations;

/** The dimensions of an image. */
public enum ImageShape {
  /** One 2D image. */
  FLAT,
  /** Layers of 2D images. */
  ARRAY,
  /** Six faces. */
  CUBE,
  /** Layers of six faces. */
  CUBE_ARRAY,
  /** A 3D image. */
  VOLUME
}
