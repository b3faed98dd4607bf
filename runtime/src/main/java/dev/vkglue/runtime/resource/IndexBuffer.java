package dev.vkglue.runtime.resource;

import static org.lwjgl.system.MemoryUtil.memPutShort;

import dev.vkglue.runtime.layout.Layout;
import dev.vkglue.runtime.layout.Layouts;
import java.nio.ByteBuffer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.lwjgl.system.MemoryUtil;

/** The indices of a draw, of 16 or 32 bits. An index of all ones, -1, restarts a strip. */
public final class IndexBuffer implements AutoCloseable {
  private static final Layout<Short> SHORT =
      Layouts.of(
          "uint16_t", Short.BYTES, (value, at) -> memPutShort(at, value), MemoryUtil::memGetShort);

  private final Buffer<?> buffer;
  private final int highest;
  private final boolean restarts;

  private IndexBuffer(Buffer<?> buffer, int highest, boolean restarts) {
    this.buffer = buffer;
    this.highest = highest;
    this.restarts = restarts;
  }

  /** A view of a buffer as 32-bit indices, so that it can be rewritten, or filled by a shader. */
  public static IndexBuffer of(Buffer<Integer> buffer) {
    return new IndexBuffer(buffer.slice(0, buffer.count()), -1, false);
  }

  /**
   * Indices in 16 bits if they all fit, and else in 32.
   *
   * @hidden
   */
  public static IndexBuffer of(int[] indices, BiFunction<Layout<?>, Contents, Buffer<?>> create) {
    int highest = -1;
    int lowest = 0;
    for (int index : indices) {
      highest = Math.max(highest, index);
      lowest = Math.min(lowest, index);
    }
    if (lowest < -1) {
      throw new IllegalArgumentException(
          "The index "
              + lowest
              + " is negative. Only -1 may be, to restart a strip; widen a short with & 0xFFFF.");
    }
    Buffer<?> buffer =
        highest >= 0xFFFF
            ? create.apply(Layouts.UINT, Contents.of(Layouts.UINT, indices))
            : create.apply(
                SHORT,
                new Contents(
                    indices.length,
                    indices.length,
                    Short.BYTES,
                    (first, n, at) -> {
                      for (int i = 0; i < n; i++) {
                        memPutShort(at + (long) i * Short.BYTES, (short) indices[(int) first + i]);
                      }
                    }));
    return new IndexBuffer(buffer, highest, lowest < 0);
  }

  /**
   * Packed indices of 16 or 32 bits.
   *
   * @hidden
   */
  public static IndexBuffer of(
      ByteBuffer bytes, int bits, BiFunction<Layout<?>, Contents, Buffer<?>> create) {
    return of(bits, layout -> create.apply(layout, Contents.of(layout, bytes)));
  }

  /**
   * Indices of 16 or 32 bits that the host has not seen.
   *
   * @hidden
   */
  public static IndexBuffer of(int bits, Function<Layout<?>, Buffer<?>> create) {
    if (bits != Short.SIZE && bits != Integer.SIZE) {
      throw new IllegalArgumentException("Indices have 16 or 32 bits, not " + bits + ".");
    }
    return new IndexBuffer(create.apply(bits == Short.SIZE ? SHORT : Layouts.UINT), -1, false);
  }

  /** How many indices it has. */
  public int count() {
    return buffer.count();
  }

  /** The bits of each: 16 or 32. */
  public int bits() {
    return buffer.layout().size() * Byte.SIZE;
  }

  /** The {@code VkBuffer}, which other buffers may share: this one starts at {@link #offset}. */
  public long handle() {
    return buffer.handle();
  }

  /** Where it starts in its {@code VkBuffer}. */
  public long offset() {
    return buffer.offset();
  }

  /**
   * The highest index, or -1 where the host has not seen the indices.
   *
   * @hidden
   */
  public int highest() {
    return highest;
  }

  /**
   * @hidden
   */
  public boolean restarts() {
    return restarts;
  }

  /**
   * @hidden
   */
  public Span span() {
    return buffer.span();
  }

  /** Frees it, once the work that is already recorded is done. */
  @Override
  public void close() {
    buffer.close();
  }
}
