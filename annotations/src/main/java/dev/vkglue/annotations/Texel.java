package dev.vkglue.annotations;

/** The kind of number that a shader reads from an image or writes to one. */
public enum Texel {
  /** Floats, also from normalized formats. */
  FLOAT,
  /** Signed integers. */
  INT,
  /** Unsigned integers. */
  UINT
}
