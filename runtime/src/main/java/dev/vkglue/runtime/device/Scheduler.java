package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Decides which batch work goes to, and when that is submitted. Uploads gather in one batch, which
 * goes ahead of whatever is submitted next.
 *
 * @hidden
 */
public final class Scheduler {

  private static final int CLOSES_PER_TIDY = 64;
  private static final String EARLIER_PART = "Submitting an earlier part of these commands";

  final Lanes lanes;
  final Batches batches;
  final Recorders recorders;

  private final Device device;
  private final Set<Long> unawaited = new HashSet<>();
  private @Nullable Batch uploads;
  private long submittedAndOrdered;
  private long closes;
  private boolean packing;

  Scheduler(Device device, Adapter adapter) {
    this.device = device;
    this.lanes = new Lanes(device, adapter);
    this.batches = new Batches(device);
    this.recorders = new Recorders(device);
  }

  /** This thread's recorder. */
  public Recorder recorder() {
    return recorders.current();
  }

  /**
   * Opens a recorder, on an engine's command buffer if one is given.
   *
   * @param leavePass suspends the thread's pass, if one is open
   */
  public void open(Recorder recorder, @Nullable VkCommandBuffer engines, Runnable leavePass) {
    synchronized (device) {
      requireUsable();
      recorders.open(recorder, begin(lanes.main, engines), leavePass);
    }
  }

  /**
   * Submits a recorder's commands and closes it. Returns the batch's number, or 0 if there is none.
   */
  public long close(Recorder recorder, long signal) {
    synchronized (device) {
      requireNotPacking();
      Batch batch = recorder.batch;
      long wait = recorder.waitsFor;
      int failure = recorder.failure;
      recorders.close(recorder);
      if (batch == null || device.isClosed()) {
        unawaited.add(wait);
        return 0;
      }
      if (batch.isEngines()) {
        submitAheadOf(batch);
      } else if (failure != VK_SUCCESS) {
        drop(batch, wait);
        VulkanException.check(failure, EARLIER_PART);
      } else {
        submit(batch, wait, signal);
      }
      return batch.number;
    }
  }

  /** Ends the batches that were recorded into an engine's command buffer. */
  public void finished(VkCommandBuffer engines) {
    synchronized (device) {
      requireUsable();
      batches.endIn(engines);
    }
  }

  /**
   * The batch for a transfer that is ordered like a command of this thread. The caller holds the
   * device's monitor.
   */
  public Batch inOrder() {
    requireUsable();
    Recorder recorder = recorder();
    if (!recorder.isOpen()) {
      return ahead();
    }
    if (recorder.batch().isFull() && !recorder.batch().isEngines()) {
      flush(recorder);
    }
    batches.makeRoomToStage();
    return recorder.outsidePass();
  }

  /**
   * The batch for a transfer to something new, which no command has used. The caller holds the
   * monitor.
   */
  public Batch ahead() {
    requireUsable();
    if (uploads != null && uploads.isFull()) {
      submitUploads();
    }
    batches.makeRoomToStage();
    if (uploads == null) {
      uploads = begin(lanes.main, null);
      uploads.shared = true;
    }
    uploads.mend();
    return uploads;
  }

  /**
   * Fills staging memory by the user's lists and accessors, which must not move the batch on. The
   * caller holds the monitor.
   */
  public void pack(Runnable fill) {
    packing = true;
    try {
      fill.run();
    } finally {
      packing = false;
    }
  }

  /** Records and submits a transfer on the dedicated queue. All later work waits for it. */
  public void onTransferQueue(Consumer<Batch> record) {
    requireUsable();
    batches.makeRoomToStage();
    Batch batch = begin(requireNonNull(lanes.transfer), null);
    try {
      record.accept(batch);
      batch.lane.submit(batch, null, VK_NULL_HANDLE, VK_NULL_HANDLE);
    } catch (RuntimeException | Error e) {
      batches.drop(batch);
      throw e;
    }
  }

  /** Waits until the batch of a number has ended, and submits it first if need be. */
  public void await(long number) {
    long doneAt;
    synchronized (device) {
      poll(number);
      Batch batch = batches.find(number);
      if (batch == null) {
        return;
      }
      if (batch.isEngines()) {
        throw new IllegalStateException(
            "This waits for an engine's command buffer. Use readLater, and get the result behind Engine.finished.");
      }
      if (batch.doneAt == 0) {
        Recorder recorder = recorder();
        if (!batch.equals(recorder.batch)) {
          throw new IllegalStateException(
              "This waits for commands that another thread still records. Close those first.");
        }
        flush(recorder);
      }
      doneAt = batch.doneAt;
    }
    device.enter();
    try {
      lanes.main.await(doneAt);
    } finally {
      device.leave();
    }
    poll(number);
  }

  /** Submits the uploads, and waits for all that has been submitted. */
  public void awaitIdle() {
    synchronized (device) {
      requireUsable();
      submitUploads();
      lanes.awaitAll();
      collect();
    }
  }

  /**
   * The binary semaphores that commands were to wait for, and did not as they were never submitted.
   * Their owners remove them, and hold the device's monitor.
   */
  public Set<Long> unawaited() {
    return unawaited;
  }

  /**
   * Gives back the spare chunks, and the memory of closed resources by waiting for the work that
   * may use them.
   */
  public <T> T retryingWithMoreMemory(Supplier<T> allocate) {
    try {
      return allocate.get();
    } catch (VulkanException.OutOfMemory e) {
      synchronized (device) {
        awaitIdle();
        device.chunks().freeSpare();
      }
      return allocate.get();
    }
  }

  /** Submits the uploads if they have this number, and ends the batches that are done. */
  void poll(long number) {
    synchronized (device) {
      requireUsable();
      if (uploads != null && uploads.number == number) {
        submitUploads();
      }
      collect();
    }
  }

  /** Keeps a program that closes resources, and submits nothing, from piling them up. */
  void tidy() {
    try {
      if (++closes % CLOSES_PER_TIDY == 0 && !device.isClosed() && !packing) {
        submitUploads();
        collect();
      }
    } catch (VulkanException e) {
      // Closing never fails. The next call that needs the device meets the same fault.
    }
    batches.destroyUnused();
  }

  /** Waits for the device, and ends everything. */
  void close() {
    batches.endAll(lanes.drain());
    recorders.closeAll(unawaited::add);
    device.lifetimes().destroyAll();
    device.chunks().freeSpare();
    lanes.close();
  }

  private void requireUsable() {
    device.requireOpen();
    requireNotPacking();
  }

  private void requireNotPacking() {
    if (packing) {
      throw new IllegalStateException(
          "A list or an accessor used the Gpu while its values were being written. Make the values first, as List.copyOf does.");
    }
  }

  private Batch begin(Lane lane, @Nullable VkCommandBuffer engines) {
    collect();
    return batches.begin(lane, engines, recorders.openCount());
  }

  /** Also drops the commands of threads that have ended, which would hold back all destruction. */
  private void collect() {
    for (Recorder left = recorders.abandoned(); left != null; left = recorders.abandoned()) {
      drop(left.batch(), left.waitsFor);
      recorders.close(left);
    }
    batches.collect();
  }

  /** The engine's pass has no barrier of ours before it, so one follows all that vkglue submits. */
  private void submitAheadOf(Batch engines) {
    engines.handedOver = engines.commands().address();
    if (uploads != null || lanes.main.submitted() != submittedAndOrdered) {
      Batch batch = ahead();
      batch.transfer(() -> batch.barriers().useEverything().step());
      submitUploads();
      submittedAndOrdered = lanes.main.submitted();
    }
  }

  /** Submits what a recorder has so far. Its frame's data moves on to the batch that follows. */
  private void flush(Recorder recorder) {
    VulkanException.check(recorder.failure, EARLIER_PART);
    submitUploads();
    Batch first = recorder.outsidePass();
    Batch second = begin(lanes.main, null);
    Ring empty = second.streaming;
    second.streaming = first.streaming;
    first.streaming = empty;
    long wait = recorder.waitsFor;
    recorder.batch = second;
    recorder.waitsFor = VK_NULL_HANDLE;
    try {
      submit(first, wait, VK_NULL_HANDLE);
    } catch (VulkanException e) {
      // The rest would work on results that never came.
      recorder.failure = e.result();
      throw e;
    }
  }

  private void submit(Batch batch, long wait, long signal) {
    try {
      submitUploads();
      lanes.submit(batch, wait, signal);
    } catch (VulkanException e) {
      drop(batch, wait);
      throw e;
    }
  }

  private void drop(Batch batch, long wait) {
    unawaited.add(wait);
    batches.drop(batch);
  }

  private void submitUploads() {
    Batch batch = uploads;
    if (batch != null) {
      batch.mend();
      try {
        lanes.submit(batch, VK_NULL_HANDLE, VK_NULL_HANDLE);
      } catch (VulkanException e) {
        // The calls that made these uploads have returned, so they go with the next submission.
        batch.spoiled = true;
        throw e;
      }
      uploads = null;
    }
  }
}
