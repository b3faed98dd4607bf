package dev.vkglue.runtime.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Hands out batches, submits them, and ends them when the GPU has. Uploads gather in one batch,
 * which goes ahead of whatever is submitted next.
 *
 * @hidden
 */
public final class Scheduler {
  /** The most bytes to stage at a time. */
  public static final int STAGING_CHUNK = 4 << 20;

  static final long STAGING_BUDGET = 64L << 20;

  private static final long STAGED_PER_BATCH = 16L << 20;
  private static final int STREAMING_CHUNK = 1 << 20;
  private static final int READ_BACK_CHUNK = 4 << 10;
  private static final int MAX_IN_FLIGHT = 16;
  private static final int MAX_UNFINISHED = 256;
  private static final int CLOSES_PER_TIDY = 64;
  private static final String EARLIER_PART = "Submitting an earlier part of these commands";

  private final Device device;
  private final Lifetimes lifetimes;
  private final Lane main;
  private final @Nullable Lane transfer;
  private final ChunkPool staging;
  private final ChunkPool streaming;
  private final ChunkPool readBack;
  private final ThreadLocal<Recorder> recorders = ThreadLocal.withInitial(Recorder::new);
  private final ArrayList<Recorder> recording = new ArrayList<>();

  /** The batches that are being recorded or run, oldest first. */
  private final ArrayList<Batch> unfinished = new ArrayList<>();

  private final Set<Long> unawaited = new HashSet<>();
  private @Nullable Batch uploads;
  private long begun;
  private long submittedAndOrdered;

  Scheduler(Device device, Adapter adapter, Lifetimes lifetimes) {
    this.device = device;
    this.lifetimes = lifetimes;
    this.staging = new ChunkPool(device.memory(), Memory.Purpose.STAGING, STAGING_CHUNK);
    this.streaming = new ChunkPool(device.memory(), Memory.Purpose.STREAMING, STREAMING_CHUNK);
    this.readBack = new ChunkPool(device.memory(), Memory.Purpose.READ_BACK, READ_BACK_CHUNK);
    this.main = new Lane(device, adapter.mainFamily().orElseThrow());
    try {
      this.transfer =
          adapter.transferFamily().isPresent()
              ? new Lane(device, adapter.transferFamily().getAsInt())
              : null;
    } catch (VulkanException e) {
      main.close();
      throw e;
    }
  }

  /** This thread's recorder. */
  public Recorder recorder() {
    return recorders.get();
  }

  /** Memory to copy results to. The caller holds the device's monitor. */
  public ChunkPool readBack() {
    return readBack;
  }

  /** Opens a recorder, on an engine's command buffer if one is given. */
  public void open(Recorder recorder, @Nullable VkCommandBuffer engines) {
    synchronized (device) {
      if (engines != null && unfinished.size() >= MAX_UNFINISHED) {
        throw new IllegalStateException(
            MAX_UNFINISHED
                + " recordings wait for their end. Call Engine.finished for each command buffer that has run.");
      }
      recorder.batch = begin(main, engines);
      recording.add(recorder);
    }
  }

  /** Submits a recorder's commands and closes it. Returns the batch's number. */
  public long close(Recorder recorder, long signal) {
    synchronized (device) {
      Batch batch = recorder.batch();
      long wait = recorder.waitsFor;
      int failure = recorder.failure;
      recorder.batch = null;
      recorder.failure = VK_SUCCESS;
      recorder.waitsFor = VK_NULL_HANDLE;
      recording.remove(recorder);
      if (device.isClosed()) {
        unawaited.add(wait);
      } else if (batch.isEngines()) {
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
      device.requireOpen();
      for (int i = unfinished.size() - 1; i >= 0; i--) {
        Batch batch = unfinished.get(i);
        if (batch.handedOver == engines.address()) {
          end(batch, true);
        }
      }
      collect();
    }
  }

  /** The engine's pass has no barrier of ours before it, so one follows all that vkglue submits. */
  private void submitAheadOf(Batch engines) {
    engines.handedOver = engines.commands().address();
    if (uploads != null || main.submitted() != submittedAndOrdered) {
      Batch batch = ahead();
      batch.transfer(() -> batch.barriers().useEverything().step());
      submitUploads();
      submittedAndOrdered = main.submitted();
    }
  }

  /**
   * The batch for a transfer that is ordered like a command of this thread. The caller holds the
   * device's monitor.
   */
  public Batch inOrder() {
    device.requireOpen();
    Recorder recorder = recorder();
    if (!recorder.isOpen()) {
      return ahead();
    }
    if (recorder.batch().staging().held() >= STAGED_PER_BATCH && !recorder.batch().isEngines()) {
      flush(recorder);
    }
    keepStagingInBudget();
    return recorder.outsidePass();
  }

  /**
   * The batch for a transfer to something new, which no command has used. The caller holds the
   * monitor.
   */
  public Batch ahead() {
    device.requireOpen();
    if (uploads != null && uploads.staging().held() >= STAGED_PER_BATCH) {
      submitUploads();
    }
    keepStagingInBudget();
    if (uploads == null) {
      uploads = begin(main, null);
      uploads.shared = true;
    }
    uploads.mend();
    return uploads;
  }

  /** Records and submits a transfer on the dedicated queue. All later work waits for it. */
  public void onTransferQueue(Consumer<Batch> record) {
    keepStagingInBudget();
    Batch batch = begin(requireNonNull(transfer), null);
    try {
      record.accept(batch);
      batch.lane.submit(batch, null, VK_NULL_HANDLE, VK_NULL_HANDLE);
    } catch (RuntimeException e) {
      end(batch, false);
      throw e;
    }
  }

  /** Submits the uploads if they have this number, and ends the batches that are done. */
  public void poll(long number) {
    synchronized (device) {
      device.requireOpen();
      if (uploads != null && uploads.number == number) {
        submitUploads();
      }
      collect();
    }
  }

  /** Waits until the batch of a number has ended, and submits it first if need be. */
  public void await(long number) {
    long doneAt;
    synchronized (device) {
      poll(number);
      Batch batch = find(number);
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
      main.await(doneAt);
    } finally {
      device.leave();
    }
    poll(number);
  }

  /** Submits the uploads, and waits for all that has been submitted. */
  public void awaitIdle() {
    synchronized (device) {
      device.requireOpen();
      submitUploads();
      // vkDeviceWaitIdle also visits each idle queue, which takes NVIDIA's driver half a
      // millisecond.
      awaitLanes();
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
        freeSpareChunks();
      }
      return allocate.get();
    }
  }

  long lastBegun() {
    return begun;
  }

  /** Keeps a program that closes resources, and submits nothing, from piling them up. */
  void tidy(long closes) {
    try {
      if (closes % CLOSES_PER_TIDY == 0 && !device.isClosed()) {
        submitUploads();
        collect();
      }
    } catch (VulkanException e) {
      // Closing never fails. The next call that needs the device meets the same fault.
    }
    lifetimes.release(oldestUnfinished());
  }

  /**
   * Gives other threads that are in the middle of a call the time to notice that the device has
   * closed.
   */
  void awaitRecorders(Duration grace) {
    long deadline = System.nanoTime() + grace.toNanos();
    while (System.nanoTime() < deadline && anotherThreadRecords()) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  /** Waits for every queue, and never throws. Returns false if the device is lost. */
  boolean drain() {
    int result = vkDeviceWaitIdle(device.handle());
    if (result == VK_SUCCESS || result == VK_ERROR_DEVICE_LOST) {
      return result == VK_SUCCESS;
    }
    // That call may need memory, and nothing may be destroyed while it is in use.
    try {
      awaitLanes();
      return true;
    } catch (VulkanException e) {
      return false;
    }
  }

  /** Waits for the device, and ends everything. */
  void close() {
    boolean ran = drain();
    while (!unfinished.isEmpty()) {
      end(unfinished.get(0), ran && unfinished.get(0).doneAt != 0);
    }
    lifetimes.destroyAll();
    freeSpareChunks();
    main.close();
    if (transfer != null) {
      transfer.close();
    }
  }

  private void awaitLanes() {
    main.awaitAll();
    if (transfer != null) {
      transfer.awaitAll();
    }
  }

  private void freeSpareChunks() {
    staging.freeSpare();
    streaming.freeSpare();
    readBack.freeSpare();
  }

  private boolean anotherThreadRecords() {
    synchronized (device) {
      return recording.stream()
          .anyMatch(
              r ->
                  !r.thread.equals(Thread.currentThread())
                      && r.thread.getState() == Thread.State.RUNNABLE);
    }
  }

  private Batch begin(Lane lane, @Nullable VkCommandBuffer engines) {
    device.requireOpen();
    collect();
    while (unfinished.size() >= MAX_IN_FLIGHT + recording.size() && awaitOldest()) {
      collect();
    }
    Batch batch =
        lane.idle.isEmpty() ? new Batch(device, lane, staging, streaming) : lane.idle.pop();
    try {
      batch.begin(engines);
    } catch (VulkanException e) {
      lane.idle.push(batch);
      throw e;
    }
    batch.number = ++begun;
    unfinished.add(batch);
    return batch;
  }

  /** Submits what a recorder has so far. Its frame's data moves on to the batch that follows. */
  private void flush(Recorder recorder) {
    VulkanException.check(recorder.failure, EARLIER_PART);
    submitUploads();
    Batch first = recorder.outsidePass();
    Batch second = begin(main, null);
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
      main.submit(batch, transfer, wait, signal);
    } catch (VulkanException e) {
      drop(batch, wait);
      throw e;
    }
  }

  /** Ends a batch behind those that were submitted, one of which may read its frame's data. */
  private void drop(Batch batch, long wait) {
    if (wait != VK_NULL_HANDLE) {
      unawaited.add(wait);
    }
    batch.dropped = true;
    batch.doneAt = main.submitted();
    if (batch.doneAt == 0) {
      end(batch, false);
    }
  }

  private void submitUploads() {
    Batch batch = uploads;
    if (batch != null) {
      batch.mend();
      try {
        main.submit(batch, transfer, VK_NULL_HANDLE, VK_NULL_HANDLE);
      } catch (VulkanException e) {
        // The calls that made these uploads have returned, so they go with the next submission.
        batch.spoiled = true;
        throw e;
      }
      uploads = null;
    }
  }

  private void keepStagingInBudget() {
    while (staging.lent() + STAGING_CHUNK > STAGING_BUDGET && awaitOldest()) {
      collect();
    }
  }

  /** Returns whether there was a submitted batch to wait for. */
  private boolean awaitOldest() {
    for (int i = 0; i < unfinished.size(); i++) {
      Batch batch = unfinished.get(i);
      if (batch.doneAt != 0) {
        batch.lane.await(batch.doneAt);
        return true;
      }
    }
    return false;
  }

  private void collect() {
    for (int i = 0; i < unfinished.size(); i++) {
      Batch batch = unfinished.get(i);
      if (batch.doneAt != 0 && batch.doneAt <= batch.lane.done()) {
        end(batch, true);
        i--;
      }
    }
    lifetimes.release(oldestUnfinished());
  }

  private void end(Batch batch, boolean ran) {
    unfinished.remove(batch);
    batch.lane.idle.push(batch);
    batch.end(ran && !batch.dropped);
  }

  private long oldestUnfinished() {
    return unfinished.isEmpty() ? Long.MAX_VALUE : unfinished.get(0).number;
  }

  private @Nullable Batch find(long number) {
    for (int i = 0; i < unfinished.size(); i++) {
      if (unfinished.get(i).number == number) {
        return unfinished.get(i);
      }
    }
    return null;
  }
}
