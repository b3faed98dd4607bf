package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A result that the GPU is still working towards. It holds no resource, so it may be dropped.
 *
 * @param <T> the result
 */
public final class Pending<T> {
  private final Device device;
  private final long batch;
  private volatile @Nullable Supplier<T> result;

  /**
   * A result of a batch. The caller holds the device's monitor, or records the batch.
   *
   * @param fetch copies what it needs from the device, and returns the rest of the work
   * @param release frees what the result was fetched from
   * @hidden
   */
  public Pending(Device device, Batch batch, Supplier<Supplier<T>> fetch, Runnable release) {
    this.device = device;
    this.batch = batch.number();
    batch.whenEnded(
        ran -> {
          try {
            result =
                ran
                    ? fetch.get()
                    : failing(
                        new IllegalStateException(
                            "The work for this result never ran: its submission failed, the device was lost, or the Gpu was closed first."));
          } catch (RuntimeException | OutOfMemoryError e) {
            result =
                failing(
                    e instanceof RuntimeException failure
                        ? failure
                        : new IllegalStateException(
                            "The result does not fit the JVM's direct memory.", e));
          } finally {
            release.run();
          }
        });
  }

  /**
   * Whether {@link #get} would return at once. Work in open commands is not done before they close.
   */
  public boolean isDone() {
    if (result == null) {
      device.scheduler().poll(batch);
    }
    return result != null;
  }

  /** Waits for the result. */
  public T get() {
    if (result == null) {
      device.scheduler().await(batch);
    }
    return requireNonNull(result).get();
  }

  private static <T> Supplier<T> failing(RuntimeException failure) {
    return () -> {
      throw failure;
    };
  }
}
