package dev.vkglue.runtime.resource;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.system.MemoryUtil.memSet;

import dev.vkglue.runtime.layout.Components;
import dev.vkglue.runtime.layout.FloatLayout;
import dev.vkglue.runtime.layout.Layout;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/**
 * The bytes for a buffer, as equal units that can be written a run at a time, straight to where the
 * device reads them.
 *
 * @param count the count of the buffer's layout
 * @hidden
 */
public record Contents(int count, long units, int unitSize, Filler filler) {
  /** Writes a run of units. */
  public interface Filler {
    void fill(long first, int units, long address);
  }

  public long bytes() {
    return units * unitSize;
  }

  /** Writes all units. */
  public void fill(long address) {
    int step = Math.max(1, (1 << 30) / Math.max(1, unitSize));
    for (long first = 0; first < units; first += step) {
      filler.fill(first, (int) Math.min(step, units - first), address + first * unitSize);
    }
  }

  public static <T> Contents of(Layout<T> layout, List<? extends T> values) {
    requireNonNull(values, "values");
    if (layout.tailStride() == 0) {
      List<? extends T> indexed = values instanceof RandomAccess ? values : new ArrayList<>(values);
      return new Contents(
          indexed.size(),
          indexed.size(),
          layout.size(),
          (first, n, at) -> layout.packAll(indexed, (int) first, n, at));
    }
    if (values.size() != 1) {
      throw new IllegalArgumentException(
          "%s ends in an array of no length, so a buffer holds one of it, not %d."
              .formatted(layout, values.size()));
    }
    T value = Components.present(values.get(0), "A " + layout);
    int tail = layout.tailLength(value);
    if (layout.bytes(tail) > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "This " + layout + " takes 2 GiB or more. Keep its last array in a buffer of its own.");
    }
    return new Contents(
        tail, 1, (int) layout.bytes(tail), (first, n, at) -> layout.pack(value, at, tail));
  }

  /** Packed bytes, from the position to the limit. */
  public static Contents of(Layout<?> layout, ByteBuffer bytes) {
    return raw(layout.count(bytes.remaining()), bytes);
  }

  /** Each value's floats in order, with no padding between them. */
  public static Contents of(Layout<?> layout, FloatBuffer floats) {
    if (!(layout instanceof FloatLayout<?> ofFloats)) {
      throw new IllegalArgumentException(
          layout
              + " is not made of floats alone, or ends in an array of no length. Fill it from a List, a cursor or packed bytes.");
    }
    FloatBuffer source = floats.slice();
    int count = ofFloats.countOfFloats(source.remaining());
    return new Contents(
        count,
        count,
        layout.size(),
        ParallelCopy.of(
            layout.size(), (first, n, at) -> ofFloats.packFloats(source, (int) first, n, at)));
  }

  /** Packed 32-bit words. */
  public static Contents of(Layout<?> layout, int[] words) {
    if (layout instanceof FloatLayout<?>) {
      throw new IllegalArgumentException(
          layout
              + " is made of floats, and the bits of an int[] would be read as floats. Pass a float[], or packed bytes in a ByteBuffer.");
    }
    return new Contents(
        layout.count((long) words.length * Integer.BYTES),
        words.length,
        Integer.BYTES,
        ParallelCopy.of(
            Integer.BYTES, (first, n, at) -> memIntBuffer(at, n).put(0, words, (int) first, n)));
  }

  static Contents raw(int count, ByteBuffer bytes) {
    int start = bytes.position();
    return new Contents(
        count,
        bytes.remaining(),
        1,
        ParallelCopy.of(
            1, (first, n, at) -> memByteBuffer(at, n).put(0, bytes, start + (int) first, n)));
  }

  /** Room for bytes that are written later. */
  public static Contents unwritten(long bytes) {
    return new Contents(0, bytes, 1, (first, n, at) -> {});
  }

  static Contents zeros(long bytes) {
    return new Contents(0, bytes, 1, (first, n, at) -> memSet(at, 0, n));
  }
}
