package dev.vkglue.runtime.command;

import dev.vkglue.runtime.resource.Resources;

/**
 * Gives each thread its recording on one device.
 *
 * @hidden
 */
public final class Recordings {
  private final ThreadLocal<Recording> byThread;

  public Recordings(Resources resources) {
    Timers timers = new Timers(resources.device());
    this.byThread = ThreadLocal.withInitial(() -> new Recording(resources, timers));
  }

  public Recording current() {
    return byThread.get();
  }
}
