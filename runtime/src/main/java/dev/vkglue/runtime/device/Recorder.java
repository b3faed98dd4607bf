package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;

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

  private Runnable leavePass = () -> {};

  Recorder() {}

  public boolean isOpen() {
    return batch != null;
  }

  public Batch batch() {
    return requireNonNull(batch);
  }

  /** Sets what suspends an open pass, since no transfer or barrier can go inside one. */
  public void onInterruption(Runnable suspend) {
    leavePass = suspend;
  }

  /** Makes the next submission wait for a binary semaphore. */
  public void waitFor(long semaphore) {
    waitsFor = semaphore;
  }

  Batch outsidePass() {
    leavePass.run();
    return batch();
  }
}
