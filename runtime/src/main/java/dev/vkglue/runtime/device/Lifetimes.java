package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The objects that a device owns, and those that are closed but that the GPU may still use.
 *
 * @hidden
 */
public final class Lifetimes {

  private record Retired(long lastBatch, Runnable destroy) {}

  private final Device device;
  private final boolean notesOrigins;
  private final Set<Lifetime> open = new LinkedHashSet<>();
  private final Deque<Retired> retired = new ArrayDeque<>();
  private volatile long closes;

  Lifetimes(Device device, boolean notesOrigins) {
    this.device = device;
    this.notesOrigins = notesOrigins;
  }

  /** Takes on an object that the user made. The caller holds the device's monitor. */
  public Lifetime own(String kind, Runnable destroy) {
    return add(new Lifetime(device, kind, destroy, notesOrigins ? new Throwable() : null));
  }

  /** Takes on an object of the runtime's own, which is no leak if it lasts until the end. */
  public Lifetime keep(Runnable destroy) {
    return add(new Lifetime(device, "object", destroy, null));
  }

  /** The lifetime of something that has nothing to destroy. */
  public Lifetime borrowed(String kind) {
    return new Lifetime(device, kind, () -> {}, null);
  }

  /** Runs an action once all work that was begun by now is done. */
  public void afterWork(Runnable action) {
    synchronized (device) {
      retired.add(new Retired(device.scheduler().batches.lastBegun(), action));
    }
  }

  /** Where each resource that is still open was made, if validation is on. */
  public List<String> stillOpen() {
    synchronized (device) {
      return open.stream()
          .filter(life -> life.origin != null)
          .map(life -> "A " + life.kind + ", made at " + caller(requireNonNull(life.origin)))
          .toList();
    }
  }

  /** Grows behind each closing, the device's too, and so tells cheaply that there was none. */
  public long closes() {
    return closes;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // The monitor keeps other writers out.
  void countClose() {
    synchronized (device) {
      closes++;
    }
  }

  void close(Lifetime life) {
    synchronized (device) {
      if (end(life)) {
        afterWork(life.destroy);
        device.scheduler().tidy();
      }
    }
  }

  void closeWhenIdle(Lifetime life) {
    synchronized (device) {
      if (end(life)) {
        device.scheduler().lanes.drain();
        life.destroy.run();
      }
    }
  }

  /** Destroys what no batch from {@code oldestUnfinished} on can use. */
  void release(long oldestUnfinished) {
    while (!retired.isEmpty() && retired.getFirst().lastBatch() < oldestUnfinished) {
      retired.removeFirst().destroy().run();
    }
  }

  /** Destroys everything, the newest first, on a device that is idle. */
  void destroyAll() {
    release(Long.MAX_VALUE);
    List<String> left = stillOpen();
    if (!left.isEmpty()) {
      // Closing the Gpu is a sound way to free them, so this is no validation message.
      System.getLogger("dev.vkglue")
          .log(
              System.Logger.Level.INFO,
              "The Gpu closed {0} resources that were still open:\n  {1}",
              left.size(),
              String.join("\n  ", left.subList(0, Math.min(left.size(), 20))));
    }
    List<Lifetime> all = new ArrayList<>(open);
    Collections.reverse(all);
    // One object's destruction may close others.
    for (Lifetime life : all) {
      if (end(life)) {
        life.destroy.run();
      }
    }
    release(Long.MAX_VALUE);
  }

  /** Returns whether it has yet to be destroyed. */
  private boolean end(Lifetime life) {
    life.closed = true;
    countClose();
    return open.remove(life);
  }

  private Lifetime add(Lifetime life) {
    synchronized (device) {
      open.add(life);
      return life;
    }
  }

  private static String caller(Throwable origin) {
    return Arrays.stream(origin.getStackTrace())
        .filter(
            frame ->
                !frame.getClassName().startsWith("dev.vkglue.runtime.")
                    && !frame.getClassName().startsWith("java."))
        .findFirst()
        .map(StackTraceElement::toString)
        .orElse("an unknown place");
  }
}
