package dev.vkglue.runtime.layout;

/**
 * Where a buffer's first {@code T} lies in device memory: a shader's {@code buffer_reference}. It
 * holds until that buffer is closed.
 *
 * @param <T> the buffer's element
 * @param value the device address
 */
@SuppressWarnings("UnusedTypeParameter") // The processor reads it.
public record Address<T>(long value) {
  /** The address of nothing, which a shader sees as 0 and must not follow. */
  public static <T> Address<T> none() {
    return new Address<>(0);
  }
}
