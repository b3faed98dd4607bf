package dev.vkglue.annotations;

/**
 * A narrower stored form of a float. Values round to the nearest that the form holds; the
 * normalized forms clamp to their range and store NaN as 0.
 */
public enum Encoding {
  /** A 16-bit float. */
  HALF,
  /** 0 to 1 in 8 bits. */
  UNORM8,
  /** -1 to 1 in 8 bits. */
  SNORM8,
  /** 0 to 1 in 16 bits. */
  UNORM16,
  /** -1 to 1 in 16 bits. */
  SNORM16,
  /** A vector of 0 to 1 in 32 bits: x in the lowest 10, then y, z, and 2 bits of w. */
  UNORM_10_10_10_2,
  /** A vector of -1 to 1 in 32 bits: x in the lowest 10, then y, z, and 2 bits of w. */
  SNORM_10_10_10_2
}
