package dev.vkglue.runtime.layout;

import static org.lwjgl.system.MemoryUtil.memAddress0;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/**
 * The one bounds check that stands between a {@code ByteBuffer} and a packer's address writes.
 *
 * @hidden
 */
public final class Bytes {
  private Bytes() {}

  /** The address of {@code size} bytes that may be written, at an absolute offset. */
  public static long writable(ByteBuffer buffer, int offset, long size, String what) {
    if (buffer.isReadOnly()) {
      throw new IllegalArgumentException(
          "Cannot write " + what + " to a read-only buffer. Pass a writable one.");
    }
    return readable(buffer, offset, size, what);
  }

  /** The address of {@code size} bytes that may be read, at an absolute offset. */
  public static long readable(ByteBuffer buffer, int offset, long size, String what) {
    // One branch for both ends, which a packer of a few nanoseconds notices.
    long spare = buffer.limit() - size - offset;
    if (!buffer.isDirect() || (offset | spare) < 0) {
      throw refusal(buffer, offset, size, what);
    }
    return memAddress0(buffer) + offset;
  }

  /** A zeroed direct buffer in native byte order. */
  public static ByteBuffer allocate(long size) {
    if (size > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          size + " bytes do not fit a ByteBuffer. Work in parts of less than 2 GiB.");
    }
    return BufferUtils.createByteBuffer((int) size);
  }

  private static RuntimeException refusal(ByteBuffer buffer, int offset, long size, String what) {
    if (!buffer.isDirect()) {
      return new IllegalArgumentException(
          what
              + " needs a direct buffer, and this one is on the heap. Use ByteBuffer.allocateDirect.");
    }
    return new IndexOutOfBoundsException(
        "%s takes %d bytes, which do not fit at offset %d of a buffer whose limit is %d."
            .formatted(what, size, offset, buffer.limit()));
  }
}
