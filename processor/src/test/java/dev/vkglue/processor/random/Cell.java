package dev.vkglue.processor.random;

/**
 * One number of a record.
 *
 * @param path its name in GLSL, such as {@code m0[1].m2[3][0]}; a bit-packed vector's cells share
 *     one
 * @param offset where glslang puts it
 */
public record Cell(String path, Type.Leaf leaf, int row, int offset) {
  /** Adds a code's bits to zeroed bytes. */
  public void store(long code, byte[] bytes) {
    Kind kind = leaf.kind();
    long bits = kind.bits(code, row);
    if (kind.isBitPacked() && leaf.rows() == 3) {
      bits |= kind.bits(kind.highest(3), 3);
    }
    for (int i = 0; i < kind.bytes; i++) {
      bytes[offset + i] |= (byte) (bits >> (8 * i));
    }
  }
}
