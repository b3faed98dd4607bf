package dev.vkglue.processor;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Calls a compiled record's {@code write} and {@code read}. */
final class Packed {
  private static final byte STALE = (byte) 0xA5;
  private static final int MARGIN = 32;

  private Packed() {}

  /** The bytes of a value, written over stale ones, of which those around it must stay. */
  static byte[] bytes(Compiled compiled, Object value, int size) {
    byte[] stale = new byte[size + 2 * MARGIN];
    Arrays.fill(stale, STALE);
    ByteBuffer buffer = direct(stale);
    compiled.call(
        value.getClass().getName().replace('$', '_') + "Glue", "write", value, buffer, MARGIN);
    byte[] written = new byte[size];
    buffer.get(MARGIN, written).put(MARGIN, stale, 0, size);
    assertWithMessage("the bytes around %s", value.getClass())
        .that(buffer)
        .isEqualTo(ByteBuffer.wrap(stale));
    return written;
  }

  static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(0, bytes);
  }
}
