package dev.vkglue.runtime.layout;

import org.jspecify.annotations.Nullable;

/**
 * Checks of a record's components, each of which names the component when it fails.
 *
 * @hidden
 */
public final class Components {
  private Components() {}

  /** Returns a value that is not null. */
  public static <T> T present(@Nullable T value, String name) {
    if (value == null) {
      throw new NullPointerException(name + " is null. Give it a value: the GPU has no null.");
    }
    return value;
  }

  /** Refuses an array or list of another length than the declared one. */
  public static void length(int actual, int declared, String name) {
    if (actual != declared) {
      throw new IllegalArgumentException(
          "%s has %d elements, but its @Length is %d. Give it exactly %d."
              .formatted(name, actual, declared, declared));
    }
  }

  /** Returns an index that lies within an array. */
  public static long index(int index, int length, String name) {
    if (index < 0 || index >= length) {
      throw new IndexOutOfBoundsException(
          "There is no element %d of %s, which has %d.".formatted(index, name, length));
    }
    return index;
  }

  /** The constant of an ordinal that a shader may have changed. */
  public static <E> E constant(E[] constants, int ordinal, String name) {
    if (ordinal < 0 || ordinal >= constants.length) {
      throw new IllegalStateException(
          "%s holds %s, but its enum has only %d constants. Write only their ordinals to it."
              .formatted(name, Integer.toUnsignedString(ordinal), constants.length));
    }
    return constants[ordinal];
  }
}
