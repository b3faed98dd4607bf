package dev.vkglue.runtime.resource;

import org.jspecify.annotations.Nullable;

/**
 * How a texture is read. It is a value, with nothing to close: start from {@link #LINEAR} or {@link
 * #NEAREST}.
 *
 * @param linear whether neighbouring texels are blended
 * @param linearMipmaps whether neighbouring levels are blended
 * @param wrapU what lies outside, across
 * @param wrapV what lies outside, down and in depth
 * @param anisotropy the most samples along a slanted footprint; the device's own limit caps it
 * @param compare the test of a shadow sampler, or null
 */
public record Sampler(
    boolean linear,
    boolean linearMipmaps,
    Wrap wrapU,
    Wrap wrapV,
    float anisotropy,
    @Nullable Compare compare) {
  /** Blends texels and levels, and repeats. */
  public static final Sampler LINEAR = new Sampler(true, true, Wrap.REPEAT, Wrap.REPEAT, 1, null);

  /** Takes the nearest texel of the nearest level, and repeats. */
  public static final Sampler NEAREST =
      new Sampler(false, false, Wrap.REPEAT, Wrap.REPEAT, 1, null);

  /** Checks the values. */
  public Sampler {
    if (!(anisotropy >= 1)) {
      throw new IllegalArgumentException("Anisotropy is at least 1, not " + anisotropy + ".");
    }
    if (wrapU.addressMode == wrapV.addressMode && wrapU != wrapV) {
      throw new IllegalArgumentException(
          "A sampler has one border. Use " + wrapU + " or " + wrapV + " for both directions.");
    }
  }

  /** This, with one wrap in all directions. */
  public Sampler wrap(Wrap all) {
    return wrap(all, all);
  }

  /** This, with a wrap across and another down. */
  public Sampler wrap(Wrap u, Wrap v) {
    return new Sampler(linear, linearMipmaps, u, v, anisotropy, compare);
  }

  /** This, with or without blending between levels. */
  public Sampler linearMipmaps(boolean on) {
    return new Sampler(linear, on, wrapU, wrapV, anisotropy, compare);
  }

  /** This, with anisotropic filtering. */
  public Sampler anisotropy(float samples) {
    return new Sampler(linear, linearMipmaps, wrapU, wrapV, samples, compare);
  }

  /** This, as a shadow sampler. */
  public Sampler compare(Compare test) {
    return new Sampler(linear, linearMipmaps, wrapU, wrapV, anisotropy, test);
  }
}
