package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import org.jspecify.annotations.Nullable;

/**
 * One thread's open commands. Everything that the thread does to existing resources goes here while
 * they are open, so its work runs in the order of its calls.
 *
 * @hidden
 */
public final class Recorder {
  final Thread thread = Thread.currentThread();
  @Nullable Batch batch;
  long waitsFor;

  /** The result with which a part of the open commands failed to be submitted, or 0. */
  int failure;

  /** Suspends an open pass, since no transfer or barrier can go inside one. */
  @Nullable Runnable leavePass;

  Recorder() {}

  public Batch batch() {
    return requireNonNull(batch);
  }

  /** Makes the next submission wait for a binary semaphore. */
  public void waitFor(long semaphore) {
    waitsFor = semaphore;
  }

  boolean isOpen() {
    return batch != null;
  }

  Batch outsidePass() {
    requireNonNull(leavePass).run();
    return batch();
  }

  /** A closed recorder refers to nothing of its device, since it lasts as long as its thread. */
  void reset() {
    batch = null;
    leavePass = null;
    failure = VK_SUCCESS;
    waitsFor = VK_NULL_HANDLE;
  }
}
