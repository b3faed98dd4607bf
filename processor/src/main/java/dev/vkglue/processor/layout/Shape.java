package dev.vkglue.processor.layout;

import dev.vkglue.annotations.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A scalar, vector or matrix as it is stored, before a rule has placed it.
 *
 * @param rows the components of a vector or of a matrix's column; 1 where they share one integer
 */
public record Shape(
    Carrier carrier,
    Scalar scalar,
    int columns,
    int rows,
    boolean rowMajor,
    @Nullable Encoding encoding) {

  public static Shape of(Carrier carrier, Scalar scalar) {
    return new Shape(carrier, scalar, 1, 1, false, null);
  }

  public static Shape of(Carrier.Joml joml) {
    return new Shape(joml, joml.scalar(), joml.columns(), joml.rows(), false, null);
  }

  public boolean isMatrix() {
    return columns > 1;
  }

  /** Whether all components share one integer. */
  public boolean isBitPacked() {
    return encoding == Encoding.UNORM_10_10_10_2 || encoding == Encoding.SNORM_10_10_10_2;
  }

  /** How many vectors lie in memory, one after another. */
  public int vectors() {
    return rowMajor ? rows : columns;
  }

  /** The scalars in each of those vectors. */
  public int vectorLength() {
    return rowMajor ? columns : rows;
  }

  public int vectorBytes() {
    return vectorLength() * scalar.bytes();
  }

  public Shape unsigned() {
    return new Shape(carrier, scalar.unsigned(), columns, rows, rowMajor, encoding);
  }

  public Shape byRows() {
    return new Shape(carrier, scalar, columns, rows, true, encoding);
  }

  public Shape encoded(Encoding as) {
    return switch (as) {
      case HALF -> stored(Scalar.F16, rows, as);
      case UNORM8 -> stored(Scalar.U8, rows, as);
      case SNORM8 -> stored(Scalar.I8, rows, as);
      case UNORM16 -> stored(Scalar.U16, rows, as);
      case SNORM16 -> stored(Scalar.I16, rows, as);
      case UNORM_10_10_10_2, SNORM_10_10_10_2 -> stored(Scalar.U32, 1, as);
    };
  }

  private Shape stored(Scalar narrow, int count, Encoding as) {
    return new Shape(carrier, narrow, 1, count, false, as);
  }
}
