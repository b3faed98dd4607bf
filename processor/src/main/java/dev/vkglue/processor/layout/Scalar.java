package dev.vkglue.processor.layout;

import dev.vkglue.annotations.Texel;

/** One number as it is stored. */
public enum Scalar {
  BOOL(4, "bool", "b", "int"),
  I8(1, "int8_t", "i8", "byte"),
  U8(1, "uint8_t", "u8", "byte"),
  I16(2, "int16_t", "i16", "short"),
  U16(2, "uint16_t", "u16", "short"),
  I32(4, "int", "i", "int"),
  U32(4, "uint", "u", "int"),
  I64(8, "int64_t", "i64", "long"),
  U64(8, "uint64_t", "u64", "long"),
  F16(2, "float16_t", "f16", "short"),
  F32(4, "float", "", "float"),
  F64(8, "double", "d", "double");

  private final int bytes;
  private final String glsl;
  private final String prefix;
  private final String bits;

  Scalar(int bytes, String glsl, String prefix, String bits) {
    this.bytes = bytes;
    this.glsl = glsl;
    this.prefix = prefix;
    this.bits = bits;
  }

  public int bytes() {
    return bytes;
  }

  /** The Java primitive that holds its bits. */
  public String primitive() {
    return bits;
  }

  public boolean isFloat() {
    return this == F16 || this == F32 || this == F64;
  }

  public boolean isSigned() {
    return this == I8 || this == I16 || this == I32 || this == I64;
  }

  /** The class of number that a shader sees. */
  public Texel texel() {
    return isFloat() ? Texel.FLOAT : isSigned() ? Texel.INT : Texel.UINT;
  }

  /** The unsigned integer of a signed one; anything else as it is. */
  public Scalar unsigned() {
    return switch (this) {
      case I8 -> U8;
      case I16 -> U16;
      case I32 -> U32;
      case I64 -> U64;
      default -> this;
    };
  }

  /** Whether the bits of one are a sound value of the other: signedness and bool aside. */
  public boolean storesLike(Scalar other) {
    return bytes == other.bytes && isFloat() == other.isFloat();
  }

  /** GLSL's name for a scalar, vector or matrix of these. */
  public String glsl(int columns, int rows) {
    if (columns > 1) {
      return prefix + "mat" + (columns == rows ? rows : columns + "x" + rows);
    }
    return rows > 1 ? prefix + "vec" + rows : glsl;
  }
}
