package dev.vkglue.runtime.resource;

import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Radiance files without run-length coding, as all narrow ones are. The stb of LWJGL 3.4.3 leaves
 * every second row of those unwritten.
 */
final class FlatHdr {
  private static final int TEXEL = 4;

  /** The exponent's bias of 128, and the 8 bits of a mantissa. */
  private static final int EXPONENT_BIAS = 136;

  private FlatHdr() {}

  /** The texels of an HDR file whose header stb has accepted, unless they are coded in runs. */
  static Optional<ByteBuffer> texels(byte[] file, int width) {
    // The header ends in an empty line, and one more line holds the size.
    int at = 2;
    while (at < file.length && (file[at - 2] != '\n' || file[at - 1] != '\n')) {
      at++;
    }
    while (at < file.length && file[at] != '\n') {
      at++;
    }
    at = Math.min(at + 1, file.length);
    boolean runs =
        width >= 8
            && width < 0x8000
            && file.length - at >= TEXEL
            && file[at] == 2
            && file[at + 1] == 2
            && file[at + 2] >= 0;
    return runs ? Optional.empty() : Optional.of(ByteBuffer.wrap(file).position(at).slice());
  }

  /** One of the four channels of a texel, counted through all texels. */
  static float channel(ByteBuffer texels, int index) {
    int exponentAt = index | (TEXEL - 1);
    if (index == exponentAt) {
      return 1;
    }
    int exponent = Byte.toUnsignedInt(texels.get(exponentAt));
    return exponent == 0
        ? 0
        : Math.scalb((float) Byte.toUnsignedInt(texels.get(index)), exponent - EXPONENT_BIAS);
  }
}
