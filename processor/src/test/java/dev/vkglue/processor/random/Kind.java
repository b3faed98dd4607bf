package dev.vkglue.processor.random;

import dev.vkglue.runtime.layout.Address;
import java.time.DayOfWeek;

/**
 * How one number is stored. A test value is an integer code: the stored bits of an integer or an
 * encoding, a float's own value, or a half's steps above 1.
 */
public enum Kind {
  FLOAT(float.class, "", "float", "", 4, -1 << 20, 1 << 20),
  DOUBLE(double.class, "", "double", "d", 8, -1L << 40, 1L << 40),
  BYTE(byte.class, "", "int8_t", "i8", 1, -128, 127),
  UBYTE(byte.class, "@Unsigned", "uint8_t", "u8", 1, 0, 255),
  SHORT(short.class, "", "int16_t", "i16", 2, -32768, 32767),
  USHORT(short.class, "@Unsigned", "uint16_t", "u16", 2, 0, 65535),
  INT(int.class, "", "int", "i", 4, Integer.MIN_VALUE, Integer.MAX_VALUE),
  UINT(int.class, "@Unsigned", "uint", "u", 4, 0, 0xFFFFFFFFL),
  LONG(long.class, "", "int64_t", "i64", 8, -1L << 62, 1L << 62),
  ULONG(long.class, "@Unsigned", "uint64_t", "u64", 8, 0, 1L << 62),
  BOOLEAN(boolean.class, "", "bool", "b", 4, 0, 1),
  ENUM(DayOfWeek.class, "", "uint", "u", 4, 0, 6),
  ADDRESS(Address.class, "", "Pointer", "", 8, 0, 1L << 62),
  HALF(float.class, "@Encoded(HALF)", "float16_t", "f16", 2, 0, 1023),
  UNORM8(float.class, "@Encoded(UNORM8)", "uint8_t", "u8", 1, 0, 255),
  SNORM8(float.class, "@Encoded(SNORM8)", "int8_t", "i8", 1, -127, 127),
  UNORM16(float.class, "@Encoded(UNORM16)", "uint16_t", "u16", 2, 0, 65535),
  SNORM16(float.class, "@Encoded(SNORM16)", "int16_t", "i16", 2, -32767, 32767),
  UNORM10(float.class, "@Encoded(UNORM_10_10_10_2)", "uint", "u", 4, 0, 1023),
  SNORM10(float.class, "@Encoded(SNORM_10_10_10_2)", "uint", "u", 4, -511, 511);

  final Class<?> java;
  final String annotation;
  public final String glsl;
  final String prefix;
  public final int bytes;
  private final long lowest;
  private final long highest;

  Kind(
      Class<?> java,
      String annotation,
      String glsl,
      String prefix,
      int bytes,
      long lowest,
      long highest) {
    this.java = java;
    this.annotation = annotation;
    this.glsl = glsl;
    this.prefix = prefix;
    this.bytes = bytes;
    this.lowest = lowest;
    this.highest = highest;
  }

  /** Whether a vector's components share one integer. */
  public boolean isBitPacked() {
    return this == UNORM10 || this == SNORM10;
  }

  /** The highest code of a vector's component. */
  public long highest(int row) {
    return isBitPacked() && row == 3 ? highest >> 8 : highest;
  }

  public long lowest(int row) {
    return isBitPacked() && row == 3 ? lowest / 511 : lowest;
  }

  public Object value(long code, int row) {
    return switch (this) {
      case FLOAT -> (Object) (float) code;
      case DOUBLE -> (double) code;
      case BYTE, UBYTE -> (byte) code;
      case SHORT, USHORT -> (short) code;
      case INT, UINT -> (int) code;
      case LONG, ULONG -> code;
      case BOOLEAN -> code != 0;
      case ENUM -> DayOfWeek.of((int) code + 1);
      case ADDRESS -> new Address<Float>(code);
      case HALF -> 1 + code / 1024f;
      default -> code / (float) highest(row);
    };
  }

  /** The stored bits, in their place in the integer where that is shared. */
  long bits(long code, int row) {
    return switch (this) {
      case FLOAT -> Float.floatToIntBits((float) code);
      case DOUBLE -> Double.doubleToLongBits((double) code);
      case HALF -> 0x3C00 + code;
      case UNORM10, SNORM10 -> (code & 1023) << (10 * row);
      default -> code;
    };
  }
}
