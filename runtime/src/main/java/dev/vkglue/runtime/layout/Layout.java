package dev.vkglue.runtime.layout;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * The bytes of a {@code T} on the GPU. The processor generates one for each annotated record, as
 * {@code RGlue.LAYOUT}; {@link Layouts} has those of plain numbers, vectors and matrices.
 *
 * <p>A record whose last array has no length is <em>open-ended</em>, and that array is its
 * <em>tail</em>. A buffer holds one such value.
 *
 * @param <T> the Java type of one value
 */
public abstract class Layout<T> {
  private final String name;
  private final int size;
  private final int tailStride;
  private final List<String> features;

  /**
   * @hidden
   */
  protected Layout(String name, int size, int tailStride, String... features) {
    this.name = name;
    this.size = size;
    this.tailStride = tailStride;
    this.features = List.of(features);
  }

  /** Bytes of one value, tail padding included; for an open-ended record, those before its tail. */
  public final int size() {
    return size;
  }

  /** Bytes from one element of the tail to the next, or 0 where the record is not open-ended. */
  public final int tailStride() {
    return tailStride;
  }

  /** The Vulkan features, such as {@code shaderFloat64}, that a shader needs to read all of it. */
  public final List<String> features() {
    return features;
  }

  /** Bytes of {@code count} values, or of one open-ended value with a tail of that length. */
  public final long bytes(int count) {
    if (count < 0) {
      throw new IllegalArgumentException("A count of " + name + " cannot be negative: " + count);
    }
    return tailStride == 0 ? (long) size * count : size + (long) tailStride * count;
  }

  /** The count for which {@link #bytes} gives {@code bytes}. */
  public final int count(long bytes) {
    long repeated = tailStride == 0 ? bytes : bytes - size;
    int stride = tailStride == 0 ? size : tailStride;
    if (repeated < 0 || repeated % stride != 0) {
      throw new IllegalArgumentException(
          "%d bytes do not divide into %s, which takes %s%d bytes each, padding included. The Javadoc of its Glue class has the byte map."
              .formatted(
                  bytes,
                  name,
                  tailStride == 0 ? "" : size + " bytes and then elements of ",
                  stride));
    }
    return Math.toIntExact(repeated / stride);
  }

  /** A zeroed direct buffer of {@link #bytes bytes(count)}, which the garbage collector frees. */
  public final ByteBuffer allocate(int count) {
    return Bytes.allocate(bytes(count));
  }

  /**
   * The length of an open-ended value's tail.
   *
   * @hidden
   */
  public int tailLength(T value) {
    return 0;
  }

  /**
   * Writes one value. The caller answers for the memory at {@code address}.
   *
   * @hidden
   */
  public abstract void pack(T value, long address, int tailLength);

  /**
   * Writes a run of values. Generated layouts override this, so that each has a loop of its own for
   * the JIT compiler to inline into.
   *
   * @hidden
   */
  public void packAll(List<? extends T> values, int first, int count, long address) {
    for (int i = 0; i < count; i++) {
      pack(values.get(first + i), address + (long) i * size, 0);
    }
  }

  /**
   * Reads one value. The caller answers for the memory at {@code address}.
   *
   * @hidden
   */
  public abstract T unpack(long address, int tailLength);

  /** The name of the type. */
  @Override
  public final String toString() {
    return name;
  }
}
