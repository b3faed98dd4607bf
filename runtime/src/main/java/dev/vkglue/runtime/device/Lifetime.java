package dev.vkglue.runtime.device;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Whether a resource may still be used. Its views and slices share it.
 *
 * @hidden
 */
public final class Lifetime {
  private static final AtomicLong IDS = new AtomicLong();

  final Device device;
  final String kind;
  final Runnable destroy;
  @Nullable Throwable origin;
  boolean closed;

  private final long id = nextId();

  Lifetime(Device device, String kind, Runnable destroy, @Nullable Throwable origin) {
    this.device = device;
    this.kind = kind;
    this.destroy = destroy;
    this.origin = origin;
  }

  /** A number that nothing else has had. */
  public static long nextId() {
    return IDS.incrementAndGet();
  }

  public Device device() {
    return device;
  }

  public long id() {
    return id;
  }

  public boolean isClosed() {
    return closed;
  }

  /** Leaves it out of the leak report, as the runtime made it for itself. */
  public void omitFromLeaks() {
    origin = null;
  }

  /** Refuses a resource that is closed, or that belongs to another device. */
  @SuppressWarnings("ReferenceEquality")
  public void require(Device user, String name) {
    if (closed || device != user) {
      throw refusal(device != user, name);
    }
  }

  private RuntimeException refusal(boolean foreign, String name) {
    return foreign
        ? new IllegalArgumentException(
            name
                + " is a "
                + kind
                + " of another Gpu. Use each resource with the Gpu that made it.")
        : new IllegalStateException(
            name
                + " is a closed "
                + kind
                + ". Use it only before it, or what it came from, is closed.");
  }

  /** Refuses a resource that is closed. */
  public void requireOpen() {
    device.requireOpen();
    require(device, "This");
  }

  /** Ends its use. It is destroyed once all work that was begun by now is done. */
  public void close() {
    device.lifetimes().close(this);
  }

  /**
   * Waits for the device, and destroys it now: for what must go before something outside Vulkan
   * does.
   */
  public void closeWhenIdle() {
    device.lifetimes().closeWhenIdle(this);
  }
}
