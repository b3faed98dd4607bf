package dev.vkglue.runtime.layout;

import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import java.nio.FloatBuffer;

/**
 * The layout of a type that is made of floats alone, which can be filled from a plain run of them.
 *
 * @param <T> the Java type of one value
 * @hidden
 */
public abstract class FloatLayout<T> extends Layout<T> {
  private final int floats;

  protected FloatLayout(String name, int size, int floats, String... features) {
    super(name, size, 0, features);
    this.floats = floats;
  }

  /** How many values some floats make. */
  public final int countOfFloats(int length) {
    if (length % floats != 0) {
      throw new IllegalArgumentException(
          "%d floats do not divide into %s, which has %d. Give each value's floats in order, without padding."
              .formatted(length, this, floats));
    }
    return length / floats;
  }

  /**
   * Writes a run of values. This is for a layout that is just its floats in order; any other
   * overrides it. The caller answers for the memory at {@code address}.
   */
  public void packFloats(FloatBuffer from, int first, int count, long address) {
    memFloatBuffer(address, count * floats).put(0, from, first * floats, count * floats);
  }
}
