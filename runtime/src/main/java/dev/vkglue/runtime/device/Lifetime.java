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
  private @Nullable Thread thread;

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

  /** Makes it a part of the calling thread's frame, whose order no other thread can keep. */
  public Lifetime confine() {
    thread = Thread.currentThread();
    return this;
  }

  public boolean isConfined() {
    return thread != null;
  }

  /** Refuses a resource that is closed, or that belongs to another device or thread. */
  @SuppressWarnings("ReferenceEquality")
  public void require(Device user, String name) {
    requireOwner(user, name);
    if (closed) {
      throw new IllegalStateException(
          "%s is a closed %s. Use it only before it, or what it came from, is closed."
              .formatted(name, kind));
    }
    if (thread != null && thread != Thread.currentThread()) {
      throw new IllegalStateException(
          "%s is a part of one frame, which belongs to the thread %s. Use it there, or share a resource of the Gpu's."
              .formatted(name, thread.getName()));
    }
  }

  /** Refuses a resource of another device. */
  @SuppressWarnings("ReferenceEquality")
  public void requireOwner(Device user, String name) {
    if (device != user) {
      throw new IllegalArgumentException(
          "%s is a %s of another Gpu. Use each resource with the Gpu that made it."
              .formatted(name, kind));
    }
  }

  /** Refuses a resource that is closed or another thread's. */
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
