package dev.vkglue.runtime.device;

import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each thread's recorder. The device's monitor guards the list of those that are open. */
final class Recorders {
  private static final Duration GRACE = Duration.ofSeconds(2);

  private final Device device;
  private final ThreadLocal<Recorder> byThread = ThreadLocal.withInitial(Recorder::new);
  private final ArrayList<Recorder> open = new ArrayList<>();

  Recorders(Device device) {
    this.device = device;
  }

  Recorder current() {
    return byThread.get();
  }

  int openCount() {
    return open.size();
  }

  void open(Recorder recorder, Batch batch, Runnable leavePass) {
    recorder.batch = batch;
    recorder.leavePass = leavePass;
    open.add(recorder);
  }

  void close(Recorder recorder) {
    open.remove(recorder);
    recorder.reset();
  }

  /** One that is open though its thread has ended, and so can never be closed. */
  @Nullable Recorder abandoned() {
    for (int i = 0; i < open.size(); i++) {
      if (!open.get(i).thread.isAlive() && !open.get(i).batch().isEngines()) {
        return open.get(i);
      }
    }
    return null;
  }

  /**
   * Gives other threads that are in the middle of a call the time to notice that the device has
   * closed.
   */
  void awaitOthers() {
    long deadline = System.nanoTime() + GRACE.toNanos();
    while (System.nanoTime() < deadline && anotherThreadRecords()) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  /** Closes all, and gives away the semaphores that they were to wait for. */
  void closeAll(LongConsumer unawaited) {
    open.forEach(recorder -> unawaited.accept(recorder.waitsFor));
    open.forEach(Recorder::reset);
    open.clear();
  }

  boolean anotherIsOpen() {
    return others().anyMatch(Thread::isAlive);
  }

  private boolean anotherThreadRecords() {
    synchronized (device) {
      return others()
          .map(Thread::getState)
          .anyMatch(state -> state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED);
    }
  }

  private Stream<Thread> others() {
    return open.stream()
        .map(recorder -> recorder.thread)
        .filter(thread -> !thread.equals(Thread.currentThread()));
  }
}
