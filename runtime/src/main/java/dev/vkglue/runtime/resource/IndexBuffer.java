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
  private final int top;
  private final Extreme lowest;
  private final Extreme highest;
  private final boolean restarts;

  /** An index, and where it stands; at -1 where the host has seen none. */
  private record Extreme(int index, int position) {
    static final Extreme UNKNOWN = new Extreme(0, -1);

    void requireWithin(int first, int count, int vertexOffset, int vertices) {
      long vertex = (long) index + vertexOffset;
      if (position >= first && position - first < count && (vertex < 0 || vertex >= vertices)) {
        throw new IndexOutOfBoundsException(
            "The index %d%s is %s of a vertex buffer of %d."
                .formatted(
                    index,
                    vertexOffset == 0 ? "" : ", with a vertex offset of " + vertexOffset + ",",
                    vertex < 0 ? "before the start" : "past the end",
                    vertices));
      }
    }
  }

  private IndexBuffer(Buffer<?> buffer) {
    this(buffer, Extreme.UNKNOWN, Extreme.UNKNOWN, false);
  }

  private IndexBuffer(Buffer<?> buffer, Extreme lowest, Extreme highest, boolean restarts) {
    this.buffer = buffer;
    this.top = highest.index();
    this.lowest = lowest;
    this.highest = highest;
    this.restarts = restarts;
  }

  /** A view of a buffer as 32-bit indices, so that it can be rewritten, or filled by a shader. */
  public static IndexBuffer of(Buffer<Integer> buffer) {
    return new IndexBuffer(buffer.slice(0, buffer.count()));
  }

  /**
   * Indices in 16 bits if they all fit, and else in 32.
   *
   * @hidden
   */
  public static IndexBuffer of(int[] indices, BiFunction<Layout<?>, Contents, Buffer<?>> create) {
    int highest = -1;
    int highestAt = -1;
    int lowest = Integer.MAX_VALUE;
    int lowestAt = -1;
    boolean restarts = false;
    for (int i = 0; i < indices.length; i++) {
      int index = indices[i];
      if (index < -1) {
        throw new IllegalArgumentException(
            "The index "
                + index
                + " is negative. Only -1 may be, to restart a strip; widen a short with & 0xFFFF.");
      }
      restarts |= index < 0;
      if (index > highest) {
        highest = index;
        highestAt = i;
      }
      if (index >= 0 && index < lowest) {
        lowest = index;
        lowestAt = i;
      }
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
    return new IndexBuffer(
        buffer, new Extreme(lowest, lowestAt), new Extreme(highest, highestAt), restarts);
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
    return new IndexBuffer(create.apply(bits == Short.SIZE ? SHORT : Layouts.UINT));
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
   * Refuses a range that takes the highest or the lowest index outside the vertices. To check the
   * others, each draw would have to search a copy of them.
   *
   * @hidden
   */
  public void requireWithin(int first, int count, int vertexOffset, int vertices) {
    if (vertexOffset < 0 || top >= vertices - vertexOffset) {
      highest.requireWithin(first, count, vertexOffset, vertices);
      lowest.requireWithin(first, count, vertexOffset, vertices);
    }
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
