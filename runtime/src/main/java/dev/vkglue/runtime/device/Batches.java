package dev.vkglue.runtime.device;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The batches that are being recorded or run. When one ends, its memory serves another, and what
 * was closed while it was unfinished is destroyed. The device's monitor guards them.
 */
final class Batches {
  private static final int MAX_IN_FLIGHT = 16;
  private static final int MAX_UNFINISHED = 256;

  private final Device device;

  /** The oldest first. They are counted through, since a frame must not allocate an iterator. */
  private final ArrayList<Batch> unfinished = new ArrayList<>();

  private long begun;

  Batches(Device device) {
    this.device = device;
  }

  long lastBegun() {
    return begun;
  }

  /**
   * Begins one, once few enough are in flight.
   *
   * @param recorded how many threads are still recording theirs
   */
  Batch begin(Lane lane, @Nullable VkCommandBuffer engines, int recorded) {

    if (engines != null && unfinished.size() >= MAX_UNFINISHED) {
      throw new IllegalStateException(
          MAX_UNFINISHED
              + " recordings wait for their end. Call Engine.finished for each command buffer that has run.");
    }
    while (unfinished.size() >= MAX_IN_FLIGHT + recorded && awaitOldest()) {
      collect();
    }
    Batch batch = lane.idle.isEmpty() ? new Batch(device, lane) : lane.idle.pop();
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

  @Nullable Batch find(long number) {
    for (int i = 0; i < unfinished.size(); i++) {
      if (unfinished.get(i).number == number) {
        return unfinished.get(i);
      }
    }
    return null;
  }

  /** Waits until another chunk of staging memory is within the budget, or nothing is in flight. */
  void makeRoomToStage() {
    while (device.chunks().stagingIsFull() && awaitOldest()) {
      collect();
    }
  }

  /** Ends those that are done. */
  void collect() {
    for (int i = 0; i < unfinished.size(); i++) {
      Batch batch = unfinished.get(i);
      if (batch.doneAt != 0 && batch.doneAt <= batch.lane.done()) {
        end(batch, true);
        i--;
      }
    }
    destroyUnused();
  }

  /** Destroys the closed resources that no unfinished batch can use. */
  void destroyUnused() {
    device.lifetimes().release(unfinished.isEmpty() ? Long.MAX_VALUE : unfinished.get(0).number);
  }

  /** Ends those that were recorded into an engine's command buffer. */
  void endIn(VkCommandBuffer engines) {
    for (int i = unfinished.size() - 1; i >= 0; i--) {
      if (unfinished.get(i).handedOver == engines.address()) {
        end(unfinished.get(i), true);
      }
    }
    collect();
  }

  /** Ends one that never runs, behind those submitted, one of which may read its frame's data. */
  void drop(Batch batch) {
    batch.dropped = true;
    batch.doneAt = batch.lane.submitted();
    if (batch.doneAt == 0) {
      end(batch, false);
    }
  }

  /** Ends all, on a device that is idle or lost. */
  void endAll(boolean ran) {
    while (!unfinished.isEmpty()) {
      end(unfinished.get(0), ran && unfinished.get(0).doneAt != 0);
    }
  }

  private void end(Batch batch, boolean ran) {
    unfinished.remove(batch);
    batch.lane.idle.push(batch);
    batch.end(ran && !batch.dropped);
  }

  /** Returns whether there was a submitted one to wait for. */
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
}
