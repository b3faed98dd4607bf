package dev.vkglue.runtime.layout;

/**
 * Conversions between floats and their narrower forms, by the rules of the Vulkan specification's
 * "Fixed-Point Data Conversions" and "16-Bit Floating-Point Numbers".
 *
 * @hidden
 */
public final class Encodings {
  private static final float HALF_OVERFLOW = 65520f;
  private static final float HALF_MIN_NORMAL = 0x1p-14f;
  private static final int EXPONENT_BIAS_GAP = (127 - 15) << 23;

  private Encodings() {}

  /** The nearest half, ties to even. */
  public static short half(float value) {
    int sign = (Float.floatToRawIntBits(value) >>> 16) & 0x8000;
    float magnitude = Math.abs(value);
    if (magnitude < HALF_MIN_NORMAL) {
      return (short) (sign | (int) Math.rint(magnitude * 0x1p24f));
    }
    if (magnitude < HALF_OVERFLOW) {
      int bits = Float.floatToRawIntBits(magnitude) - EXPONENT_BIAS_GAP;
      return (short) (sign | ((bits + 0xFFF + ((bits >> 13) & 1)) >> 13));
    }
    return (short) (sign | (Float.isNaN(value) ? 0x7E00 : 0x7C00));
  }

  /** The float of a half. */
  public static float fromHalf(short half) {
    int bits = half & 0x7FFF;
    float magnitude;
    if (bits < 0x400) {
      magnitude = bits * 0x1p-24f;
    } else if (bits < 0x7C00) {
      magnitude = Float.intBitsToFloat((bits << 13) + EXPONENT_BIAS_GAP);
    } else {
      magnitude = bits == 0x7C00 ? Float.POSITIVE_INFINITY : Float.NaN;
    }
    return half < 0 ? -magnitude : magnitude;
  }

  /** The nearest of the {@code bits}-bit steps from 0 to 1. */
  public static int unorm(float value, int bits) {
    return quantize(value, 0, (1 << bits) - 1);
  }

  /** The nearest of the {@code bits}-bit steps from -1 to 1, in the lowest bits of the result. */
  public static int snorm(float value, int bits) {
    return quantize(value, -1, (1 << (bits - 1)) - 1) & ((1 << bits) - 1);
  }

  /** The float of the lowest {@code bits} bits, unsigned. */
  public static float fromUnorm(int stored, int bits) {
    int steps = (1 << bits) - 1;
    return (stored & steps) / (float) steps;
  }

  /** The float of the lowest {@code bits} bits, signed. */
  public static float fromSnorm(int stored, int bits) {
    int signed = (stored << (32 - bits)) >> (32 - bits);
    return Math.max(signed / (float) ((1 << (bits - 1)) - 1), -1);
  }

  private static int quantize(float value, float lowest, int steps) {
    // NaN passes both comparisons, and the cast makes it 0.
    float clamped = value < lowest ? lowest : value > 1 ? 1 : value;
    return (int) Math.rint((double) clamped * steps);
  }
}
